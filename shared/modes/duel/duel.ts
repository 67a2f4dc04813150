import { boxFor, scatter, toss } from '../box.ts';
import {
  entrantsOf,
  freeForAllOptions,
  freeForAllPlan,
  lastSideStanding,
} from '../last-side-standing.ts';
import type { Mode } from '../mode.ts';
import { about } from './about.ts';

/** Two fighters, a quarter of the way in from either wall. In an arena the seed deals their places. */
export const duel: Mode = {
  fighters: about.fighters,
  options: freeForAllOptions,
  layOut: (spec) => ({
    plan: freeForAllPlan(boxFor(2), spec),
    begin(world) {
      if (world.furnishing) return lastSideStanding(world, scatter(world, entrantsOf(spec)));
      const fighters = entrantsOf(spec).map((entrant, i) =>
        toss(world, entrant, (i - 0.5) * world.arena.radius, 0),
      );
      return lastSideStanding(world, fighters);
    },
  }),
};
