import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../../shared/betting/pool.ts';
import { memoryStore } from '../../fixtures/memory-store.ts';
import { quickDuels, riggedDuel } from '../../fixtures/quick-duels.ts';
import { newSeries } from '../../fixtures/series.ts';
import { betsIn } from '../../fixtures/stored-bets.ts';
import { testRoom } from '../../fixtures/test-room.ts';

const GUESTS = ['ann', 'bob', 'cat'];
const DUELS = [riggedDuel(0), riggedDuel(null), riggedDuel(1), riggedDuel(1)];

/** Every other series is a tournament, in which the guests' own fighters win prizes. */
function duelsAndTournaments() {
  const duels = quickDuels(DUELS);
  const { fighters, content } = riggedDuel(0, 0.1);
  // A stick beats a fuse, and two sticks would fight for ever, so there is only one.
  const entrants = [1, 0, 1, 1].map((kind, i) => ({ ...fighters[kind], badge: GUESTS[i] }));
  const owners = Object.fromEntries(GUESTS.map((name) => [name, name]));
  const state = { fighters: entrants, content, owners, winners: [] };
  let count = 0;
  return async () => (count++ % 2 === 0 ? newSeries('tournament', state) : duels());
}

const guest = fc.constantFrom(...GUESTS);
const stake = fc.oneof(fc.integer({ min: 1, max: 400 }), fc.constantFrom(-3, 0.5, 950, 1000, 1e9));
const slip = fc.record({
  guest,
  /** Counted back from the newest, so that some slips come too late. */
  age: fc.constantFrom(0, 0, 0, 1),
  bet: fc.option(fc.record({ outcome: fc.nat(1), stake }), { nil: undefined }),
});
const move = fc.oneof(
  { weight: 5, arbitrary: fc.record({ slips: fc.array(slip, { minLength: 1, maxLength: 4 }) }) },
  { weight: 2, arbitrary: fc.record({ retry: fc.nat() }) },
  { weight: 5, arbitrary: fc.record({ seconds: fc.integer({ min: 1, max: 9 }) }) },
  { weight: 1, arbitrary: fc.constant({ cancel: true }) },
  { weight: 2, arbitrary: fc.record({ restart: fc.constantFrom('crash', 'shutdown') }) },
);

test('any sequence of bets, changes, retries, draws, series and restarts conserves coins', async () => {
  const seen = new Set();
  const property = fc.property(fc.array(move, { minLength: 10, maxLength: 30 }), async (moves) => {
    const { db, store, audit } = await memoryStore(GUESTS);
    const programme = duelsAndTournaments();
    let arena = await testRoom(store, programme);
    let slips = 0;
    const accepted = [];
    /** What each guest was last told that they have in each market. */
    const promised = new Map();

    async function send({ guest, age, bet }) {
      const market = arena.view().markets.at(-1 - age)?.id ?? 'gone';
      const id = `slip ${slips++}`;
      const request = { guest, id, market, bet: bet && { ...bet, nonce: id } };
      const reply = await arena.bookmaker.take(request);
      seen.add(reply);
      if (reply !== 'ok') return;
      accepted.push(request);
      if (bet) promised.set(`${guest} ${market}`, [bet.outcome, bet.stake]);
      else promised.delete(`${guest} ${market}`);
    }

    for (const step of moves) {
      if (step.slips) await Promise.all(step.slips.map(send));
      if (step.seconds) await arena.clock.runFor(step.seconds);
      if (step.cancel) {
        await arena.rounds.cancel();
        // Or a room that then crashed would go on announcing beside its successor.
        await arena.clock.runUntil(() => arena.view().next);
      }
      if (step.restart === 'shutdown') await arena.close();
      if (step.restart) arena = await testRoom(store, programme);
      const again = accepted[step.retry % accepted.length];
      if (again) seen.add(await arena.bookmaker.take(again));
      expect((await audit()).problems).toEqual([]);
    }
    await arena.rounds.cancel();
    await arena.close();

    // The books are worked out again here from the acknowledgements, apart from the audit.
    const bets = await betsIn(db);
    const stored = bets.map((bet) => [`${bet.guest} ${bet.market}`, [bet.outcome, bet.stake]]);
    expect(new Map(stored)).toEqual(promised);
    const markets = await db.selectFrom('markets').selectAll().execute();
    for (const bet of bets) {
      const { outcome, kind, house } = markets.find(({ id }) => id === bet.market);
      const verdict = outcome === null ? 'refunded' : outcome === bet.outcome ? 'won' : 'lost';
      seen.add(`${kind}-${verdict}`);
      const rivals = bets.filter(({ market }) => market === bet.market);
      const pool = 20_000 + sum(rivals.map((each) => each.stake));
      const backing =
        JSON.parse(house)[outcome] +
        sum(rivals.map((each) => (each.outcome === outcome ? each.stake : 0)));
      const due = { won: (pool * bet.stake) / backing, lost: 0, refunded: bet.stake }[verdict];
      expect(Math.abs(bet.paid - due)).toBeLessThan(1);
    }

    const accounts = await db.selectFrom('accounts').selectAll().execute();
    const balances = Object.fromEntries(accounts.map(({ owner, balance }) => [owner, balance]));
    const winnings = sum(bets.map(({ paid, stake }) => paid - stake));
    const wallets = GUESTS.flatMap((name) => balances[name] ?? []);
    expect(bets.filter(({ paid }) => paid === null)).toEqual([]);
    expect((balances.house ?? 0) + winnings).toBe(0);
    expect(sum(wallets)).toBe(winnings - (balances.mint ?? 0));
    const prizes = await db
      .selectFrom('entries')
      .selectAll()
      .where('reason', '=', 'prize')
      .execute();
    const titles = markets.filter(({ kind, outcome }) => kind === 'champion' && outcome !== null);
    const bobs = prizes.filter(({ owner }) => owner === 'bob').map(({ amount }) => amount);
    expect(bobs).toEqual(titles.map(() => 800));
    expect(Math.min(...wallets)).toBeGreaterThanOrEqual(100);
    await db.destroy();
  });
  await fc.assert(property, { seed: 11, numRuns: 60 });

  const paths = 'ok late repeated oversized fractional not-positive no-bet';
  const ends = ['won', 'lost', 'refunded'].flatMap((end) => [`winner-${end}`, `champion-${end}`]);
  expect(seen).toEqual(new Set([...paths.split(' '), ...ends]));
});
