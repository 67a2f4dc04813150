import { ENGINE_VERSION } from '../../engine/version.ts';
import { InputError } from '../../input-error.ts';
import type { Verification } from '../../verification.ts';
import { playMatch } from '../match.ts';
import type { Choice } from './moves.ts';
import { newRun, reduce } from './reducer.ts';
import { roundInputs, roundSeed, roundSpec } from './round-spec.ts';
import { commitmentOf, type RoundReport, RUN_RULES, type RunState, type Shoe } from './state.ts';

/** All that it takes to play a run again. */
export interface RunRecord extends Shoe {
  rules: number;
  engine: number;
  choices: Choice[];
}

function isPlayable(state: RunState, shoe: Shoe): boolean {
  const seed = roundSeed(state, shoe);
  try {
    return playMatch(roundSpec(state, shoe), seed, { inputs: roundInputs(state) }).over;
  } catch {
    return false;
  }
}

/** Makes the next choice, playing the round's match if that is what it finishes. */
export function advance(state: RunState, choice: Choice, shoe: Shoe): RunState {
  if (choice.kind === 'call-off' && isPlayable(state, shoe)) {
    throw new InputError('A round that can be played was called off.');
  }
  const match =
    choice.kind === 'finish'
      ? playMatch(roundSpec(state, shoe), roundSeed(state, shoe), {
          record: false,
          inputs: roundInputs(state, choice.tick),
        })
      : undefined;
  return reduce(state, { version: state.version, choice }, shoe, match?.result);
}

/** Deals and plays the whole run again, and compares it with what its page said. */
export function verifyRun(
  record: RunRecord,
  claim: { commitment: string; rounds: RoundReport[] },
): Verification {
  const failed = (reason: string) => ({ ok: false, reason });
  if (record.rules > RUN_RULES || record.engine !== ENGINE_VERSION) {
    return failed(
      'its rounds still play, but this release has other rules and cannot deal it again',
    );
  }
  if (commitmentOf(record) !== claim.commitment) {
    return failed('the secret and the cards are not the ones that were committed to');
  }
  try {
    const { rounds } = record.choices.reduce(
      (state, choice) => advance(state, choice, record),
      newRun(record),
    );
    const essence = (list: RoundReport[]) => String(list.map(({ score, hash }) => [score, hash]));
    if (essence(rounds) !== essence(claim.rounds)) return failed('the moves give other rounds');
  } catch (error) {
    if (error instanceof InputError) return failed(`one of its moves is refused: ${error.message}`);
    throw error;
  }
  return { ok: true, reason: 'the secret and the moves give these very deals, rounds and scores' };
}
