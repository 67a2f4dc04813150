import type { OwnProofs } from '../../../shared/api/library.ts';
import { commitTo, seedOf } from '../../../shared/betting/commitment.ts';
import type { Bet } from '../../../shared/betting/market.ts';
import { provesBet } from '../../../shared/betting/merkle.ts';
import type { Replay } from '../../../shared/replay/replay-file.ts';
import { unprovedIn } from '../../../shared/replay/unproved.ts';
import type { Verification } from '../../../shared/verification.ts';
import { coins } from '../../widgets/numbers.ts';
import type { Note } from './notes.ts';

/** `open`: nothing is wrong, and nothing is proved. */
export type Grade = 'pass' | 'fail' | 'open';

export interface Finding {
  grade: Grade;
  title: string;
  text: string;
}

export interface Evidence {
  replay: Replay;
  note: Note;
  /** What the server offers for this guest's bets. None if it could not be asked. */
  offered: OwnProofs | undefined;
  /** Of the match played again from its seed. */
  rerun: Verification;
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
      'It fits the secret and the fighters. This browser was not there to see it before bets closed, so it cannot tell when it was made, or by whom.';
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
function ownBets({ note: { bets = [], badge }, offered }: Evidence, { root }: Proof): Finding[] {
  const unchecked = (text: string) => [finding('open', 'Your bet was not checked', text)];
  if (!offered) {
    const text =
      'The arena could not be asked for its proof, or no longer knows you as that guest.';
    return bets.length > 0 ? unchecked(text) : [];
  }
  const { proofs } = offered;
  const missing = bets.some((bet) => !proofs.some((proof) => sameBet(proof.bet, bet)));
  if (!proofs.every((proof) => provesBet(proof, root)) || (missing && badge === offered.badge)) {
    const text = 'The arena has no proof that leads from your bet to the root.';
    return [finding('fail', 'Your bet was left out', text)];
  }
  if (missing) {
    return unchecked(
      'The arena proves a bet only to the guest who placed it, and does not know this browser as that guest now. Clearing cookies does that.',
    );
  }
  if (proofs.length === 0) return [];
  const amounts = stakes.format(proofs.map(({ bet }) => coins(bet.stake)));
  const text = `Your ${amounts} coins are under the root, with a random number from your browser.`;
  return [finding('pass', 'Your bet went into the seed', text)];
}

/** What the room showed this browser settles what a seed cannot: moves, and another engine's fight. */
function ending({ replay: { result, inputs }, note }: Evidence): Finding[] {
  const seen = note.ending;
  if (seen && (seen.winner !== result.winner || seen.seconds !== result.seconds)) {
    const text = 'This browser saw the match end in another way.';
    return [finding('fail', 'The ending was changed', text)];
  }
  if (seen || !(note.steered || inputs.length > 0)) return [];
  const text =
    'Its moves come from the file, and this browser was not there to see how the match ended.';
  return [finding('open', 'People steered this match', text)];
}

function fight({ rerun: { ok, open, reason } }: Evidence): Finding {
  const because = `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`;
  if (open) return finding('open', 'The fight was not checked', because);
  if (!ok) return finding('fail', 'This is not the fight that the seed gives', because);
  const text = 'This browser played it again, and got every move and the same result.';
  return finding('pass', 'The seed gives this very fight', text);
}

function noProof({ note }: Evidence): Finding {
  return note.commitment === undefined && note.root === undefined
    ? finding('open', 'There is no commitment', 'Nothing ties this replay to a room or its bets.')
    : finding(
        'fail',
        'The commitment is missing',
        'This browser saw one, and the replay has none.',
      );
}

/** Each link from the announcement to the result, in order. */
export function findingsOf(evidence: Evidence): Finding[] {
  const { proof } = evidence.replay;
  if (!proof) return [noProof(evidence), fight(evidence), ...ending(evidence)];
  return [
    commitment(evidence, proof),
    ...ownBets(evidence, proof),
    seed(evidence, proof),
    fight(evidence),
    ...ending(evidence),
  ];
}

const gradeOf = (findings: readonly Finding[]): Grade =>
  (['fail', 'open'] as const).find((worst) => findings.some(({ grade }) => grade === worst)) ??
  'pass';

export interface Verdict {
  grade: Grade;
  headline: string;
  /** The fight was played again to the same end, and nothing speaks against it. */
  outcomeChecked: boolean;
}

export function verdictOf(findings: readonly Finding[], rerun: Verification): Verdict {
  const grade = gradeOf(findings);
  if (grade === 'fail')
    return { grade, headline: 'This replay fails the check', outcomeChecked: false };
  if (!rerun.ok)
    return { grade, headline: 'This fight could not be checked', outcomeChecked: false };
  const headline = grade === 'pass' ? 'This fight checks out' : 'No fault, but not all is proved';
  return { grade, headline, outcomeChecked: true };
}

export const limitsOf = (replay: Replay): string[] => [
  ...unprovedIn(replay),
  'This checker comes from the server that you are on. To be sure of it, run ball-arena replay verify on the replay file.',
];
