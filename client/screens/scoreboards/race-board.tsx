import type { Projector } from '../../show/projector.ts';
import { NumberedBall } from '../show/face.tsx';
import { useGauge } from '../show/use-gauge.ts';
import { Survivors } from './survivors.tsx';

/** Every numbered ball, and which are still inside. */
export function RaceBoard({ projector }: { projector: Projector }) {
  const names = useGauge(projector, 'sides') ?? [];
  const out = useGauge(projector, 'out') ?? [];
  return (
    <div class="scoreboard">
      <ul class="racers" style={{ '--columns': Math.ceil(names.length / 2) }}>
        {names.map((name, side) => (
          <li key={side} data-out={out.includes(side)}>
            <NumberedBall label={String(side + 1)} side={side} />
            <span class="spoken">{`${name} is ${out.includes(side) ? 'out' : 'in'}`}</span>
          </li>
        ))}
      </ul>
      <Survivors projector={projector} count={names.length - out.length} />
    </div>
  );
}
