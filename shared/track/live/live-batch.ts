// Batches as a room sends them. Nothing stores these bytes, so unlike a file's they may change with
// any release, along with `PROTOCOL`.
import type { Records } from '../records.ts';
import { BatchModel } from './batch-model.ts';
import { type BitCoder, CERTAIN, Decoder, Encoder } from './bit-coders.ts';
import { EVEN, NumberCoder, SLOTS } from './number-coder.ts';
import { PRIORS } from './priors.ts';

/** The priors give a chance in this many steps. */
export const PRIOR_STEPS = 256;

/** The priors are pairs of bytes: how many slots further on, and that slot's chance. */
function startingChances(): Uint16Array {
  const chances = new Uint16Array(SLOTS).fill(EVEN);
  const bytes = atob(PRIORS);
  for (let i = 0, slot = 0; i < bytes.length; i += 2)
    chances[(slot += bytes.charCodeAt(i))] = (bytes.charCodeAt(i + 1) * CERTAIN) / PRIOR_STEPS;
  return chances;
}

const STARTING_CHANCES = startingChances();
const chances = new Uint16Array(SLOTS);

function code(bits: BitCoder, given: Records): Records {
  chances.set(STARTING_CHANCES);
  return new BatchModel(new NumberCoder(bits, chances), given).run();
}

export function writeLiveBatch(batch: Records): Uint8Array {
  const encoder = new Encoder();
  code(encoder, batch);
  return encoder.finish();
}

export const readLiveBatch = (bytes: Uint8Array): Records =>
  code(new Decoder(bytes), { endTick: 0, records: [] });
