import { expect, test } from 'vitest';
import { findingsOf, gradeOf, limitsOf } from '../../../client/screens/verify/findings.ts';
import { commitTo, seedOf } from '../../../shared/betting/commitment.ts';
import { BetTree } from '../../../shared/betting/merkle.ts';
import { replayOf } from '../../../shared/replay/record.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { playMatch } from '../../../shared/sim/match.ts';
import { riggedDuel } from '../../fixtures/quick-duels.ts';

const OTHER = 'c'.repeat(64);
const [own, ...others] = [100, 20, 3].map((stake) => ({
  market: 'm.winner',
  outcome: 0,
  stake,
  nonce: `n${stake}`,
}));

/** All that a bettor has after a match, in which the server may have used other parts. */
function evidenceOf({ secret = 'a'.repeat(64), bets = [own, ...others] } = {}) {
  const spec = riggedDuel(0);
  const tree = new BetTree(bets);
  const proof = { secret, root: tree.root, commitment: commitTo(secret, spec) };
  const replay = replayOf(playMatch(spec, seedOf(secret, tree.root)), { proof });
  const note = { commitment: proof.commitment, root: tree.root, bets: [own] };
  return structuredClone({ replay, note, proofs: bets.includes(own) ? [tree.prove(own)] : [] });
}

function examine(evidence, playable = true) {
  const rerun = { ...verifyReplay({ ...evidence.replay, proof: undefined }), playable };
  const findings = findingsOf({ ...evidence, rerun });
  const doubts = findings.filter(({ grade }) => grade !== 'pass').map(({ title }) => title);
  return { grade: gradeOf(findings), doubts, count: findings.length };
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
  ["bet's path", ({ proofs }) => (proofs[0].path[0] = OTHER), 'Your bet was left out'],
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
  expect(examine({ ...newSecret, note: {}, proofs: undefined })).toEqual({
    grade: 'open',
    doubts: ['The commitment fits', 'The seed fits'],
    count: 3,
  });
});

test('what could not be checked is neither passed nor failed', () => {
  const evidence = evidenceOf();
  evidence.replay.engine = 0;
  expect(examine({ ...evidence, proofs: undefined }, false)).toMatchObject({
    grade: 'open',
    doubts: ['Your bet was not checked', 'The fight was not played again'],
  });
  expect(limitsOf(evidenceOf({ bets: [] }).replay)[0]).toContain('Nobody bet');
});
