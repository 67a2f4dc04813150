import { LinkButton } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { Shell } from '../shell/shell.tsx';
import { GAMES } from './games.ts';
import './solo.css';

export function PlayPage() {
  return (
    <Shell title="Play" class="play-hub">
      <ul>
        {GAMES.map(({ path, title, emoji, tint, text }) => (
          <li key={path}>
            <Card title={title} tint={tint}>
              <div class="row">
                <Emoji of={emoji} />
                <p>{text}</p>
              </div>
              <LinkButton size="large" tint="green" href={path} label={`Play ${title}`}>
                Play
              </LinkButton>
            </Card>
          </li>
        ))}
      </ul>
      <p class="soft">
        To play with others while a crowd bets on you, go to <a href="./">the arena</a> and press
        Enter the ring.
      </p>
    </Shell>
  );
}
