// A match as the command line or a matchup file asks for it.
import type { FighterSpec } from '../../shared/engine/fighter.ts';
import { MOST_FIGHTERS } from '../../shared/engine/limits.ts';
import type { Content } from '../../shared/engine/rules/content.ts';
import { quote, unknownWord } from '../../shared/engine/rules/suggest.ts';
import { InputError } from '../../shared/input-error.ts';
import { aboutMode } from '../../shared/modes/about.ts';
import { castSpec, drawFighters, drawLayouts } from '../../shared/modes/casting.ts';
import { modeOf } from '../../shared/modes/modes.ts';
import { houseFighters, type MatchOptions, type MatchSpec } from '../../shared/modes/spec.ts';
import { numberNamesakes } from '../../shared/name-list/namesakes.ts';
import { MAX_NAME_LENGTH, tidyName } from '../../shared/names.ts';
import { SIDE_COLOURS } from '../../shared/track/colours.ts';
import { faceFrom } from '../content/picture-files.ts';

/** What a fighter is given in place of its weapon's own. */
export type Costume = Partial<Pick<FighterSpec, 'name' | 'face' | 'colour'>>;

export interface MatchRequest {
  mode: string;
  /** Weapons, with any items. The seed draws one for an entry that is empty. */
  fighters?: string[];
  costumes?: Costume[];
  balls?: number;
  seconds?: number;
  set?: MatchOptions;
}

/** Checks what somebody typed. A field that is empty is left as it was. */
export async function costumeFrom(
  typed: Partial<Record<keyof Costume, string>>,
  readPicture: (file: string) => Promise<string>,
): Promise<Costume> {
  const costume: Costume = {};
  if (typed.name?.trim()) {
    costume.name = tidyName(typed.name);
    if (!costume.name)
      throw new InputError(
        `the name ${quote(typed.name)} is not one line of up to ${MAX_NAME_LENGTH} characters`,
      );
  }
  const colour = typed.colour?.trim().toLowerCase();
  if (colour) {
    costume.colour = SIDE_COLOURS.find((each) => each === colour);
    if (!costume.colour) throw new InputError(unknownWord('colour', colour, SIDE_COLOURS));
  }
  if (typed.face?.trim()) costume.face = await faceFrom(typed.face, readPicture);
  return costume;
}

/** `size` of them, unless the request names the weapons. */
export function fightersFor(
  catalog: Content,
  request: MatchRequest,
  size: number,
  seed: string,
): FighterSpec[] {
  const { fighters: named, costumes = [] } = request;
  const most = Math.max(MOST_FIGHTERS, aboutMode(request.mode.toLowerCase()).fighters?.most ?? 0);
  const drawn = named?.every(Boolean)
    ? []
    : drawFighters(catalog, named?.length ?? size, seed, most);
  const entries = named?.map((entry, i) => entry || (drawn[i]?.weapon ?? ''));
  const fighters = entries ? houseFighters(catalog, entries) : drawn;
  if (costumes.length === 0) return fighters;
  if (costumes.length > fighters.length)
    throw new InputError(
      `${costumes.length} fighters are dressed, but the match has ${fighters.length}`,
    );
  const dressed = fighters.map((fighter, i) => ({ ...fighter, ...costumes[i] }));
  const names = numberNamesakes(dressed.map(({ name }) => name));
  return dressed.map((fighter, i) => ({ ...fighter, name: names[i] ?? fighter.name }));
}

/** Each is a series of matches, with choices or a draw between them. */
const ROOM_ONLY_MODES = new Set(['tournament', 'run']);

/** `balls` goes to a mode that has such an option; in any other it is the number of fighters. */
export function requestedSpec(catalog: Content, request: MatchRequest, seed: string): MatchSpec {
  const { fighters, balls, seconds } = request;
  const name = request.mode.toLowerCase();
  if (ROOM_ONLY_MODES.has(name)) throw new InputError(`mode ${name} is played only in rooms`);
  const mode = modeOf(name);
  const takes = (option: string) => option in (mode.options?.shape ?? {});

  const options: MatchOptions = { ...request.set };
  if (seconds !== undefined) {
    if (!takes('seconds'))
      throw new InputError(`mode ${name} runs until it is decided, so it takes no --seconds`);
    options.seconds = seconds;
  }
  if (balls !== undefined && takes('balls')) options.balls = balls;
  if (
    fighters &&
    balls !== undefined &&
    (takes('balls') ? balls < fighters.length : balls !== fighters.length)
  ) {
    throw new InputError(`--balls is ${balls}, but --fighters names ${fighters.length}`);
  }

  // Dressing a few must not change the field. In a race, those who are dressed are the field.
  const { usual, most } = mode.fighters;
  const wanted = Math.min(Math.max(request.costumes?.length ?? 0, usual), most);
  const cast = fightersFor(catalog, request, takes('balls') ? wanted : (balls ?? wanted), seed);
  return castSpec(catalog, name, cast, drawLayouts(catalog, name, options, seed));
}
