import { counted } from '../../../shared/counted.ts';
import { type BoardOf } from '../../show/scoreboard.ts';
import { Emoji } from '../../widgets/emoji.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { Waves } from './teams-board.tsx';
import './hero-board.css';

const MOST_HEARTS = 10;

export function HeroBoard({ heroes, wave, left, secondsLeft }: BoardOf<'hero'>) {
  return (
    <div class="scoreboard">
      <ul class="heroes" data-many={heroes.length > 2}>
        {heroes.map(({ name, emoji, hp, maxHp, gold, own }, seat) => (
          <li key={seat} data-out={hp === 0} data-own={own}>
            <Emoji of={emoji} />
            <Name of={name} />
            <span class="hero-hearts" role="img" aria-label={counted(hp, 'heart')}>
              {Array.from({ length: Math.min(maxHp, MOST_HEARTS) }, (_, i) => (
                <Emoji key={i} of={i < hp ? '❤️' : '🤍'} />
              ))}
            </span>
            <b key={gold}>${gold}</b>
          </li>
        ))}
      </ul>
      <div class="hero-wave">
        <Waves wave={wave} />
        <small>
          {left} left{secondsLeft !== undefined && <b> in {secondsLeft} s!</b>}
        </small>
      </div>
    </div>
  );
}
