import { boxFor, toss } from './box.ts';
import { entrantsOf, lastSideStanding } from './last-side-standing.ts';
import { type Mode, optionsOf } from './mode.ts';
import { polygonOptions, reshaped } from './polygon.ts';

/** Two fighters, a quarter of the way in from either wall. */
export const duel: Mode = {
  fighters: { least: 2, most: 2, usual: 2 },
  options: polygonOptions,
  layOut: (spec) => ({
    plan: reshaped(boxFor(2), optionsOf(spec, polygonOptions)),
    begin(world) {
      const fighters = entrantsOf(spec).map((entrant, i) =>
        toss(world, entrant, (i - 0.5) * world.arena.radius, 0),
      );
      return lastSideStanding(world, fighters);
    },
  }),
};
