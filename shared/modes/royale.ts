import { MOST_FIGHTERS } from '../sim/spec.ts';
import { toTicks } from '../track/ticks.ts';
import { boxFor, gravityIn, scatter } from './box.ts';
import { entrantsOf, lastSideStanding } from './last-side-standing.ts';
import type { Mode } from './mode.ts';

const CLOSING = { fromSeconds: 10, toSeconds: 60, finalRadiusPx: 80 };

/** Everyone for themselves, in a box that closes in. */
export const royale: Mode = {
  fighters: { least: 3, most: MOST_FIGHTERS, usual: 8 },
  layOut: (spec) => ({
    plan: boxFor(spec.fighters.length),
    begin(world) {
      const { arena } = world;
      const referee = lastSideStanding(world, scatter(world, entrantsOf(spec)));
      const speed =
        (arena.radius - CLOSING.finalRadiusPx) / (CLOSING.toSeconds - CLOSING.fromSeconds);
      return {
        step() {
          const verdict = referee.step();
          const due =
            world.tick >= toTicks(CLOSING.fromSeconds) && arena.radius > CLOSING.finalRadiusPx;
          arena.closing = due && !verdict ? speed : 0;
          // Once a second, since each change of gravity bends every ball's segment.
          if (world.tick % toTicks(1) === 0) world.gravity = gravityIn(2 * arena.radius);
          return verdict;
        },
      };
    },
  }),
};
