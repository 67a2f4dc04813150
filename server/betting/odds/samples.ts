// Plays the matches that the model is fitted to.
import type { Content } from '../../../shared/engine/rules/content.ts';
import { Random } from '../../../shared/math/random.ts';
import { playMatch } from '../../../shared/modes/match.ts';
import { contestOf } from './contest.ts';
import type { Sample } from './fit.ts';
import { chosenWeapons, dealtWeapons, specFor } from './line-ups.ts';
import type { SampleSet } from './sample-sets.ts';

export interface Sampling {
  catalog: Content;
  batch: SampleSet;
  seed: string;
  /** The ids of the weapons that may take part, if not all. */
  roster?: string[];
  /** Every line-up is to have one of these. */
  featured?: string[];
}

/** Half of the line-ups are dealt and half are chosen. A draw gives no sample. */
export default function playBatch({ catalog, batch, seed, roster, featured }: Sampling): Sample[] {
  const weapons = catalog.weapons.filter(({ id }) => roster?.includes(id) ?? true);
  const pool = { ...catalog, weapons };
  const winners: string[] = [];
  const samples: Sample[] = [];
  for (let i = 0; i < batch.matches; i++) {
    const own = `${seed}/${i}`;
    const lineUp =
      i % 2 ? chosenWeapons(pool, batch, own, winners) : dealtWeapons(pool, batch, own);
    if (featured && !lineUp.some((id) => featured.includes(id))) {
      const random = new Random(`${own}/featured`);
      lineUp[random.below(lineUp.length)] = random.pick(featured);
    }
    const spec = specFor(catalog, batch, lineUp);
    const { winner, placings } = playMatch(spec, `${own}/fight`, { record: false }).result;
    if (winner === null) continue;
    winners.push(...lineUp.filter((_, fighter) => spec.fighters[fighter]?.side === winner));
    const contest = contestOf(spec);
    samples.push({
      contest,
      wins: contest.sides.map((_, side) => Number(side === winner)),
      placings,
    });
  }
  return samples;
}
