import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commitTo, seedOf } from '../../../shared/betting/commitment.ts';
import { InputError } from '../../../shared/input-error.ts';
import { playMatch } from '../../../shared/modes/match.ts';
import { replayOf } from '../../../shared/replay/record.ts';
import { readReplay, writeReplay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { houseSpec } from '../../fixtures/matches.ts';
import { writeRecords } from '../../fixtures/records.ts';

const spec = houseSpec('duel', ['syringe+fire-charm', 'grimoire']);
const [secret, root] = ['a'.repeat(64), 'b'.repeat(64)];
const proof = { secret, root, commitment: commitTo(secret, spec) };
const original = replayOf(playMatch(spec, seedOf(secret, root)), { id: 'abc', playedAt: 1, proof });
const file = writeReplay(original);

describe('a replay file', () => {
  test('reads back as it was written, and verifies from its own content alone', () => {
    const replay = readReplay(file);
    expect({ ...replay, track: new Uint8Array(replay.track) }).toEqual(original);
    expect(verifyReplay(replay)).toMatchObject({ ok: true });
  });

  test('carries just the content that can come into play', () => {
    const ids = Object.values(spec.content).flatMap((pieces) => pieces.map(({ id }) => id));
    expect(ids.map(String).toSorted()).toEqual([
      'burn',
      'fire-charm',
      'ghost',
      'grimoire',
      'poison',
      'syringe',
    ]);
  });

  test('cut short anywhere, or with any bit changed, is refused', async () => {
    const refused = fc.property(fc.nat(file.length - 1), fc.nat(7), (at, bit) => {
      expect(() => readReplay(file.subarray(0, at))).toThrow(InputError);
      expect(() => readReplay(file.with(at, file[at] ^ (1 << bit)))).toThrow(InputError);
    });
    await fc.assert(refused, { seed: 1, numRuns: 300 });
  });

  test('says whether it is foreign, damaged or from a later release', () => {
    expect(() => readReplay(new TextEncoder().encode('<html>'))).toThrow('not a replay file');
    expect(() => readReplay(file.subarray(0, 500))).toThrow('truncated or damaged');
    expect(() => readReplay(file.with(4, 9))).toThrow('format 9, from a newer release');
  });

  test('whose spec holds what JSON cannot is refused', () => {
    const odd = writeReplay({ ...original, spec: { ...spec, size: 2n ** 60n } });
    expect(() => readReplay(odd)).toThrow('does not hold a match');
  });
});

describe('a replay that names another engine', () => {
  const foreign = { ...original, engine: 7 };
  const { result, track } = replayOf(playMatch(spec, 'another seed'));

  test('is played again all the same, and passes if nothing differs', () => {
    expect(verifyReplay(foreign)).toMatchObject({ ok: true });
  });

  test('is left open if it is sound in itself, but this engine gives another fight or none', () => {
    const open = { ok: false, open: true, reason: expect.stringContaining('from engine 7') };
    expect(verifyReplay({ ...foreign, result, track })).toEqual(open);
    const unknown = { ...spec, mode: 'joust' };
    expect(verifyReplay({ ...foreign, proof: undefined, spec: unknown })).toEqual(open);
  });

  const rally = { ...replayOf(playMatch(houseSpec('rally', []), 'a')), engine: 7 };
  const claiming = (replay, claim) => ({ ...replay, result: { ...replay.result, ...claim } });

  test.for([
    ['shows another winner', claiming(foreign, { winner: 1 - original.result.winner })],
    ['shows another winner', claiming(foreign, { winner: null })],
    ['shows another length', claiming(foreign, { seconds: 1 })],
    ['shows other points', claiming(rally, { points: [70, 0] })],
    ['shows no ending', { ...foreign, track: writeRecords(9, []) }],
    ['track cannot be read', { ...foreign, track: Uint8Array.of(1) }],
    ['committed to', { ...foreign, spec: { ...spec, mode: 'joust' } }],
    ['the seed does not follow', { ...foreign, result, track, seed: 'another seed' }],
  ])('still fails with "%s"', ([reason, replay]) => {
    expect(verifyReplay(replay)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  });
});

function breakRule(replay) {
  replay.spec.content.weapons[0].rules[0].when = 'x';
  replay.proof.commitment = commitTo(secret, replay.spec);
}

test.for<[string, (replay) => unknown, string]>([
  ['seed', (replay) => (replay.seed = 'c'.repeat(64)), 'the seed does not follow'],
  ['root', (replay) => (replay.proof.root = 'c'.repeat(64)), 'the seed does not follow'],
  ['secret', (replay) => (replay.proof.secret = 'c'.repeat(64)), 'committed to'],
  ['content', (replay) => replay.spec.content.weapons[0].stats.damage++, 'committed to'],
  ['rules', breakRule, 'cannot be played'],
  ['track', (replay) => (replay.track[900] ^= 1), 'another track'],
  ['winner', (replay) => (replay.result.winner ^= 1), 'winner differs'],
  ['length', (replay) => replay.result.seconds++, 'seconds differs'],
  ['inputs', (replay) => replay.inputs.push([1e9, 0, 1]), 'never played'],
])('the verifier fails a replay whose %s was altered', ([, alter, reason]) => {
  const replay = structuredClone(original);
  alter(replay);
  const verification = verifyReplay(readReplay(writeReplay(replay)));
  expect(verification).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});
