import { sideStyle } from '../../juice/sides.ts';
import type { BoardOf } from '../../show/scoreboard.ts';
import { Emoji } from '../../widgets/emoji.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { YouTag } from '../show/you.tsx';

export function RallyBoard({ players, winningPoints }: BoardOf<'rally'>) {
  return (
    <div class="scoreboard" role="status" aria-label="Score">
      {players.map(({ name, emoji, colour, points, own }, seat) => (
        <div
          key={seat}
          class="rally-player"
          data-mirrored={seat === 1}
          data-tint={sideStyle(seat, colour).tint}
        >
          <span class="rally-name">
            <Emoji of={emoji} />
            <Name of={name} />
            {own && <YouTag />}
          </span>
          <span class="pips" aria-hidden>
            {Array.from({ length: winningPoints }, (_, i) => (
              <i key={i} data-state={i < points ? 'won' : 'coming'} />
            ))}
          </span>
          <b key={points}>{points}</b>
        </div>
      ))}
    </div>
  );
}
