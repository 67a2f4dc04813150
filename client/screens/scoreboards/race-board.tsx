import type { BoardOf } from '../../show/scoreboard.ts';
import { Face } from '../show/face.tsx';
import { Survivors } from './fight-clock.tsx';

/** Every ball, and which are still inside. */
export function RaceBoard({ racers, left, clock }: BoardOf<'race'>) {
  return (
    <div class="scoreboard">
      <ul class="racers" style={{ '--columns': Math.ceil(racers.length / 2) }}>
        {racers.map(({ name, side, look, out }) => (
          <li key={side} data-out={out}>
            <Face look={look} side={side} />
            <span class="spoken">{`${name} is ${out ? 'out' : 'in'}`}</span>
          </li>
        ))}
      </ul>
      <Survivors left={left} clock={clock} />
    </div>
  );
}
