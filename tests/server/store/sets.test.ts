import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { storeThrough } from '../../../server/store/calls.ts';
import { answerFrom, memoryStore } from '../../fixtures/memory-store.ts';
import { plainMatch, slipOn, wonByFirst } from '../../fixtures/plain-match.ts';

const GUESTS = ['ann', 'bob', 'cat'];
const request = fc.record({
  guest: fc.constantFrom(...GUESTS),
  market: fc.constantFrom('a', 'b', 'none'),
  id: fc.constantFrom('1', '2', '3', '4', '5', '6'),
  bet: fc.option(
    fc.record({
      outcome: fc.nat(2),
      stake: fc.constantFrom(0, 1.5, 40, 500, 950, 1000),
      nonce: fc.constant('n'),
    }),
    { nil: undefined, freq: 4 },
  ),
});
/** A lock or a payout among them must be passed by none. */
const step = fc.oneof({ arbitrary: request, weight: 12 }, fc.constantFrom('lock', 'cancel'));

test('slips that are taken as a set get the answers that they would one at a time', async () => {
  const { store, audit } = await memoryStore(GUESTS);
  let rooms = 0;
  async function answersTo(steps, together: boolean) {
    const room = `room${rooms++}`;
    await store.openRoom({ id: room, name: room });
    for (const id of ['a', 'b']) await store.announceMatch(plainMatch(room + id, room));
    const ask = (each) => {
      if (each === 'lock')
        return store.lockMatch({ room, id: `${room}a` }).then(
          () => 'locked',
          () => 'locked',
        );
      if (each === 'cancel') return store.cancelMatch({ room, id: `${room}b` });
      return store.takeSlip({ ...each, room, market: room + each.market });
    };
    const answers: Promise<unknown>[] = [];
    for (const each of steps) {
      answers.push(ask(each));
      if (!together) await answers.at(-1);
    }
    const told = [
      await Promise.all(answers),
      await Promise.all(GUESTS.map((guest) => store.walletOf({ room, guest }))),
    ];
    const inOrder = (key, value) =>
      key === 'bets' ? value.toSorted((x, y) => x.market.localeCompare(y.market)) : value;
    return JSON.parse(JSON.stringify(told, inOrder).replaceAll(room, ''));
  }
  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 25, size: 'max' }),
    async (steps) => {
      expect(await answersTo(steps, true)).toEqual(await answersTo(steps, false));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
  expect((await audit()).problems).toEqual([]);
});

test('taking, paying and seeing bets needs no more statements for 300 guests than for 3', async () => {
  const guests = Array.from({ length: 300 }, (_, i) => `guest${i}`);
  const { transactions, audit } = await memoryStore(guests);
  let statements = 0;
  const counter = {
    transformQuery: ({ node }) => node,
    transformResult: async ({ result }) => (statements++, result),
  };
  const write = (locks, work) => transactions.write(locks, (db) => work(db.withPlugin(counter)));
  const store = storeThrough(answerFrom({ ...transactions, write }));

  async function statementsFor(id: string, crowd: string[]) {
    await store.announceMatch(plainMatch(id));
    statements = 0;
    await Promise.all(crowd.map((guest, i) => store.takeSlip(slipOn(id, guest, 100, i % 2))));
    await store.lockMatch({ room: 'main', id: id });
    const paid = await store.finishMatch(wonByFirst(id));
    await Promise.all(
      paid.map(({ guest, wallet: { version } }) =>
        store.markSeen({ room: 'main', guest, version }),
      ),
    );
    expect(paid).toHaveLength(crowd.length);
    return statements;
  }
  const few = await statementsFor('few', guests.slice(0, 3));
  expect([few > 0, await statementsFor('many', guests)]).toEqual([true, few]);
  expect(await store.unseenSettlements({ room: 'main', guest: 'guest299' })).toEqual([]);
  expect((await audit()).problems).toEqual([]);
});

test('a name with half an emoji in it does not hold up a payout', async () => {
  const { store } = await memoryStore();
  const match = plainMatch('one');
  await store.announceMatch({
    ...match,
    card: { ...match.card, lineup: [{ name: 'Odd \ud83d', fighters: [] }] },
  });
  await store.takeSlip(slipOn('one', 'ann', 10));
  await store.cancelMatch({ room: 'main', id: 'one' });
  const { bets } = await store.betHistory({ room: 'main', guest: 'ann', limit: 1 });
  expect(bets).toMatchObject([{ pick: 'Odd \ufffd', verdict: 'refunded' }]);
});
