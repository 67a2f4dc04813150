// A side's score is a sum over factors: how much of each its own weapons have, times how much its
// rivals' weapons suffer from it, times how much it matters in this kind of match. Chances are in
// proportion to e to the score. See docs/odds.md.
import { sum } from '../../../shared/betting/pool.ts';
import type { Contest } from './contest.ts';
import { type Tags, tagsOf } from './tags.ts';
import { addProductTo, addTo, dot, type Vector, zeros } from './vectors.ts';

export const FACTORS = 32;
/** So many of them start out working against any rival, and so stand for plain strength. */
const PLAIN_FACTORS = 8;

export interface Traits {
  attack: Vector;
  weakness: Vector;
  /** One number: the logarithm of how much it counts among a side's rivals. */
  presence: Vector;
}

export interface Model {
  /** By kit key. */
  weapons: Record<string, Traits>;
  /** What each tag adds to the weight of each factor. */
  tags: Record<string, Vector>;
}

export const NO_MODEL: Model = { weapons: {}, tags: {} };

export const merged = (...models: Model[]): Model => ({
  weapons: Object.fromEntries(models.flatMap(({ weapons }) => Object.entries(weapons))),
  tags: Object.fromEntries(models.flatMap(({ tags }) => Object.entries(tags))),
});

const ones = (count: number): Vector => zeros(FACTORS).fill(1, 0, count);
export const presenceOf = ({ presence: [logarithm = 0] }: Traits): number => Math.exp(logarithm);

export interface Outlook {
  /** The mean of the side's own weapons. */
  attack: Vector;
  /** The mean of all the others, by their presence. */
  weakness: Vector;
  rivalsPresence: number;
  /** Those two multiplied. */
  edge: Vector;
}

/** What every weapon has before its traits are added. */
const BASE_ATTACK = ones(1);
export const BASE_WEAKNESS = ones(PLAIN_FACTORS);

export function outlooksOf(sides: readonly Traits[][]): Outlook[] {
  const everyone = sides.flat();
  const allPresence = sum(everyone.map(presenceOf));
  const allWeakness = zeros(FACTORS);
  for (const traits of everyone) addTo(allWeakness, traits.weakness, presenceOf(traits));

  return sides.map((own) => {
    const rivalsPresence = allPresence - sum(own.map(presenceOf));
    const attack = [...BASE_ATTACK];
    const weakness = addTo([...BASE_WEAKNESS], allWeakness, 1 / rivalsPresence);
    for (const traits of own) {
      addTo(attack, traits.attack, 1 / own.length);
      addTo(weakness, traits.weakness, -presenceOf(traits) / rivalsPresence);
    }
    const edge = addProductTo(zeros(FACTORS), attack, weakness);
    return { attack, weakness, rivalsPresence, edge };
  });
}

export const weightsOf = (model: Model, tags: Tags): Vector =>
  tags.reduce((total, [tag, weight]) => addTo(total, model.tags[tag] ?? [], weight), ones(FACTORS));

export function chancesOfScores(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const shares = scores.map((score) => Math.exp(score - best));
  const total = sum(shares);
  return shares.map((share) => share / total);
}

const knowsWeapons = (model: Model, { sides }: Contest): boolean =>
  sides.flat().every((kit) => kit in model.weapons);

export const knowsSetting = (model: Model, contest: Contest): boolean =>
  contest.sides.every((_, side) => tagsOf(contest, side, 0).every(([tag]) => tag in model.tags));

export const traitsIn = (model: Model, { sides }: Contest): Traits[][] =>
  sides.map((kits) => kits.flatMap((kit) => model.weapons[kit] ?? []));

/** Each side's chance of winning. None if the model was not fitted to these weapons or this setting. */
export function chancesBy(model: Model, contest: Contest): number[] | undefined {
  if (!knowsWeapons(model, contest) || !knowsSetting(model, contest)) return undefined;
  return chancesOfScores(
    outlooksOf(traitsIn(model, contest)).map(({ edge }, side) =>
      dot(edge, weightsOf(model, tagsOf(contest, side, 0))),
    ),
  );
}
