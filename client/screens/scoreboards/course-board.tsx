import type { BoardOf } from '../../show/scoreboard.ts';
import { Name } from '../../widgets/emoji-text.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { Face } from '../show/face.tsx';
import { Survivors } from './fight-clock.tsx';
import './course-board.css';

/** A race's standings, in two rows. */
export function CourseBoard({ marbles, left, clock }: BoardOf<'course'>) {
  return (
    <div class="scoreboard">
      <ol class="standings" aria-label="Standings">
        {marbles.map(({ name, side, look, own, rank, home }, row) => (
          <li key={row} data-own={own}>
            <b>{rank}</b>
            <Face look={look} side={side} />
            <Name of={name} />
            {home && <Emoji of="🏁" label="Placed" />}
          </li>
        ))}
      </ol>
      <Survivors left={left} clock={clock} />
    </div>
  );
}
