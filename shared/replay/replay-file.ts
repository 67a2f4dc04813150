import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as z from 'zod/mini';
import { InputError } from '../input-error.ts';
import { PICTURE_LIMITS, type Picture } from '../pictures.ts';
import { pack, unpack } from '../track/packing.ts';
import { equalBytes } from './equal-bytes.ts';

// MAGIC, one byte of format version, a MessagePack map, then the start of the SHA-256 of all that.
const MAGIC = utf8ToBytes('BALL');
const REPLAY_FORMAT = 1;
const CHECKSUM_BYTES = 4;
/** Twice the largest that can be made, which is 64 balls for an hour. */
export const LARGEST_REPLAY_BYTES = 16_000_000;

const hex = z.string().check(z.regex(/^[\da-f]{64}$/));
const binary = z.custom<Uint8Array>((value) => value instanceof Uint8Array);

/** Only what playing needs is checked here. The rest of the spec belongs to its engine version. */
const replaySchema = z.object({
  engine: z.int(),
  /** Where a room played it: its id there, and the time in milliseconds since 1970. */
  id: z.optional(z.string()),
  playedAt: z.optional(z.int().check(z.gte(0), z.lte(8.64e15))),
  spec: z.looseObject({
    mode: z.string(),
    fighters: z.array(
      z.looseObject({
        name: z.string(),
        face: z.string(),
        side: z.int(),
        weapon: z.optional(z.string()),
      }),
    ),
  }),
  seed: z.string(),
  /** How a room came by the seed. */
  proof: z.optional(z.object({ commitment: hex, secret: hex, root: hex })),
  inputs: z.array(z.tuple([z.int(), z.int()], z.number())),
  result: z.object({
    winner: z.nullable(z.int()),
    placings: z.optional(z.array(z.int())),
    points: z.optional(z.array(z.number())),
    seconds: z.number(),
    hash: z.string(),
  }),
  track: binary,
  /** The host's own pictures that it shows. */
  pictures: z.optional(
    z.array(z.object({ id: z.string(), bytes: binary })).check(z.maxLength(PICTURE_LIMITS.count)),
  ),
});
export type Replay = z.output<typeof replaySchema>;

const checksum = (bytes: Uint8Array): Uint8Array => sha256(bytes).subarray(0, CHECKSUM_BYTES);

export function writeReplay(replay: Replay): Uint8Array {
  const contents = concatBytes(MAGIC, Uint8Array.of(REPLAY_FORMAT), pack(replay));
  return concatBytes(contents, checksum(contents));
}

/** Throws an InputError that says what is wrong with the file. */
export function readReplay(bytes: Uint8Array): Replay {
  if (!equalBytes(bytes.subarray(0, MAGIC.length), MAGIC))
    throw new InputError('not a replay file');
  if (bytes.length > LARGEST_REPLAY_BYTES) {
    throw new InputError(`a replay file may be ${LARGEST_REPLAY_BYTES / 1e6} MB at most`);
  }
  const format = bytes[MAGIC.length] ?? 0;
  if (format > REPLAY_FORMAT) {
    throw new InputError(
      `the replay is in format ${format}, from a newer release; upgrade to open it`,
    );
  }
  const contents = bytes.subarray(0, -CHECKSUM_BYTES);
  if (!equalBytes(checksum(contents), bytes.subarray(-CHECKSUM_BYTES))) {
    throw new InputError('the replay file is truncated or damaged');
  }
  try {
    const replay = replaySchema.parse(unpack(contents.subarray(MAGIC.length + 1)));
    // A commitment is to the spec as JSON. This throws if it holds what JSON cannot, a big integer.
    JSON.stringify(replay.spec);
    return replay;
  } catch (cause) {
    throw new InputError('the replay file does not hold a match', { cause });
  }
}

export const withPictures = (replay: Replay, pictures: Picture[]): Replay =>
  pictures.length > 0 ? { ...replay, pictures } : replay;
