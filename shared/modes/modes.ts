import { unknownWord } from '../engine/rules/suggest.ts';
import { InputError } from '../input-error.ts';
import { duel } from './duel/duel.ts';
import { heptagon } from './heptagon/heptagon.ts';
import { hero } from './hero/hero.ts';
import { invasion } from './invasion/invasion.ts';
import type { Mode } from './mode.ts';
import { race } from './race/race.ts';
import { rally } from './rally/rally.ts';
import { royale } from './royale/royale.ts';
import { run } from './run/round.ts';
import { sandbox } from './sandbox/sandbox.ts';
import { targets } from './targets/targets.ts';
import { teams } from './teams/teams.ts';

export const MODES = new Map<string, Mode>(
  Object.entries({
    duel,
    sandbox,
    royale,
    teams,
    heptagon,
    race,
    rally,
    invasion,
    run,
    hero,
    targets,
  }),
);

export function modeOf(name: string): Mode {
  const mode = MODES.get(name);
  if (!mode) throw new InputError(unknownWord('mode', name, [...MODES.keys()]));
  return mode;
}
