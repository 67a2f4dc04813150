// A field of any size, ranked by one race or by heats and a final. Rooms and draws both run it.
import type { FighterSpec } from '../../engine/fighter.ts';
import { MOST_MARBLES } from '../../engine/limits.ts';
import type { Content } from '../../engine/rules/content.ts';
import { Random } from '../../math/random.ts';
import { castSpec } from '../casting.ts';
import type { MatchOptions, MatchSpec } from '../spec.ts';

/** Unless more are to win. */
const FINALISTS = 64;

/** Plain data, which a room stores. Marbles are known by their index in `marbles`. */
export interface Heats {
  /** In the order of the lot. Those of one entrant have the same name. */
  marbles: FighterSpec[];
  /** It holds the course. */
  content: Content;
  options: MatchOptions;
  /** Of each race that has been run, best first. */
  results: number[][];
}

/** The lot alone decides who races where, so every marble has the same chance however the heats divide. */
export function drawLots(
  marbles: FighterSpec[],
  catalog: Content,
  options: MatchOptions,
  seed: string,
): Heats {
  const { content, options: checked } = castSpec(catalog, 'race', [], options);
  const drawn =
    marbles.length > MOST_MARBLES ? new Random(`lots for ${seed}`).shuffled(marbles) : marbles;
  return { marbles: drawn, content, options: checked, results: [] };
}

/** 0 if the whole field fits in one race. */
export const heatCount = ({ marbles: { length } }: Heats): number =>
  length > MOST_MARBLES ? Math.ceil(length / MOST_MARBLES) : 0;

const winnersWanted = ({ options }: Heats): number => Number(options.winners ?? 1);

/** How many go through from each heat. */
function qualifiers(heats: Heats): number {
  const count = heatCount(heats);
  const wanted = Math.ceil(Math.max(FINALISTS, winnersWanted(heats)) / count);
  return Math.min(wanted, Math.floor(MOST_MARBLES / count));
}

export const isOver = (heats: Heats): boolean => heats.results.length > heatCount(heats);

function nextField(heats: Heats): number[] {
  const { marbles, results } = heats;
  const count = heatCount(heats);
  if (count > 0 && results.length === count)
    return results.flatMap((placings) => placings.slice(0, qualifiers(heats)));
  return [...marbles.keys()].filter((marble) => marble % (count || 1) === results.length);
}

export function nextRace(heats: Heats): MatchSpec {
  const { marbles, content, options, results } = heats;
  const field = nextField(heats).flatMap((marble) => marbles[marble] ?? []);
  const isHeat = results.length < heatCount(heats);
  const own = isHeat ? { ...options, heat: true, winners: qualifiers(heats) } : options;
  return castSpec(content, 'race', field, own);
}

/** `placings` are the sides of the race that was next, best first. */
export function afterRace(heats: Heats, placings: readonly number[]): Heats {
  const field = nextField(heats);
  return { ...heats, results: [...heats.results, placings.flatMap((side) => field[side] ?? [])] };
}

/** Each entrant once, by their best marble: those of the final, then the rest by their places in the heats. */
export function rankingOf({ marbles, results }: Heats): FighterSpec[] {
  const byHeatPlace = results
    .slice(0, -1)
    .flatMap((placings) => [...placings.entries()])
    .sort(([a], [b]) => a - b)
    .map(([, marble]) => marble);
  const ranked = [...(results.at(-1) ?? []), ...byHeatPlace].flatMap(
    (marble) => marbles[marble] ?? [],
  );
  return [...Map.groupBy(ranked, ({ name }) => name).values()].flatMap(([best]) => best ?? []);
}

/** None until it is over. */
export const winnersOf = (heats: Heats): FighterSpec[] =>
  isOver(heats) ? rankingOf(heats).slice(0, winnersWanted(heats)) : [];

/** What the next race is called, if it is one of several. */
export function roundName(heats: Heats): string | undefined {
  const [count, run] = [heatCount(heats), heats.results.length];
  if (count === 0) return undefined;
  return run < count ? `Heat ${run + 1} of ${count}` : 'Final';
}

/** Where one seed decides the whole draw. */
export const nextSeed = ({ results }: Heats, seed: string): string =>
  results.length === 0 ? seed : `${seed}-${results.length + 1}`;
