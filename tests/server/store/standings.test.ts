import { expect, test } from 'vitest';
import { loadCatalog } from '../../../server/content/catalog.ts';
import { historyCsv } from '../../../server/gateways/http/history-csv.ts';
import { castSpec } from '../../../shared/modes/casting.ts';
import { memoryStore } from '../../fixtures/memory-store.ts';
import { quickDuels, riggedDuel } from '../../fixtures/quick-duels.ts';
import { newSeries } from '../../fixtures/series.ts';
import { testRoom } from '../../fixtures/test-room.ts';

async function setUp(programme) {
  const { store, audit } = await memoryStore();
  const arena = await testRoom(store, programme);
  return {
    store,
    audit,
    arena,
    /** Plays the next match, with these bets on it. */
    round: async (...bets: [string, number, number][]) => {
      const { id } = arena.view().next;
      for (const bet of bets) expect(await arena.bet(...bet)).toBe('ok');
      await arena.clock.runUntil(() => arena.view().recent[0]?.id === id && arena.view().next);
    },
    board: (query = {}) =>
      store.leaderboard({ room: 'main', season: 1, from: 0, limit: 9, ...query }),
  };
}

const duelsWonBy = (...winners) => quickDuels(winners.map((winner) => riggedDuel(winner, 0.1)));

test('coins fed to a wallet from others earn it no more rank than fair odds would', async () => {
  const { store, round, board } = await setUp(duelsWonBy(0));
  await round(['ann', 0, 100], ['bob', 1, 1000], ['cat', 1, 1000]);
  expect((await store.walletOf({ room: 'main', guest: 'ann' })).balance).toBeGreaterThan(1110);
  const ranks = async (query?) =>
    (await board(query)).standings.map(({ rank, score }) => [rank, score]);
  expect(await ranks()).toEqual([
    [1, 100],
    [2, -1000],
    [2, -1000],
  ]);
  expect(await ranks({ from: 2 })).toEqual([[2, -1000]]);
  expect(await board({ limit: 1, guest: 'bob' })).toMatchObject({
    next: 1,
    own: { rank: 2, you: true },
  });

  await store.setMemberStatus({ room: 'main', guest: 'ann', status: 'banned' });
  expect(await ranks()).toEqual([
    [1, -1000],
    [1, -1000],
  ]);
  await store.setMemberStatus({ room: 'main', guest: 'ann', status: 'welcome' });
  expect(await ranks()).toHaveLength(3);
});

test('guests who go all in on every ball of a race gain one starting wallet at most', async () => {
  const spec = castSpec(loadCatalog(), 'heptagon', []);
  const offers = [{ kind: 'winner', chances: Array(20).fill(1 / 20) }];
  const { store, round, board } = await setUp(async () =>
    newSeries('lone', { fixture: { spec, offers } }),
  );
  const guests = Array.from({ length: 20 }, (_, ball) => `ball ${ball}`);
  for (const id of guests) await store.admitGuest({ id, name: id, secret: id });
  await round(...guests.map((guest, ball): [string, number, number] => [guest, ball, 1000]));
  const { standings } = await board({ limit: 20 });
  // Each counts as the 53 coins that would have won 1,000.
  expect(standings.map(({ score }) => score)).toEqual([1000, ...Array(19).fill(-53)]);
  const [{ name: guest }] = standings;
  expect((await store.walletOf({ room: 'main', guest })).balance).toBe(20_000);
});

test('a stake larger than a starting wallet counts as one, won or lost', async () => {
  const { round, board } = await setUp(duelsWonBy(0));
  await round(['ann', 0, 1000], ['bob', 1, 1000]);
  await round(['ann', 1, 2000]);
  expect((await board({ guest: 'ann' })).own).toMatchObject({ score: 0, bets: 2 });
});

test('a market that people can sway pays, and earns no rank', async () => {
  const offers = [{ kind: 'winner', chances: [0.5, 0.5], swayed: true }];
  const { store, round, board } = await setUp(async () =>
    newSeries('lone', { fixture: { spec: riggedDuel(0, 0.1), offers } }),
  );
  await round(['ann', 0, 1000], ['bob', 1, 1000]);
  expect((await store.walletOf({ room: 'main', guest: 'ann' })).balance).toBe(2000);
  expect((await board()).standings).toEqual([]);
});

test('a streak outlives a draw and ends at a loss; ratings and meetings follow the duels', async () => {
  const { store, round, board } = await setUp(duelsWonBy(0, null, 0, 1, 0));
  for (let i = 0; i < 5; i++) await round(['ann', 0, 10]);
  expect((await board()).standings).toMatchObject([{ bets: 4, wins: 3, streak: 1, bestStreak: 2 }]);

  const key = { room: 'main', guest: 'ann' };
  const first = await store.betHistory({ ...key, limit: 3 });
  const second = await store.betHistory({ ...key, limit: 3, before: first.next });
  const verdicts = [...first.bets, ...second.bets].map(({ verdict }) => verdict);
  expect([verdicts, second.next]).toEqual([['won', 'lost', 'won', 'refunded', 'won'], null]);
  expect(first.bets[0].coins).toBe((await store.walletOf(key)).balance);

  expect(await store.meetingsOf('fuse')).toEqual([
    { rival: 'stick', wins: 0, losses: 4, draws: 0 },
  ]);
  const { stick, fuse } = await store.weaponRecords(['stick', 'fuse']);
  // Elo with K = 24: 12, 11.2, 10.4 and 9.7 points.
  expect([stick.rating, fuse.rating]).toEqual([1543, 1457]);
});

test('coins of one season never reach the next', async () => {
  const { store, audit, arena, round, board } = await setUp(duelsWonBy(0));
  await round(['ann', 0, 1000], ['bob', 1, 1000]);
  await arena.bet('ann', 0, 1500);
  await store.startSeason('main');
  expect(await arena.bet('ann', 0, 1600)).toBe('old-season');
  await round();
  await round(['ann', 0, 1000], ['bob', 1, 999]);
  expect((await board({ season: 2 })).standings).toMatchObject([{ bets: 1 }, { score: -999 }]);
  expect(await arena.bet('ann', 0, 2001)).toBe('oversized');
  expect((await audit()).problems).toEqual([]);
});

test('an export keeps formulas, quotes and commas as text, and numbers as numbers', async () => {
  const spec = riggedDuel(0, 0.1);
  spec.fighters[0].name = '=HYPERLINK("a","b")';
  spec.fighters[1].name = '-שלום;@x';
  const offers = [{ kind: 'winner', chances: [0.5, 0.5] }];
  const { store, round } = await setUp(async () =>
    newSeries('lone', { fixture: { spec, offers } }),
  );
  await round(['ann', 0, 100]);
  await round(['ann', 1, 50]);
  const csv = (await Array.fromAsync(historyCsv(store, { room: 'main', guest: 'ann' }))).join('');
  expect(csv.split('\r\n')).toEqual([
    expect.stringMatching(/^\uFEFF"time","season"/),
    expect.stringContaining(`,"'-שלום;@x",0.5,50,0,-50,"lost",1049`),
    expect.stringContaining(`,"'=HYPERLINK(""a"",""b"")",0.5,100,199,99,"won",1099`),
    '',
  ]);
});
