import type { FighterSpec } from '../engine/fighter.ts';
import { ANY } from '../engine/layout/any.ts';
import { MOST_FIGHTERS } from '../engine/limits.ts';
import { type Content, entriesIn } from '../engine/rules/content.ts';
import { unknownWord } from '../engine/rules/suggest.ts';
import { InputError } from '../input-error.ts';
import { Random } from '../math/random.ts';
import { checkColours } from './colours.ts';
import { withLayout, withLayoutsDealt } from './layouts.ts';
import { modeOf } from './modes.ts';
import { houseFighters, type MatchOptions, type MatchSpec, specOf } from './spec.ts';

/** A spec in which the mode has dealt the fighters to sides and added any content of its own. */
export function castSpec(
  catalog: Content,
  mode: string,
  fighters: FighterSpec[],
  options: MatchOptions = {},
): MatchSpec {
  const known = Object.keys(modeOf(mode).options?.shape ?? {});
  const stranger = Object.keys(options).find((name) => !known.includes(name));
  if (stranger !== undefined) {
    const problem = known.length > 0 ? unknownWord('option', stranger, known) : 'takes no options';
    throw new InputError(`mode ${mode}: ${problem}`);
  }
  checkColours(mode, fighters);
  const spec = specOf(catalog, mode, fighters, options);
  return withLayout(modeOf(mode).cast?.(spec, catalog) ?? spec, catalog);
}

/** House fighters drawn by a seed. No weapon comes twice until every one has come. */
export function drawFighters(
  catalog: Content,
  count: number,
  seed: string,
  most = MOST_FIGHTERS,
): FighterSpec[] {
  if (count > most) throw new InputError(`a match takes ${most} fighters at most`);
  const random = new Random(`weapons for ${seed}`);
  const drawn: string[] = [];
  while (drawn.length < count) drawn.push(...random.shuffled(catalog.weapons.map(({ id }) => id)));
  return houseFighters(catalog, drawn.slice(0, count));
}

/** Has a seed choose any arena or course that is left open. A race always needs one. */
export function drawLayouts(catalog: Content, mode: string, options: MatchOptions, seed: string) {
  const open =
    'course' in (modeOf(mode).options?.shape ?? {}) ? { course: ANY, ...options } : options;
  const random = new Random(`layout for ${seed}`);
  return withLayoutsDealt(open, (section, named) =>
    named === ANY ? random.pick(entriesIn(catalog, section)).id : named,
  );
}

/** The match that a mode plays when nobody chooses the fighters. */
export function houseSpec(
  catalog: Content,
  mode: string,
  seed: string,
  options: MatchOptions = {},
  count = modeOf(mode).fighters.usual,
): MatchSpec {
  const fighters = drawFighters(catalog, count, seed);
  return castSpec(catalog, mode, fighters, drawLayouts(catalog, mode, options, seed));
}
