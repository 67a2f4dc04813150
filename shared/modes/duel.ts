import { boxFor, toss } from './box.ts';
import {
  entrantsOf,
  freeForAllOptions,
  freeForAllPlan,
  lastSideStanding,
} from './last-side-standing.ts';
import type { Mode } from './mode.ts';

/** Two fighters, a quarter of the way in from either wall. */
export const duel: Mode = {
  fighters: { least: 2, most: 2, usual: 2 },
  options: freeForAllOptions,
  layOut: (spec) => ({
    plan: freeForAllPlan(boxFor(2), spec),
    begin(world) {
      const fighters = entrantsOf(spec).map((entrant, i) =>
        toss(world, entrant, (i - 0.5) * world.arena.radius, 0),
      );
      return lastSideStanding(world, fighters);
    },
  }),
};
