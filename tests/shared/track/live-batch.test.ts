import { hash } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { requestedSpec } from '../../../server/cli/match-request.ts';
import { Match } from '../../../shared/modes/match.ts';
import { PROTOCOL } from '../../../shared/room/protocol.ts';
import { ID_FIELDS } from '../../../shared/track/events.ts';
import { CERTAIN, Decoder, Encoder } from '../../../shared/track/live/bit-coders.ts';
import { readLiveBatch, writeLiveBatch } from '../../../shared/track/live/live-batch.ts';
import { PRIORS } from '../../../shared/track/live/priors.ts';
import { readRecords } from '../../../shared/track/records.ts';
import { toTicks } from '../../../shared/track/ticks.ts';
import { catalog } from '../../fixtures/matches.ts';

const SAMPLE = {
  endTick: 9,
  records: [-3, [0, 1, -14], 0b11_01_10, 1, 2, 3, 4, 5, 6, 7, 8, [8, 'x']],
};

test('any bits come back, however wrongly they were foreseen', async () => {
  const chance = fc.oneof(
    fc.constantFrom(1, CERTAIN - 1),
    fc.integer({ min: 1, max: CERTAIN - 1 }),
  );
  const bits = fc.array(fc.tuple(fc.nat(1), chance), { maxLength: 2000, size: 'max' });
  const comeBack = fc.property(bits, (all) => {
    const encoder = new Encoder();
    for (const [bit, foreseen] of all) encoder.code(bit, foreseen);
    const decoder = new Decoder(encoder.finish());
    expect(all.map(([, foreseen]) => decoder.code(0, foreseen)).join('')).toBe(
      all.map(([bit]) => bit).join(''),
    );
  });
  await fc.assert(comeBack, { seed: 1, numRuns: 300 });
});

test.for([{ mode: 'duel' }, { mode: 'royale', balls: 12 }, { mode: 'race', balls: 20 }])(
  'the batches of a $mode hold its whole track in under three quarters of the bytes',
  (request) => {
    const match = new Match(requestedSpec(catalog, request, 'live'), 'live');
    const batches = [];
    while (!match.over) {
      match.step();
      if (match.over || match.tick % toTicks(2) === 0) batches.push(match.track.takeBatch());
    }
    const whole = match.track.whole();
    const backwards = batches.toReversed().map((batch) => readLiveBatch(batch).records);
    expect(backwards.toReversed().flat()).toEqual(readRecords(whole).records);
    expect(Buffer.concat(batches).length / whole.length).toBeLessThan(0.75);
  },
);

test('a batch that speaks of more entities than are remembered comes back', () => {
  const records = Array.from({ length: 3000 }, (_, i) => [1, (i * 7) % 900, i, 3]).flat();
  expect(readLiveBatch(writeLiveBatch({ endTick: 1, records })).records).toEqual(records);
});

test('a batch that is cut short is refused', () => {
  expect(() => readLiveBatch(writeLiveBatch(SAMPLE).subarray(0, 6))).toThrow('middle of a record');
});

test('an event with very many fields comes back', () => {
  const records = [[0, ...Array(500).keys()]];
  expect(readLiveBatch(writeLiveBatch({ endTick: 1, records })).records).toEqual(records);
});

test('the bytes, and the tables that both ends need, change only with the number of the protocol', () => {
  const tables = hash('sha256', JSON.stringify([ID_FIELDS, PRIORS])).slice(0, 16);
  expect([PROTOCOL, Buffer.from(writeLiveBatch(SAMPLE)).toString('hex'), tables]).toEqual([
    3,
    'ff78d18faa55c587e5a5dff2652e37d8',
    '925fbd4995f6c9de',
  ]);
});
