import { z } from 'zod';
import { sideOf } from '../../content/introduce.ts';
import type { Ball } from '../../engine/ball.ts';
import { multiplyStats } from '../../engine/equip.ts';
import { InputError } from '../../input-error.ts';
import { battlefieldFor, scatter } from '../box.ts';
import { healthOption } from '../health-option.ts';
import { entrantsOf, kitsBySide, lastSideStanding } from '../last-side-standing.ts';
import { furnished, layoutOption } from '../layouts.ts';
import { type Mode, optionsOf } from '../mode.ts';
import { polygonOptions, reshaped } from '../polygon.ts';
import type { MatchSpec } from '../spec.ts';
import { about } from './about.ts';

/** In the colours that the stage gives to sides. */
const TEAM_NAMES = ['Blue team', 'Red team', 'Green team', 'Purple team'];
const BOSS_RIVALS_NAME = 'The mob';
const MOST_TEAMS = TEAM_NAMES.length;

/** A crowd's weapons grow faster than one fighter's, so each extra rival earns more health than the last. */
const HANDICAP = { healthGrowth: 0.05, sizePerRoot: 0.7, largest: 2.6 };

const teamsError = `must be a whole number from 2 to ${MOST_TEAMS}`;
const options = polygonOptions.extend({
  teams: z.int(teamsError).min(2, teamsError).max(MOST_TEAMS, teamsError).default(2),
  /** The first fighter stands alone against all the others. */
  boss: z.boolean().default(false),
  /** The match cannot be drawn. */
  decisive: z.boolean().optional(),
  health: healthOption,
  arena: layoutOption,
});

/** Makes a fighter worth `odds` ordinary ones. */
function strengthen(ball: Ball, odds: number): void {
  const size = Math.min(HANDICAP.largest, 1 + HANDICAP.sizePerRoot * (Math.sqrt(odds) - 1));
  const maxHealth = odds * (1 + HANDICAP.healthGrowth * (odds - 1));
  multiplyStats(ball, { maxHealth, size, reach: size });
}

function teamsOf(spec: MatchSpec) {
  const kits = kitsBySide(entrantsOf(spec));
  if (kits.length < 2 || kits.length > MOST_TEAMS || kits.some(({ length }) => length === 0))
    throw new InputError(`mode teams takes 2 to ${MOST_TEAMS} sides, each with a fighter`);
  return kits;
}

/** Two to four teams. The fighters of a smaller team are stronger, and one alone is a boss. */
export const teams: Mode = {
  fighters: about.fighters,
  options,
  cast(spec) {
    const { teams: count, boss } = optionsOf(spec, options);
    const { length } = spec.fighters;
    if (boss && count > 2) throw new InputError('mode teams: a boss fights one team');
    if (length < count) throw new InputError(`mode teams: ${count} teams need ${count} fighters`);
    const sideAt = (i: number) => (boss ? Math.min(i, 1) : Math.floor((i * count) / length));
    return { ...spec, fighters: spec.fighters.map((each, i) => ({ ...each, side: sideAt(i) })) };
  },
  sides(spec) {
    const names = optionsOf(spec, options).boss ? [undefined, BOSS_RIVALS_NAME] : TEAM_NAMES;
    return teamsOf(spec).map((kits, side) => sideOf(spec.content, kits, names[side]));
  },
  layOut(spec) {
    const sizes = teamsOf(spec).map(({ length }) => length);
    const largest = Math.max(...sizes);
    const { decisive, health, ...shape } = optionsOf(spec, options);
    return {
      // A fighter meets only its enemies, so a team needs less room than a royale.
      plan: {
        ...furnished(reshaped(battlefieldFor(spec.fighters.length / 2), shape), spec),
        decisive,
        health,
      },
      begin(world) {
        const fighters = scatter(world, entrantsOf(spec));
        for (const ball of fighters) strengthen(ball, largest / (sizes[ball.side] ?? largest));
        world.track?.gauge('board', 'teams');
        return lastSideStanding(world, fighters);
      },
    };
  },
};
