import { expect, test } from 'vitest';
import { MOST_UNSEEN } from '../../../server/store/betting/unseen.ts';
import { quote } from '../../../shared/betting/pool.ts';
import { memoryStore } from '../../fixtures/memory-store.ts';
import { sturdyTeam } from '../../fixtures/quick-content.ts';
import { quickDuels, riggedDuel } from '../../fixtures/quick-duels.ts';
import { playlistRoom, testRoom } from '../../fixtures/test-room.ts';

const GUESTS = ['ann', 'bob', 'cat'];
const unseenBy = (store, guest) => store.unseenSettlements({ room: 'main', guest });
const payoutsIn = (settlements) => settlements.flatMap(({ payouts = [] }) => payouts);

async function duelRoom() {
  const fixture = await memoryStore();
  return { ...fixture, arena: await testRoom(fixture.store, quickDuels([riggedDuel(1)])) };
}

test('every winner is paid the figure that the slip showed for the final pools', async () => {
  const { arena, audit } = await duelRoom();
  const stakes = [97, 333, 501];
  for (const [i, guest] of GUESTS.entries()) await arena.bet(guest, 1, stakes[i]);
  await arena.reach('payout');
  const { pools } = arena.view().markets[0];
  const shown = stakes.map((stake) => quote(pools, { outcome: 1, stake }, { outcome: 1, stake }));
  expect(payoutsIn(arena.whispered).map(({ paid }) => paid)).toEqual(shown);
  expect((await audit()).problems).toEqual([]);
});

test('what is unseen is what was told, up to a limit, until the guest has seen it', async () => {
  const { arena, store } = await duelRoom();
  for (let round = 0; round < MOST_UNSEEN + 2; round++) {
    await arena.bet('ann', round % 2, 1 + round);
    await arena.reach('fight');
    await arena.reach('payout');
  }
  const unseen = await unseenBy(store, 'ann');
  expect(payoutsIn(unseen)).toEqual(payoutsIn(arena.whispered).slice(2));

  await arena.ask('ann', 'seen', { version: Number.MAX_SAFE_INTEGER });
  expect(await unseenBy(store, 'ann')).toEqual(unseen);
  await arena.ask('ann', 'seen', { version: unseen.at(-2).version });
  expect(await unseenBy(store, 'ann')).toEqual(unseen.slice(-1));
});

test('after a crash in the final, a bet on the champion is told who that is', async () => {
  const { arena, store, reopen } = await playlistRoom([{ mode: 'tournament' }]);
  const { entrants } = arena.view().series[0].board;
  await arena.bet('ann', 0, 100, 'champion');
  await arena.clock.runUntil(() => arena.view().current?.title === 'Tournament: Final');
  await reopen();

  const [final] = (await store.listMatches({ room: 'main', limit: 1 })).matches;
  const champion = final.lineup[final.winner].name;
  expect(payoutsIn(await unseenBy(store, 'ann'))).toMatchObject([
    {
      kind: 'champion',
      pick: entrants[0].name,
      happened: `${champion} is the champion`,
      verdict: champion === entrants[0].name ? 'won' : 'lost',
    },
  ]);
});

test('last coins on a champion who is out are topped up at once, and not those on one who is in', async () => {
  const { arena, walletOf, audit } = await playlistRoom([{ mode: 'tournament' }]);
  await arena.bet('ann', 0, 1000, 'champion');
  await arena.bet('bob', 1, 1000, 'champion');
  await arena.reach('payout');
  const [through] = arena.view().series[0].board.winners;
  const [stillIn, out] = [GUESTS[through], GUESTS[1 - through]];
  expect([(await walletOf(stillIn)).balance, (await walletOf(out)).balance]).toEqual([0, 100]);
  expect(arena.whispered.filter(({ topUp }) => topUp)).toMatchObject([{ guest: out, topUp: 100 }]);
  expect((await audit()).problems).toEqual([]);
});

test('a side bet that nobody won is refunded, and says why', async () => {
  const { arena } = await playlistRoom([{ mode: 'invasion', fighters: 1 }], sturdyTeam());
  await arena.bet('ann', 2, 100, 'waves');
  await arena.clock.runUntil(() => payoutsIn(arena.whispered).length > 0);
  expect(payoutsIn(arena.whispered)).toMatchObject([
    { pick: '2 waves', verdict: 'refunded', happened: 'All 5 cleared, which nobody backed' },
  ]);
});

test('a vote that has been decided is not held again after a crash', async () => {
  const { arena, reopen } = await playlistRoom([{ mode: 'invasion', fighters: 1 }], sturdyTeam());
  await arena.reach('vote');
  const { id, options } = arena.view().ballot;
  arena.polls.vote('ann', id, 2);
  await arena.clock.runUntil(() => arena.view().ballot.chosen === 2);
  const { ballot, next } = (await reopen()).view();
  expect(ballot).toBeUndefined();
  expect(next.lineup[0].fighters[0].items).toMatchObject([{ name: options[2].name }]);
});

test('a bet that a slow store takes only after the lock is refused, and costs nothing', async () => {
  const { arena, store, slowDown, audit } = await duelRoom();
  const slow = slowDown('takeSlip');
  const reply = arena.bet('ann', 1, 100);
  await arena.reach('fight');
  slow.goOn();
  expect(await reply).toBe('late');
  await arena.reach('payout');
  expect(await store.walletOf({ room: 'main', guest: 'ann' })).toMatchObject({ balance: 1000 });
  expect((await audit()).problems).toEqual([]);
});

test('a payout that waits for a slow store, which then fails, is made later and once', async () => {
  const { arena, store, slowDown, failing, audit } = await duelRoom();
  await arena.bet('ann', 1, 100);
  await arena.reach('fight');
  const slow = slowDown('finishMatch');
  const playing = arena.reach('payout');
  await slow.called;
  expect(await arena.bet('bob', 0, 50)).toBe('ok');
  failing.add('finishMatch');
  slow.goOn();
  await playing;
  expect(payoutsIn(arena.whispered)).toEqual([]);

  failing.clear();
  await arena.reach('fight');
  expect(payoutsIn(arena.whispered)).toMatchObject([{ paid: 199 }]);
  expect(payoutsIn(await unseenBy(store, 'ann'))).toHaveLength(1);
  expect((await audit()).problems).toEqual([]);
});
