import type { Clock } from '../../show/scoreboard.ts';
import { clock as clockText } from '../../widgets/numbers.ts';

export const FightClock = ({ seconds, overtime }: Clock) => (
  <span class="fight-clock" role="timer" data-overtime={overtime}>
    {clockText(seconds)}
  </span>
);

/** How many are still in, over the clock. */
export const Survivors = ({ left, clock }: { left: number; clock: Clock }) => (
  <div class="scoreboard-figure">
    <span>
      <b key={left}>{left}</b> left
    </span>
    <FightClock {...clock} />
  </div>
);
