import { z } from 'zod';
import { commitTo, seedOf } from '../betting/commitment.ts';
import { InputError } from '../input-error.ts';
import { checkContent } from '../rules/check.ts';
import { ENGINE_VERSION, type Match, playMatch } from '../sim/match.ts';
import { fighterSchema, type MatchSpec, optionsSchema, placedSchema } from '../sim/spec.ts';
import { equalBytes } from './equal-bytes.ts';
import type { Replay } from './replay-file.ts';

export interface Verification {
  ok: boolean;
  reason: string;
}

const failed = (reason: string): Verification => ({ ok: false, reason });

const ANOTHER_TRACK = 'the seed gives another track';

/** A match that has written more than its file holds is not played on, however long it claims to be. */
class Outgrown extends Error {}

/** Checks the proof, plays the match again from its seed, and compares track and result. */
export function verifyReplay(replay: Replay): Verification {
  const { engine, proof, seed, inputs } = replay;
  if (engine !== ENGINE_VERSION) {
    return failed(
      `it plays, but engine ${ENGINE_VERSION} cannot re-simulate a match from engine ${engine}`,
    );
  }
  try {
    const spec = specIn(replay);
    if (proof && commitTo(proof.secret, replay.spec) !== proof.commitment) {
      return failed('the secret and the match are not the ones that were committed to');
    }
    if (proof && seedOf(proof.secret, proof.root) !== seed) {
      return failed("the seed does not follow from the secret and the bets' root");
    }
    const watch = ({ track }: Match) => {
      if (track.leastBytes > replay.track.length) throw new Outgrown();
    };
    return compare(replay, playMatch(spec, seed, { inputs, watch }));
  } catch (error) {
    if (error instanceof Outgrown) return failed(ANOTHER_TRACK);
    if (error instanceof InputError) return failed(`its match cannot be played: ${error.message}`);
    throw error;
  }
}

function compare(replay: Replay, again: ReturnType<typeof playMatch>): Verification {
  const fields = ['winner', 'placings', 'points', 'seconds', 'hash'] as const;
  const differs = fields.find(
    (field) => String(replay.result[field]) !== String(again.result[field]),
  );
  if (differs) return failed(`the seed gives another result: its ${differs} differs`);
  if (String(replay.inputs) !== String(again.inputs))
    return failed('some inputs were never played');
  if (!equalBytes(replay.track, again.track.whole())) return failed(ANOTHER_TRACK);
  const proved = replay.proof ? ', and follows from the commitment' : '';
  return { ok: true, reason: `the seed gives this very track and result${proved}` };
}

const specSchema = z.object({
  mode: z.string(),
  fighters: z.array(fighterSchema),
  table: z.array(placedSchema).optional(),
  options: optionsSchema,
  content: z.unknown(),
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
