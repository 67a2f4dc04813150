import { commitTo, seedOf } from '../../../shared/betting/commitment.ts';
import type { Bet } from '../../../shared/betting/market.ts';
import { type BetProof, BetTree, provesBet } from '../../../shared/betting/merkle.ts';
import type { Replay } from '../../../shared/replay/replay-file.ts';
import type { Verification } from '../../../shared/replay/verify.ts';
import { coins } from '../../widgets/numbers.ts';
import type { Note } from './notes.ts';

/** `open`: nothing is wrong, and nothing is proved. */
export type Grade = 'pass' | 'fail' | 'open';

export interface Finding {
  grade: Grade;
  title: string;
  text: string;
}

/** The match played again from its seed. It is not `playable` if this engine could not try. */
export interface Rerun extends Verification {
  playable: boolean;
}

export interface Evidence {
  replay: Replay;
  note: Note;
  /** What the server offers for this guest's bets. None if it could not be asked. */
  proofs: BetProof[] | undefined;
  rerun: Rerun;
}

type Proof = NonNullable<Replay['proof']>;

const finding = (grade: Grade, title: string, text: string): Finding => ({ grade, title, text });

function commitment({ replay, note }: Evidence, proof: Proof): Finding {
  if (commitTo(proof.secret, replay.spec) !== proof.commitment) {
    const text = 'The secret and the fighters in this replay are not those committed to.';
    return finding('fail', 'The commitment is broken', text);
  }
  if (note.commitment === undefined) {
    const text =
      'It fits the secret and the fighters. This browser was not there to see it before bets closed, so it cannot tell when it was made.';
    return finding('open', 'The commitment fits', text);
  }
  if (note.commitment !== proof.commitment) {
    const text = 'This browser was shown another one while bets were open.';
    return finding('fail', 'The commitment was swapped', text);
  }
  const text =
    'The secret, the fighters and their rules fit the commitment that this browser saw while bets were open.';
  return finding('pass', 'The match was fixed before bets closed', text);
}

function seed({ replay, note }: Evidence, proof: Proof): Finding {
  if (seedOf(proof.secret, proof.root) !== replay.seed) {
    const text = "It does not follow from the secret and the bets' root.";
    return finding('fail', 'The seed is wrong', text);
  }
  if (note.root === undefined) {
    const text =
      "It follows from the secret and the bets' root. This browser was not there to see that root before the fight.";
    return finding('open', 'The seed fits', text);
  }
  if (note.root !== proof.root) {
    const text = 'This browser was shown another root when bets closed.';
    return finding('fail', "The bets' root was swapped", text);
  }
  const text = "It follows from the secret and the bets' root that this browser saw at the lock.";
  return finding('pass', 'The seed was set before the fight', text);
}

const sameBet = (a: Bet, b: Bet): boolean =>
  a.market === b.market && a.outcome === b.outcome && a.stake === b.stake && a.nonce === b.nonce;

const stakes = new Intl.ListFormat('en');

/** Nothing for somebody who did not bet. */
function ownBets({ note: { bets = [] }, proofs }: Evidence, { root }: Proof): Finding[] {
  if (!proofs) {
    const text =
      'The arena could not be asked for its proof, or no longer knows you as that guest.';
    return bets.length > 0 ? [finding('open', 'Your bet was not checked', text)] : [];
  }
  const missing = bets.some((bet) => !proofs.some((proof) => sameBet(proof.bet, bet)));
  if (missing || !proofs.every((proof) => provesBet(proof, root))) {
    const text =
      'The arena has no proof that leads from the bet placed in this browser to the root. Only moving to another guest since then would excuse that.';
    return [finding('fail', 'Your bet was left out', text)];
  }
  if (proofs.length === 0) return [];
  const amounts = stakes.format(proofs.map(({ bet }) => coins(bet.stake)));
  const text = `Your ${amounts} coins are under the root, with a random number from your browser.`;
  return [finding('pass', 'Your bet went into the seed', text)];
}

function fight({ rerun: { ok, playable, reason } }: Evidence): Finding {
  const because = `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`;
  if (!playable) return finding('open', 'The fight was not played again', because);
  if (!ok) return finding('fail', 'This is not the fight that the seed gives', because);
  const text = 'This browser played it again, and got every move and the same result.';
  return finding('pass', 'The seed gives this very fight', text);
}

function noProof({ note }: Evidence): Finding {
  return note.commitment === undefined && note.root === undefined
    ? finding('open', 'There is no commitment', 'Whoever made this replay chose its seed.')
    : finding(
        'fail',
        'The commitment is missing',
        'This browser saw one, and the replay has none.',
      );
}

/** Each link from the announcement to the result, in order. */
export function findingsOf(evidence: Evidence): Finding[] {
  const { proof } = evidence.replay;
  if (!proof) return [noProof(evidence), fight(evidence)];
  return [
    commitment(evidence, proof),
    ...ownBets(evidence, proof),
    seed(evidence, proof),
    fight(evidence),
  ];
}

export const gradeOf = (findings: readonly Finding[]): Grade =>
  (['fail', 'open'] as const).find((worst) => findings.some(({ grade }) => grade === worst)) ??
  'pass';

/** What even a clean result leaves unproved. */
export function limitsOf({ proof, inputs }: Replay): string[] {
  if (!proof) return [];
  return [
    proof.root === new BetTree([]).root
      ? 'Nobody bet, so the host could have known this fight from the start.'
      : 'The host knows the secret, so a host who bets last could try seeds until one suits.',
    ...(inputs.length > 0 ? ["People steered, and their moves are the server's word."] : []),
    "The announced chances, the payouts and other people's bets are not checked.",
    'This checker comes from the same server. To be sure of it, download the replay and run ball-arena replay verify.',
  ];
}
