import { multiplyStats } from '../../engine/equip.ts';
import type { World } from '../../engine/world.ts';
import { lerp, progress } from '../../math/easing.ts';
import { toSeconds, toTicks } from '../../track/ticks.ts';
import { battlefieldFor, gravityIn, scatter } from '../box.ts';
import {
  entrantsOf,
  freeForAllOptions,
  freeForAllPlan,
  lastSideStanding,
} from '../last-side-standing.ts';
import type { Mode } from '../mode.ts';
import { about } from './about.ts';

const CLOSING = { fromSeconds: 10, toSeconds: 60, finalRadiusPx: 80, fastestPxPerSecond: 14 };
/** Each so many fighters add a full share of health, or most would be out in the first seconds. */
const ORDINARY_FIELD = 8;
/** The walls keep room for this many more than are left. */
const SPARE_PLACES = 2;

/** The fields that a weapon's `royaleHealth` is given for. */
export const TUNED_FIELDS = { small: 8, large: 24 };

/** It runs from the usual 100 in a field of two, through `small`, to `large`. */
function healthPercent({ small, large }: typeof TUNED_FIELDS, field: number): number {
  const along = (from: number, to: number) =>
    progress(Math.sqrt(field), Math.sqrt(from), Math.sqrt(to));
  return Math.round(
    field < TUNED_FIELDS.small
      ? lerp(100, small, along(2, TUNED_FIELDS.small))
      : lerp(small, large, along(TUNED_FIELDS.small, TUNED_FIELDS.large)),
  );
}

/** The walls close steadily, and faster when the field has thinned out ahead of them. */
function closeIn(world: World, left: number): void {
  const { arena } = world;
  const share = progress(toSeconds(world.tick), CLOSING.fromSeconds, CLOSING.toSeconds);
  const byClock = lerp(arena.look.radius, CLOSING.finalRadiusPx, share);
  const byField = share > 0 ? battlefieldFor(left + SPARE_PLACES).arena.radius : Infinity;
  const excess = Math.max(0, arena.radius - Math.min(byClock, byField));
  arena.closing = Math.min(CLOSING.fastestPxPerSecond, Math.round(excess));
  world.gravity = gravityIn(2 * arena.radius);
}

/** Everyone for themselves, in a box that closes in. An arena's walls stay where they are. */
export const royale: Mode = {
  fighters: about.fighters,
  options: freeForAllOptions,
  layOut: (spec) => ({
    plan: freeForAllPlan(battlefieldFor(spec.fighters.length), spec),
    begin(world) {
      const fighters = scatter(world, entrantsOf(spec));
      const maxHealth = Math.ceil(fighters.length / ORDINARY_FIELD);
      for (const ball of fighters) {
        if (ball.weapon?.royaleHealth) {
          const percent = healthPercent(ball.weapon.royaleHealth, fighters.length);
          ball.stats.setBase('maxHealth', (ball.stats.base('maxHealth') * percent) / 100);
        }
        multiplyStats(ball, { maxHealth });
      }
      const referee = lastSideStanding(world, fighters);
      world.track?.gauge('board', 'royale');
      return {
        step() {
          const verdict = referee.step();
          if (verdict) world.arena.closing = 0;
          // Once a second, since each change of gravity bends every ball's segment.
          else if (world.tick % toTicks(1) === 0 && !world.furnishing)
            closeIn(world, fighters.filter(({ alive }) => alive).length);
          return verdict;
        },
      };
    },
  }),
};
