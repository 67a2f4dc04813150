import { expect, test } from 'vitest';
import { badgeOf } from '../../../server/guests/badge.ts';
import { DAILY_PURSE_COINS } from '../../../server/store/betting/prizes.ts';
import { tournament } from '../../../shared/modes/tournament/series.ts';
import { readReplay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { sturdyTeam } from '../../fixtures/quick-content.ts';
import { betsIn } from '../../fixtures/stored-bets.ts';
import { playlistRoom } from '../../fixtures/test-room.ts';

const GUESTS = ['ann', 'bob', 'cat'];
const isOver = (arena) => () => arena.view().series.find(({ over }) => over);
const prizesIn = (db) => db.selectFrom('prizes').selectAll().orderBy('coins', 'desc').execute();
const noticesOf = (arena, wanted) => arena.heard.filter(({ kind }) => kind === wanted);

/** All three guests enter, and the room moves on to the match that they are called for. */
async function enterAll(arena) {
  for (const name of GUESTS) arena.queue.enter(name, { line: 'ring', name, face: '🐸' });
  await arena.rounds.cancel();
  await arena.clock.runUntil(() => arena.view().next);
}

test('a tournament outlives a shutdown and a crash, and pays for its champion once', async () => {
  const room = await playlistRoom([{ mode: 'tournament', fighters: 5 }]);
  const { db, store, audit, reopen, walletOf } = room;
  let { arena } = room;
  await enterAll(arena);
  const [{ id, board }] = arena.view().series;
  await arena.bet('ann', 0, 100, 'champion');
  await arena.bet('bob', 4, 200, 'champion');
  const { id: market, pools: house } = arena.view().markets[1];

  await arena.reach('fight');
  await arena.close();
  arena = await reopen();
  expect(arena.view().series).toMatchObject([{ id, board: { entrants: board.entrants } }]);
  expect(arena.view().series[0].board.winners).toHaveLength(1);
  expect(arena.view().markets[0]).toMatchObject({
    id: market,
    status: 'locked',
    outcomes: board.entrants,
    pools: house.with(0, house[0] + 100).with(4, house[4] + 200),
  });
  expect(await arena.bookmaker.take({ guest: 'ann', id: 'late', market })).toBe('late');

  await arena.reach('payout');
  arena = await reopen();
  await arena.clock.runUntil(isOver(arena));
  const { winners } = arena.view().series[0].board;
  const champion = winners.at(-1);
  await reopen();

  const played = (await store.listMatches({ room: 'main', limit: 9 })).matches;
  expect([played.length, winners.length]).toEqual([4, 4]);
  for (const match of played) {
    expect(verifyReplay(readReplay(await store.replayOf(match.id))).ok).toBe(true);
  }
  const bets = await betsIn(db);
  expect(bets.map(({ paid }) => paid > 0)).toEqual(bets.map(({ outcome }) => outcome === champion));
  expect((await walletOf('ann')).bets).toEqual([]);

  // Any two of five may reach the final, so the prizes due are read from it.
  const final = played.find(({ id: match }) => match === arena.view().current.id);
  const due = final.lineup
    .map(({ name }) => ({ guest: name, coins: name === board.entrants[champion].name ? 800 : 300 }))
    .filter(({ guest }) => GUESTS.includes(guest));
  expect(await prizesIn(db)).toMatchObject(due.toSorted((a, b) => b.coins - a.coins));
  expect((await audit()).problems).toEqual([]);
});

test('a drawn tie goes to whoever the match placed first, and the final pays both', () => {
  const fighters = ['a', 'b', 'c', 'd'].map((badge) => ({ badge }));
  const state = { fighters, owners: { b: 'bob', c: 'cat' }, winners: [1, 2] };
  expect(tournament.after(state, { winner: null, placings: [1, 0] }).end).toMatchObject({
    outcome: 2,
    prizes: [
      { guest: 'cat', coins: 800 },
      { guest: 'bob', coins: 300 },
    ],
  });
});

test('a champion market that had not locked is refunded at a restart, and opens again', async () => {
  const { arena, reopen, walletOf } = await playlistRoom([{ mode: 'tournament' }]);
  await arena.bet('ann', 2, 100, 'champion');
  const again = await reopen();
  expect(await walletOf('ann')).toMatchObject({ balance: 1000, bets: [] });
  expect(again.view().series).toEqual(arena.view().series);
  expect(await again.bet('ann', 2, 100, 'champion')).toBe('ok');
});

test.each(['the host cancels it', 'the store loses one of its matches'])(
  'a series is refunded when %s',
  async (cause) => {
    const { arena, walletOf, failing, audit, reopen } = await playlistRoom([
      { mode: 'tournament' },
    ]);
    const [{ id }] = arena.view().series;
    await arena.bet('ann', 2, 100, 'champion');
    await arena.reach('payout');
    await arena.clock.runUntil(() => arena.view().next);
    await arena.bet('ann', 1, 50);
    if (cause.includes('store')) failing.add('lockMatch');
    await arena.reach('fight');
    failing.clear();
    if (cause.includes('host')) await arena.rounds.cancel();
    await arena.clock.runUntil(() => arena.view().next);

    expect(await walletOf('ann')).toMatchObject({ balance: 1000, bets: [] });
    expect(arena.view().markets.map(({ series }) => series)).not.toContain(id);
    expect((await reopen()).view().series).toEqual(arena.view().series);
    expect(arena.view().series[0].id).not.toBe(id);
    expect((await audit()).problems).toEqual([]);
  },
);

test('an invasion arms its team by vote, and only viewers stake on how far it gets', async () => {
  const room = await playlistRoom([{ mode: 'invasion' }], sturdyTeam());
  const { db, audit, reopen, walletOf } = room;
  let { arena } = room;
  await enterAll(arena);
  expect(arena.view().markets[1]).toMatchObject({ kind: 'waves', pools: [0, 0, 0, 0, 0, 0] });
  await arena.bet('ann', 5, 100, 'waves');
  await arena.bet('bob', 1, 40, 'waves');

  await arena.reach('vote');
  const { options } = arena.view().ballot;
  arena = await reopen();
  const { id, options: offeredAgain } = arena.view().ballot;
  expect([options.length, offeredAgain]).toEqual([3, options]);
  for (let i = 0; i < 500; i++) arena.polls.vote('ann', id, i % 3);
  const replies = [
    ['bob', 2],
    ['cat', 2],
    ['cat', 3],
  ].map(([guest, option]) => arena.polls.vote(guest, id, option));
  expect(replies).toEqual(['ok', 'ok', 'no-outcome']);
  await arena.reach('betting');
  expect(noticesOf(arena, 'votes')).toEqual([
    { kind: 'votes', votes: [0, 1, 2] },
    { kind: 'votes', votes: [0, 1, 2], chosen: 2 },
  ]);
  expect(arena.polls.vote('ann', id, 0)).toBe('vote-closed');
  const { fighters } = arena.view().next.lineup[0];
  expect(fighters.map(({ items }) => items[0].name)).toEqual(Array(3).fill(options[2].name));

  // Nobody votes again, and nobody is waited for.
  await arena.clock.runUntil(isOver(arena));
  expect(noticesOf(arena, 'ballot')).toHaveLength(4);
  expect(arena.view().series[0].board.cleared).toBe(5);
  const wallets = await Promise.all(GUESTS.map(walletOf));
  expect(wallets.map(({ balance }) => balance)).toEqual([1340, 1260, 1300]);
  expect(await prizesIn(db)).toHaveLength(3);
  expect((await audit()).problems).toEqual([]);
});

test('the wave that a vote is leading to is played for its chances while the vote is open', async () => {
  const services = sturdyTeam();
  const asked = [];
  const forecast = (spec) => (asked.push(spec), services.odds.forecast(spec));
  const odds = { ...services.odds, forecast };
  const { arena } = await playlistRoom([{ mode: 'invasion' }], { ...services, odds });
  await arena.reach('vote');
  const option = (arena.polls.leader() + 1) % 3;
  const { id, options } = arena.view().ballot;
  await arena.clock.runUntil(() => asked.length === 2);
  arena.polls.vote('ann', id, option);
  await arena.clock.runUntil(() => asked.length === 3);
  expect(arena.view().ballot.chosen).toBeUndefined();

  await arena.reach('betting');
  expect(arena.view().next.lineup[0].fighters[0].items[0].name).toBe(options[option].name);
  expect(asked.map(({ options: { wave } }) => wave)).toEqual([1, 2, 2, 2]);
  expect(asked[3]).toEqual(asked[2]);
});

test('a pool with no house in it is refunded if nobody backed the winner', async () => {
  const { arena, walletOf } = await playlistRoom([{ mode: 'invasion', fighters: 1 }], sturdyTeam());
  await arena.bet('ann', 0, 100, 'waves');
  await arena.clock.runUntil(isOver(arena));
  expect(arena.whispered.at(-1).payouts).toMatchObject([{ verdict: 'refunded' }]);
  expect((await walletOf('ann')).balance).toBe(1000);
});

test('a royale that is cut short by a crash pays its prize once', async () => {
  const { arena, reopen, db, store, walletOf } = await playlistRoom([
    { mode: 'royale', fighters: 3 },
  ]);
  await enterAll(arena);
  await arena.reach('fight');
  await reopen();
  // The old room wakes up and tries to settle it as well.
  await arena.reach('payout');

  const { result, spec } = readReplay(await store.replayOf(arena.view().current.id));
  const { name: guest, badge } = spec.fighters[result.placings[0]];
  expect(badge).toBe(badgeOf(guest));
  expect(await prizesIn(db)).toMatchObject([{ guest, coins: 500 }]);
  expect((await walletOf(guest)).balance).toBe(1500);
});

test("a guest's prizes stop at their day's purse, which nobody else can spend", async () => {
  const { arena, db, audit } = await playlistRoom([{ mode: 'royale', fighters: 3 }]);
  const earlier = [...GUESTS, 'somebody'].map((guest) => ({ guest, room: 'main' }));
  await db
    .insertInto('prizes')
    .values(
      earlier.flatMap((key) => [
        { ...key, series: 'today', coins: DAILY_PURSE_COINS - 120, at: Date.now() },
        { ...key, series: 'last week', coins: DAILY_PURSE_COINS, at: Date.now() - 6e8 },
      ]),
    )
    .execute();
  // One more than there are guests, so that somebody wins twice.
  for (let round = 0; round <= GUESTS.length; round++) {
    await enterAll(arena);
    await arena.reach('fight');
    await arena.reach('payout');
  }
  const won = arena.whispered.filter(({ prize }) => prize);
  const isFirst = (guest, i) => won.findIndex((each) => each.guest === guest) === i;
  expect(won).toHaveLength(GUESTS.length + 1);
  expect(won.map(({ prize }) => prize.coins)).toEqual(
    won.map(({ guest }, i) => (isFirst(guest, i) ? 120 : 0)),
  );
  expect((await audit()).problems).toEqual([]);
});

test('a room that closes for good refunds its series', async () => {
  const { arena, store, walletOf } = await playlistRoom([{ mode: 'tournament' }]);
  await arena.bet('ann', 2, 100, 'champion');
  await arena.reach('payout');
  await arena.close();
  await store.closeRoom({ room: 'main' });
  expect(await walletOf('ann')).toMatchObject({ balance: 1000, bets: [] });
});

test('cancelling a series in mid-fight spares the match that the host has staged', async () => {
  const { arena } = await playlistRoom([{ mode: 'tournament' }]);
  await arena.reach('fight');
  await arena.scheduler.stage({ mode: 'duel' }, [{ name: 'Ann' }, { name: 'Bob' }]);
  await arena.rounds.cancel();
  await arena.clock.runUntil(() => arena.view().next);
  expect(arena.view().next.lineup.map(({ name }) => name)).toEqual(['Ann', 'Bob']);
});
