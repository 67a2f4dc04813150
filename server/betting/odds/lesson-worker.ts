import { fit } from './fit.ts';
import type { Model } from './model.ts';
import type { SampleSet } from './sample-sets.ts';
import playBatch, { type Sampling } from './samples.ts';

/** Matches to play, in which some weapons or the setting are new to a model. */
export interface Lesson extends Omit<Sampling, 'batch' | 'seed'> {
  model: Model;
  batches: SampleSet[];
}

/** Gives what the model lacked. */
export default function learn({ model, batches, ...sampling }: Lesson): Model {
  const samples = batches.flatMap((batch, i) =>
    playBatch({ ...sampling, batch, seed: `lesson/${i}` }),
  );
  return fit(model, samples);
}
