import { MOST_FIGHTERS } from '../sim/spec.ts';
import { toTicks } from '../track/ticks.ts';
import { battlefieldFor, gravityIn, scatter } from './box.ts';
import { entrantsOf, lastSideStanding } from './last-side-standing.ts';
import { type Mode, optionsOf } from './mode.ts';
import { polygonOptions, reshaped } from './polygon.ts';

const CLOSING = { fromSeconds: 10, toSeconds: 60, finalRadiusPx: 80 };

/** Everyone for themselves, in a box that closes in. */
export const royale: Mode = {
  fighters: { least: 3, most: MOST_FIGHTERS, usual: 8 },
  options: polygonOptions,
  layOut: (spec) => ({
    plan: reshaped(battlefieldFor(spec.fighters.length), optionsOf(spec, polygonOptions)),
    begin(world) {
      const { arena } = world;
      const referee = lastSideStanding(world, scatter(world, entrantsOf(spec)));
      world.track?.gauge('board', 'royale');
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
