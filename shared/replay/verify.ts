import { z } from 'zod';
import { commitTo, seedOf } from '../betting/commitment.ts';
import { checkContent } from '../content/check.ts';
import { fighterSchema } from '../engine/fighter.ts';
import { ENGINE_VERSION } from '../engine/version.ts';
import { InputError } from '../input-error.ts';
import { type Match, playMatch } from '../modes/match.ts';
import { EDITION, type MatchSpec, optionsSchema, placedSchema } from '../modes/spec.ts';
import type { Verification } from '../verification.ts';
import { contradictionIn } from './contradiction.ts';
import { equalBytes } from './equal-bytes.ts';
import { pictureIdOf } from './picture-id.ts';
import type { Replay } from './replay-file.ts';

const failed = (reason: string): Verification => ({ ok: false, reason });

const ANOTHER_TRACK = 'the seed gives another track';

/** A match that has written more than its file holds is not played on, however long it claims to be. */
class Outgrown extends Error {}

/**
 * Checks the proof, plays the match again from its seed, and compares track and result. A file can
 * name any engine, so that excuses only a difference from this engine's fight, and nothing else.
 */
export function verifyReplay(replay: Replay): Verification {
  const { engine, proof, seed, spec } = replay;
  if (proof && commitTo(proof.secret, spec) !== proof.commitment) {
    return failed('the secret and the match are not the ones that were committed to');
  }
  if (proof && seedOf(proof.secret, proof.root) !== seed) {
    return failed("the seed does not follow from the secret and the bets' root");
  }
  if (replay.pictures?.some(({ id, bytes }) => pictureIdOf(bytes) !== id))
    return failed('a picture in it has been swapped for another');
  const difference = differenceOnReplaying(replay);
  if (difference === undefined) {
    const proved = proof ? ', and follows from the commitment' : '';
    return { ok: true, reason: `the seed gives this very track and result${proved}` };
  }
  if (engine === ENGINE_VERSION) return failed(difference);
  const fault = faultInTrack(replay);
  if (fault !== undefined) return failed(fault);
  const reason = `the file says that it is from engine ${engine}, and engine ${ENGINE_VERSION} does not give the same fight, so it may be true or may have been altered`;
  return { ok: false, open: true, reason };
}

function faultInTrack(replay: Replay): string | undefined {
  try {
    return contradictionIn(replay);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

function differenceOnReplaying(replay: Replay): string | undefined {
  const { seed, inputs } = replay;
  const watch = ({ track }: Match) => {
    if (track.leastBytes > replay.track.length) throw new Outgrown();
  };
  try {
    return differenceBetween(replay, playMatch(specIn(replay), seed, { inputs, watch }));
  } catch (error) {
    if (error instanceof Outgrown) return ANOTHER_TRACK;
    if (error instanceof InputError) return `its match cannot be played: ${error.message}`;
    throw error;
  }
}

function differenceBetween(
  replay: Replay,
  again: ReturnType<typeof playMatch>,
): string | undefined {
  const fields = ['winner', 'placings', 'points', 'seconds', 'hash'] as const;
  const differs = fields.find(
    (field) => String(replay.result[field]) !== String(again.result[field]),
  );
  if (differs) return `the seed gives another result: its ${differs} differs`;
  if (String(replay.inputs) !== String(again.inputs)) return 'some inputs were never played';
  return equalBytes(replay.track, again.track.whole()) ? undefined : ANOTHER_TRACK;
}

const specSchema = z.object({
  mode: z.string(),
  fighters: z.array(fighterSchema),
  table: z.array(placedSchema).optional(),
  options: optionsSchema,
  content: z.unknown(),
  edition: z.literal(EDITION).optional(),
});

/** A file may come from anyone, so its rules are checked like any pack's before they run. */
function specIn(replay: Replay): MatchSpec {
  const { data } = specSchema.safeParse(replay.spec);
  if (!data) throw new InputError('the spec is malformed');
  const { content, problems } = checkContent(data.content, { excerpt: true });
  const [problem] = problems;
  if (problem) throw new InputError(`${problem.path.join('.')}: ${problem.message}`);
  return { ...data, content };
}
