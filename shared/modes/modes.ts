import { InputError } from '../input-error.ts';
import { unknownWord } from '../rules/suggest.ts';
import { duel } from './duel.ts';
import { heptagon } from './heptagon.ts';
import { invasion } from './invasion/invasion.ts';
import type { Mode } from './mode.ts';
import { rally } from './rally/rally.ts';
import { royale } from './royale.ts';
import { run } from './run/round.ts';
import { sandbox } from './sandbox.ts';
import { teams } from './teams.ts';

export const MODES = new Map<string, Mode>(
  Object.entries({ duel, sandbox, royale, teams, heptagon, rally, invasion, run }),
);

export function modeOf(name: string): Mode {
  const mode = MODES.get(name);
  if (!mode) throw new InputError(unknownWord('mode', name, [...MODES.keys()]));
  return mode;
}
