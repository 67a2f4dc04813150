import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { MAX_SLIPS_PER_MARKET } from '../../../server/store/betting/bets.ts';
import { storeThrough } from '../../../server/store/calls.ts';
import { provesBet } from '../../../shared/betting/merkle.ts';
import { answerFrom, memoryStore } from '../../fixtures/memory-store.ts';
import { plainMatch, slipOn } from '../../fixtures/plain-match.ts';

const room = 'main';

/** A store in which match `one` takes bets, the house having 300 on side 0 and 100 on side 1. */
async function openBook() {
  const fixture = await memoryStore();
  const { store } = fixture;
  let slips = 0;
  const announce = (id: string) =>
    store.announceMatch(plainMatch(id, room, { chances: [0.75, 0.25], pools: [300, 100] }));
  const bet = (guest, outcome, stake, { market = 'one', id = `slip ${slips++}` } = {}) =>
    store.takeSlip({ room, guest, id, market, bet: { outcome, stake, nonce: guest } });
  const withdraw = (guest, market = 'one') =>
    store.takeSlip({ room, guest, id: `slip ${slips++}`, market });
  const finish = (winner, id = 'one', finishedAt = 1) =>
    store.finishMatch({
      room,
      id,
      ending: { winner, seconds: 9, finishedAt },
      replay: Uint8Array.of(1),
    });
  const balance = async (guest) => (await store.walletOf({ room, guest })).balance;
  await announce('one');
  return { ...fixture, announce, bet, withdraw, finish, balance };
}

test('winners share the pool with the house, and are paid once', async () => {
  const { store, bet, finish, balance, audit } = await openBook();
  await bet('ann', 1, 100);
  await bet('bob', 0, 200);
  await store.lockMatch({ room: 'main', id: 'one' });

  const statements = await finish(1);
  expect(statements.map(({ guest, payouts }) => [guest, payouts])).toMatchObject([
    ['ann', [{ verdict: 'won', stake: 100, paid: 350 }]],
    ['bob', [{ verdict: 'lost', stake: 200, paid: 0 }]],
  ]);
  expect(await finish(1)).toEqual([]);
  expect(await store.cancelMatch({ room: 'main', id: 'one' })).toEqual([]);
  expect([await balance('ann'), await balance('bob')]).toEqual([1250, 800]);
  expect(await audit()).toEqual({ ok: true, wallets: 2, coins: 2050, problems: [] });
});

test('a draw refunds everyone', async () => {
  const { store, bet, finish } = await openBook();
  await bet('ann', 1, 100);
  await store.lockMatch({ room: 'main', id: 'one' });
  expect(await finish(null)).toMatchObject([
    { wallet: { balance: 1000, bets: [] }, payouts: [{ verdict: 'refunded', paid: 100 }] },
  ]);
});

test.each([
  [0, -5, 'not-positive'],
  [0, 0, 'not-positive'],
  [0, 2.5, 'fractional'],
  [0, 1001, 'oversized'],
  [0, 1e300, 'oversized'],
  [2, 10, 'no-outcome'],
  [-1, 10, 'no-outcome'],
])('a bet on %d of %d is refused as %s, and leaves no trace', async (outcome, stake, refusal) => {
  const { bet, audit } = await openBook();
  expect(await bet('ann', outcome, stake)).toEqual({ refusal });
  expect(await audit()).toMatchObject({ ok: true, wallets: 0 });
});

test('after the lock nothing is placed, changed or withdrawn', async () => {
  const { store, bet, withdraw, balance } = await openBook();
  await bet('ann', 0, 10);
  await store.lockMatch({ room: 'main', id: 'one' });
  const answers = [await bet('bob', 0, 10), await bet('ann', 1, 10), await withdraw('ann')];
  expect(answers).toEqual(Array.from({ length: 3 }, () => ({ refusal: 'late' })));
  expect(await balance('ann')).toBe(990);
});

test('a retry does not undo a later change', async () => {
  const { bet, balance } = await openBook();
  await bet('ann', 0, 10, { id: 'first' });
  await bet('ann', 1, 1000);
  expect(await bet('ann', 0, 10, { id: 'first' })).toEqual({ refusal: 'repeated' });
  expect(await balance('ann')).toBe(0);
});

test('a guest who has run out of changes can still withdraw', async () => {
  const { bet, withdraw } = await openBook();
  await Promise.all(Array.from({ length: MAX_SLIPS_PER_MARKET }, () => bet('ann', 0, 10)));
  expect(await bet('ann', 0, 20)).toEqual({ refusal: 'restless' });
  expect(await withdraw('ann')).toMatchObject({ wallet: { balance: 1000 } });
  expect(await withdraw('ann')).toEqual({ refusal: 'no-bet' });
});

test('a wallet is topped up only once nothing is staked', async () => {
  const { store, announce, bet, withdraw, finish, balance } = await openBook();
  await bet('ann', 0, 990);
  await bet('bob', 0, 1000);
  await store.lockMatch({ room: 'main', id: 'one' });
  await announce('two');
  await bet('ann', 0, 4, { market: 'two' });
  const topUps = (await finish(1)).map(({ guest, topUp }) => [guest, topUp]);
  expect(Object.fromEntries(topUps)).toEqual({ ann: undefined, bob: 100 });
  expect([await balance('ann'), await balance('bob')]).toEqual([6, 100]);
  expect(await withdraw('ann', 'two')).toMatchObject({ wallet: { balance: 100 } });
});

test('a wallet and a market belong to one room', async () => {
  const { store, bet } = await openBook();
  await store.openRoom({ id: 'side', name: 'Side' });
  await bet('ann', 0, 10);
  expect(await store.walletOf({ room: 'side', guest: 'ann' })).toMatchObject({ balance: 1000 });
  const slip = { id: 'x', guest: 'ann', market: 'one', bet: { outcome: 0, stake: 1, nonce: '' } };
  expect(await store.takeSlip({ ...slip, room: 'side' })).toEqual({ refusal: 'late' });
});

test('from the lock on, a guest can prove their own bet and sees no other', async () => {
  const { store, bet } = await openBook();
  await Promise.all(['ann', 'bob', 'cat'].map((guest) => bet(guest, 0, 10)));
  expect(await store.proveBets({ match: 'one', guest: 'bob' })).toBeUndefined();
  const root = await store.lockMatch({ room: 'main', id: 'one' });
  const { proofs } = await store.proveBets({ match: 'one', guest: 'bob' });
  expect(proofs.map((proof) => [proof.bet.nonce, provesBet(proof, root)])).toEqual([['bob', true]]);
});

test('the library pages through finished matches, even those of one instant', async () => {
  const { store, announce, finish } = await openBook();
  for (const [id, finishedAt] of Object.entries({ a: 5, b: 5, c: 5, d: 2, e: 9 })) {
    await announce(id);
    await store.lockMatch({ room: 'main', id: id });
    await finish(0, id, finishedAt);
  }
  const pages = [];
  for (let before; before !== null;) {
    const page = await store.listMatches({ limit: 2, before });
    pages.push(page.matches.map(({ id }) => id).join(''));
    before = page.next;
  }
  expect(pages).toEqual(['ec', 'ba', 'd']);
});

test.each([
  [
    `update accounts set balance = 5000 where owner = 'ann'`,
    /ann owns 5010, but its entries add up to 1000/,
  ],
  [`delete from entries where owner = 'ann'`, /mint owns -2000, but its entries add up to -1000/],
  [`delete from accounts where owner = 'mint'`, /mint owns 0, but its entries add up to -2000/],
  [`update bets set stake = 11 where guest = 'ann'`, /has a pool of 410, but 411 were staked/],
  [`update markets set status = 'settled'`, /is settled, but has bets that are not paid/],
  [`update entries set amount = 900 where reason = 'bet'`, /has paid 1000 out of a pool of 500/],
])('the audit notices: %s', async (tampering, problem) => {
  const { db, store, announce, bet, finish, audit } = await openBook();
  await bet('ann', 0, 10);
  await announce('two');
  await bet('bob', 0, 100, { market: 'two' });
  await store.lockMatch({ room, id: 'two' });
  await finish(0, 'two');
  await sql.raw(tampering).execute(db);
  const { ok, problems } = await audit();
  expect(ok).toBe(false);
  expect(problems.join('\n')).toMatch(problem);
});

test('calls that wait together share a commit, and one that fails takes no other with it', async () => {
  const { transactions, announce, balance, audit } = await openBook();
  await announce('two');
  let commits = 0;
  const write = (locks, work) =>
    transactions.write(locks, work).then((answer) => (commits++, answer));
  const store = storeThrough(answerFrom({ ...transactions, write }));

  await Promise.all([
    store.takeSlip(slipOn('one', 'ann', 6)),
    store.lockMatch({ room, id: 'two' }),
    store.takeSlip(slipOn('one', 'bob', 7)),
  ]);
  expect(commits).toBe(1);
  const outcomes = await Promise.allSettled([
    store.takeSlip(slipOn('one', 'ann', 100)),
    store.lockMatch({ room, id: 'two' }),
    store.takeSlip(slipOn('one', 'bob', 80)),
  ]);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect([await balance('ann'), await balance('bob')]).toEqual([900, 920]);
  expect(await audit()).toMatchObject({ ok: true });
});
