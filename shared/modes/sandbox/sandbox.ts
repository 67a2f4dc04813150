import { z } from 'zod';
import type { Kit } from '../../engine/ball.ts';
import { MOST_FIGHTERS } from '../../engine/limits.ts';
import { BUILT_IN_STATS } from '../../engine/stats.ts';
import { toTicks } from '../../track/ticks.ts';
import { boxFor, scatter } from '../box.ts';
import { entrantsOf } from '../last-side-standing.ts';
import { furnished, layoutOption } from '../layouts.ts';
import { type Mode, optionsOf } from '../mode.ts';

const LONGEST_SANDBOX_SECONDS = 3600;
const FACES = ['🙂', '😎', '🤠', '🥳', '😴', '🤓', '😇', '🥶', '😈', '🤖', '👽', '🤡'];

const ballsError = `must be a whole number from 1 to ${MOST_FIGHTERS}`;
const secondsError = `must be above 0 and at most ${LONGEST_SANDBOX_SECONDS}`;
export const secondsOption = z
  .number(secondsError)
  .positive(secondsError)
  .max(LONGEST_SANDBOX_SECONDS, secondsError);
const options = z.object({
  /** The whole field: unarmed balls make up whatever the fighters leave. */
  balls: z.int(ballsError).min(1, ballsError).max(MOST_FIGHTERS, ballsError).optional(),
  seconds: secondsOption.default(30),
  arena: layoutOption,
});

export function plainKit(index: number): Kit {
  const emoji = FACES[index % FACES.length] ?? '';
  return { look: { kind: 'ball', role: 'plain', radius: BUILT_IN_STATS.size.start, emoji } };
}

/** Balls bounce for a set time. Nobody dies and nobody wins. */
export const sandbox: Mode = {
  fighters: { least: 0, most: MOST_FIGHTERS, usual: 0 },
  options,
  layOut(spec) {
    const entrants = entrantsOf(spec);
    const { balls = entrants.length || 2, seconds } = optionsOf(spec, options);
    for (let side = entrants.length; side < balls; side++)
      entrants.push({ kit: plainKit(side), side });
    return {
      plan: { ...furnished(boxFor(entrants.length), spec), overtime: false, immortal: true },
      begin(world) {
        scatter(world, entrants);
        const step = () => (world.tick >= toTicks(seconds) ? { winner: null } : undefined);
        return { step, outro: false };
      },
    };
  },
};
