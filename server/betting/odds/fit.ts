import { Random } from '../../../shared/math/random.ts';
import { memoised } from '../../../shared/memoised.ts';
import type { Contest } from './contest.ts';
import { addSlopes } from './gradient.ts';
import { FACTORS, merged, type Model, traitsIn, weightsOf } from './model.ts';
import { type Tags, tagsOf } from './tags.ts';
import { addTo, type Vector, zeros } from './vectors.ts';

/** How one line-up has fared. */
export interface Sample {
  contest: Contest;
  /** For each side. */
  wins: number[];
  /** Of a sample that is one match: the sides, best first. */
  placings?: number[];
}

/** The first three places are fitted. Second and third say less about who wins. */
const PLACE_WEIGHTS = [1, 0.5, 0.5];
/** How hard each kind of number is pulled towards zero: the inverse of its prior's variance. */
const SHRINKAGE = { balancedWeapons: 20, anyWeapons: 1, tags: 3 };
const STARTING_SPREAD = 0.2;
const PASSES = 10;
const STEPS_A_PASS = 250;
/** Adam's settings. Its step shrinks evenly to nothing. */
const ADAM = { firstStep: 0.03, momentum: 0.9, smoothing: 0.999, epsilon: 1e-8 };
const DECIMALS = 4;

/** Numbers that the fit may change. */
class Parameter {
  readonly values: Vector;
  private readonly shrinkage: number;
  private readonly mean: Vector;
  private readonly square: Vector;

  constructor(values: Vector, shrinkage: number) {
    this.values = values;
    this.shrinkage = shrinkage;
    this.mean = zeros(values.length);
    this.square = zeros(values.length);
  }

  /** `step` counts from 0. */
  descend(slopes: Vector, step: number): void {
    const { values, mean, square } = this;
    const { firstStep, momentum, smoothing, epsilon } = ADAM;
    const size = firstStep * (1 - step / (PASSES * STEPS_A_PASS));
    const warmedUp = 1 - smoothing ** (step + 1);
    for (const [i, value] of values.entries()) {
      const slope = (slopes[i] ?? 0) + (value * this.shrinkage) / STEPS_A_PASS;
      const m = (mean[i] = momentum * (mean[i] ?? 0) + (1 - momentum) * slope);
      const v = (square[i] = smoothing * (square[i] ?? 0) + (1 - smoothing) * slope ** 2);
      values[i] = value - (size * m) / (Math.sqrt(v / warmedUp) + epsilon);
    }
  }
}

/** A sample's contests for each place. Samples of one shape share their lists of tags. */
function stagesOf({ contest, wins, placings }: Sample, shapes: Map<string, Tags[][]>) {
  const { mode, options, sides } = contest;
  const shape = JSON.stringify([mode, options, sides.map(({ length }) => length)]);
  const places = PLACE_WEIGHTS.slice(0, sides.length - 1);
  const tagsByPlace = memoised(
    () => places.map((_, place) => sides.map((__, side) => tagsOf(contest, side, place))),
    shapes,
  )(shape);
  return tagsByPlace.slice(0, placings ? undefined : 1).map((tagsBySide, place) => {
    const weight = places[place] ?? 0;
    const takenBy = (side: number) =>
      place === 0 ? (wins[side] ?? 0) : weight * Number(placings?.[place] === side);
    return tagsBySide
      .map((tags, side) => ({ side, tags, taken: takenBy(side) }))
      .filter(({ side }) => !placings?.slice(0, place).includes(side));
  });
}

/** Starting values for the weapons and tags that `known` lacks. */
function unknownIn(known: Model, kits: string[], tags: string[], random: Random): Model {
  const scatter = (length: number) =>
    zeros(length).map(() => random.between(-STARTING_SPREAD, STARTING_SPREAD));
  const newTraits = () => ({ attack: scatter(FACTORS), weakness: scatter(FACTORS), presence: [0] });
  const lacking = <Value>(keys: string[], had: object, make: () => Value) =>
    Object.fromEntries(
      [...new Set(keys)].filter((key) => !(key in had)).map((key) => [key, make()]),
    );
  return {
    weapons: lacking(kits, known.weapons, newTraits),
    tags: lacking(tags, known.tags, () => zeros(FACTORS)),
  };
}

/**
 * Gives the weapons and tags of the samples that `known` lacks. What it has stays as it is.
 * `balanced` weapons have been tuned to be about as strong as each other, as a pack's may not be.
 */
export function fit(known: Model, samples: readonly Sample[], { balanced = false } = {}): Model {
  const random = new Random('fit');
  const shapes = new Map<string, Tags[][]>();
  const staged = samples.map((sample) => ({ ...sample, stages: stagesOf(sample, shapes) }));
  const kits = samples.flatMap(({ contest }) => contest.sides.flat());
  const tags = [...shapes.values()].flat(3).map(([tag]) => tag);
  const learned = unknownIn(known, kits, tags, random);
  const model = merged(known, learned);
  const parameters = [
    ...Object.values(learned.weapons)
      .flatMap(({ attack, weakness, presence }) => [attack, weakness, presence])
      .map(
        (values) =>
          new Parameter(values, balanced ? SHRINKAGE.balancedWeapons : SHRINKAGE.anyWeapons),
      ),
    ...Object.values(learned.tags).map((values) => new Parameter(values, SHRINKAGE.tags)),
  ];

  function descend(batch: typeof staged, step: number): void {
    const slopesOf = memoised((numbers: Vector) => zeros(numbers.length));
    const weighed = new Map<Tags, Vector>();
    const weightsFor = memoised((each: Tags) => weightsOf(model, each), weighed);
    for (const { contest, stages } of batch) {
      const weighted = stages.map((entries) =>
        entries.map(({ side, taken, tags: own }) => ({ side, taken, weights: weightsFor(own) })),
      );
      addSlopes(traitsIn(model, contest), weighted, slopesOf);
    }
    for (const [own, weights] of weighed) {
      for (const [tag, weight] of own)
        addTo(slopesOf(model.tags[tag] ?? []), slopesOf(weights), weight);
    }
    for (const parameter of parameters) parameter.descend(slopesOf(parameter.values), step);
  }

  for (let pass = 0; pass < PASSES; pass++) {
    const order = random.shuffled(staged);
    const cut = (part: number) => Math.floor((part * order.length) / STEPS_A_PASS);
    for (let part = 0; part < STEPS_A_PASS; part++) {
      descend(order.slice(cut(part), cut(part + 1)), pass * STEPS_A_PASS + part);
    }
  }
  for (const { values } of parameters) {
    for (const [i, value] of values.entries()) values[i] = Number(value.toFixed(DECIMALS));
  }
  return learned;
}
