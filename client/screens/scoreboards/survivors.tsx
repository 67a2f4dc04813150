import type { Projector } from '../../show/projector.ts';
import { FightClock } from '../show/health-bars.tsx';

/** How many are still in, over the clock. */
export function Survivors({ projector, count }: { projector: Projector; count: number }) {
  return (
    <div class="scoreboard-figure">
      <span>
        <b key={count}>{count}</b> left
      </span>
      <FightClock projector={projector} />
    </div>
  );
}
