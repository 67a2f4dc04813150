import { expect, test } from 'vitest';
import { findingsOf, limitsOf, verdictOf } from '../../../client/screens/verify/findings.ts';
import type { Note } from '../../../client/screens/verify/notes.ts';
import { commitTo, seedOf } from '../../../shared/betting/commitment.ts';
import { BetTree } from '../../../shared/betting/merkle.ts';
import { playMatch } from '../../../shared/modes/match.ts';
import { replayOf } from '../../../shared/replay/record.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { houseSpec } from '../../fixtures/matches.ts';
import { riggedDuel } from '../../fixtures/quick-duels.ts';

const OTHER = 'c'.repeat(64);
const [own, ...others] = [100, 20, 3].map((stake) => ({
  market: 'm.winner',
  outcome: 0,
  stake,
  nonce: `n${stake}`,
}));

/** All that a bettor has after a match, in which the server may have used other parts. */
function evidenceOf({
  secret = 'a'.repeat(64),
  bets = [own, ...others],
  spec = riggedDuel(0),
} = {}) {
  const tree = new BetTree(bets);
  const proof = { secret, root: tree.root, commitment: commitTo(secret, spec) };
  const replay = replayOf(playMatch(spec, seedOf(secret, tree.root)), { proof });
  const note: Note = { commitment: proof.commitment, root: tree.root, bets: [own], badge: 'ann' };
  const proofs = bets.includes(own) ? [tree.prove(own)] : [];
  return structuredClone({ replay, note, offered: { root: tree.root, proofs, badge: 'ann' } });
}

function report(evidence) {
  const rerun = verifyReplay({ ...evidence.replay, proof: undefined });
  const findings = findingsOf({ ...evidence, rerun });
  return { findings, verdict: verdictOf(findings, rerun) };
}

function examine(evidence) {
  const { findings, verdict } = report(evidence);
  const doubts = findings.filter(({ grade }) => grade !== 'pass').map(({ title }) => title);
  return { grade: verdict.grade, doubts, count: findings.length };
}

test('an honest match passes on every count for a bettor who was there', () => {
  expect(examine(evidenceOf())).toEqual({ grade: 'pass', doubts: [], count: 4 });
});

test.for<[string, (evidence) => unknown, string]>([
  ['seed', ({ replay }) => (replay.seed = OTHER), 'The seed is wrong'],
  ['root', ({ replay }) => (replay.proof.root = OTHER), 'The seed is wrong'],
  ['secret', ({ replay }) => (replay.proof.secret = OTHER), 'The commitment is broken'],
  ['fighters', ({ replay }) => (replay.spec.fighters[0].name = 'X'), 'The commitment is broken'],
  ['track', ({ replay }) => (replay.track[40] ^= 1), 'This is not the fight that the seed gives'],
  [
    'result',
    ({ replay }) => (replay.result.winner = 1),
    'This is not the fight that the seed gives',
  ],
  ['proof', ({ replay }) => delete replay.proof, 'The commitment is missing'],
  ["bet's path", ({ offered }) => (offered.proofs[0].path[0] = OTHER), 'Your bet was left out'],
])('a replay whose %s was altered fails', ([, alter, title]) => {
  const evidence = evidenceOf();
  alter(evidence);
  expect(examine(evidence)).toMatchObject({
    grade: 'fail',
    doubts: expect.arrayContaining([title]),
  });
});

test('a swap that is consistent in itself is caught only by a browser that was there', () => {
  const { note } = evidenceOf();
  const newSecret = evidenceOf({ secret: OTHER });
  expect(examine({ ...newSecret, note }).doubts).toEqual(['The commitment was swapped']);
  expect(examine({ ...evidenceOf({ bets: others }), note }).doubts).toEqual([
    'Your bet was left out',
    "The bets' root was swapped",
  ]);
  expect(examine({ ...newSecret, note: {}, offered: undefined })).toEqual({
    grade: 'open',
    doubts: ['The commitment fits', 'The seed fits'],
    count: 3,
  });
});

test('a changed winner fails whatever engine the file names, and no winner is stated', () => {
  const { replay } = evidenceOf();
  Object.assign(replay, { engine: 7, result: { ...replay.result, winner: 1 } });
  expect(report({ replay, note: {} }).verdict).toEqual({
    grade: 'fail',
    headline: 'This replay fails the check',
    outcomeChecked: false,
  });
});

test('another fight under the name of another engine is unchecked, or fails if its end was seen', () => {
  const evidence = evidenceOf();
  const { winner, seconds } = evidence.replay.result;
  const { result, track } = evidenceOf({ spec: riggedDuel(1) }).replay;
  Object.assign(evidence.replay, { engine: 7, result, track });
  expect(examine(evidence).doubts).toEqual(['The fight was not checked']);
  expect(report(evidence).verdict).toEqual({
    grade: 'open',
    headline: 'This fight could not be checked',
    outcomeChecked: false,
  });
  evidence.note.ending = { winner, seconds };
  expect(examine(evidence)).toMatchObject({
    grade: 'fail',
    doubts: ['The fight was not checked', 'The ending was changed'],
  });
});

test('moves that were added or taken away do not pass, though the seed and the proof are true', () => {
  const evidence = evidenceOf({ spec: houseSpec('rally', []) });
  const { replay: unmoved, note } = evidence;
  const inputs: [number, number, number][] = [[0, unmoved.result.winner, 50]];
  const moved = replayOf(playMatch(unmoved.spec, unmoved.seed, { inputs }), {
    proof: unmoved.proof,
  });
  const doubtsOf = (replay, seen: Note) =>
    examine({ ...evidence, replay, note: { ...note, ...seen } }).doubts;

  expect(doubtsOf(unmoved, {})).toEqual([]);
  expect(doubtsOf(moved, {})).toEqual(['People steered this match']);
  expect(doubtsOf(unmoved, { steered: true })).toEqual(['People steered this match']);
  expect(doubtsOf(moved, { ending: unmoved.result })).toEqual(['The ending was changed']);
  expect(doubtsOf(moved, { steered: true, ending: moved.result })).toEqual([]);
});

test('a bet is not checked if the arena cannot be asked, or knows the browser as another guest', () => {
  const evidence = evidenceOf();
  const unchecked = { grade: 'open', doubts: ['Your bet was not checked'], count: 4 };
  expect(examine({ ...evidence, offered: undefined })).toEqual(unchecked);
  expect(examine({ ...evidence, offered: { proofs: [], badge: 'bob' } })).toEqual(unchecked);
  expect(examine({ ...evidence, offered: { proofs: [], badge: 'ann' } }).grade).toBe('fail');
});

test('what a pass leaves unproved is said, with a proof or without', () => {
  const { replay } = evidenceOf({ bets: [] });
  expect(limitsOf(replay)[0]).toContain('Nobody bet');
  expect(limitsOf({ ...replay, playedAt: 1, proof: undefined }).slice(0, 2)).toEqual([
    expect.stringContaining('The date is unproved'),
    expect.stringContaining('chose its seed'),
  ]);
});
