import { createHash, createHmac } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { commitTo, seedOf } from '../../../shared/betting/commitment.ts';
import { BetTree, provesBet } from '../../../shared/betting/merkle.ts';
import { pack, unpack } from '../../../shared/track/packing.ts';

const secret = 'ab'.repeat(32);
const spec = { mode: 'duel', fighters: [{ side: 0, name: 'Épée', items: undefined }], gap: -0 };

test('the commitment and the seed are what the manual says they are', () => {
  const bytes = Buffer.from(secret, 'hex');
  const text = '{"fighters":[{"name":"Épée","side":0}],"gap":0,"mode":"duel"}';
  expect(commitTo(secret, spec)).toBe(
    createHash('sha256').update(bytes).update(text).digest('hex'),
  );
  const root = 'cd'.repeat(32);
  expect(seedOf(secret, root)).toBe(createHmac('sha256', bytes).update(root, 'hex').digest('hex'));
});

test('a commitment survives JSON and MessagePack, and no change to the spec', () => {
  const commitment = commitTo(secret, spec);
  expect(commitTo(secret, JSON.parse(JSON.stringify(spec)))).toBe(commitment);
  expect(commitTo(secret, unpack(pack(spec)))).toBe(commitment);
  expect(commitTo(secret, { ...spec, gap: 1 })).not.toBe(commitment);
});

test('every bet has a proof under the root, whatever the order, and no altered bet has', async () => {
  const bet = fc.record({
    market: fc.constantFrom('a.winner', 'a.length'),
    outcome: fc.nat(3),
    stake: fc.integer({ min: 1, max: 3 }),
    nonce: fc.constantFrom('00', '01', '02'),
  });
  const property = fc.property(fc.array(bet, { minLength: 1, maxLength: 20 }), (bets) => {
    const tree = new BetTree(bets);
    expect(new BetTree(bets.toReversed()).root).toBe(tree.root);
    expect(new BetTree(bets.slice(1)).root).not.toBe(tree.root);
    for (const each of bets) {
      const proof = tree.prove(each);
      expect(provesBet(proof, tree.root)).toBe(true);
      expect(provesBet({ ...proof, bet: { ...each, stake: 4 } }, tree.root)).toBe(false);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 40 });
});
