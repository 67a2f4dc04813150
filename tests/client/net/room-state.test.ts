import { afterEach, expect, test, vi } from 'vitest';
import { RoomState } from '../../../client/net/room-state.ts';
import { NEW_WALLET } from '../../../shared/betting/market.ts';
import { memoryStore } from '../../fixtures/memory-store.ts';
import { quickDuels, riggedDuel } from '../../fixtures/quick-duels.ts';
import { testRoom } from '../../fixtures/test-room.ts';

afterEach(() => void vi.useRealTimers());

/** A page that hears a real room, in which its guest has 100 coins on the winner of a 4 s fight. */
async function watch() {
  const arena = await testRoom((await memoryStore()).store, quickDuels([riggedDuel(1, 4)]));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const page = new RoomState();
  page.hear({ kind: 'welcome', view: arena.view(), wallet: NEW_WALLET });
  arena.audience.tellGuest = (_, ...notices) => notices.forEach((notice) => page.hear(notice));
  arena.audience.tellAll = (message) =>
    message instanceof Uint8Array ? page.fight.value.append(message) : page.hear(message);
  await arena.bet('ann', 1, 100);
  const outcome = () => ({
    phase: page.phase.value,
    winner: page.ending.value?.winner,
    recent: page.recent.value.length,
    paid: page.settlements.ofResult.value[0]?.payouts[0].paid,
    balance: page.wallet.value.balance,
  });
  return { arena, page, outcome };
}

const undecided = { phase: 'fight', winner: undefined, recent: 0, paid: undefined, balance: 900 };
const decided = { phase: 'payout', winner: 1, recent: 1, paid: 199, balance: 1099 };

test('a welcome without a wallet leaves it out of reach, until one is told', async () => {
  const { arena, page } = await watch();
  expect(page.walletOutOfReach.value).toBe(false);
  page.hear({ kind: 'welcome', view: arena.view() });
  expect([page.walletOutOfReach.value, page.wallet.value.bets]).toEqual([true, []]);
  await arena.bet('ann', 1, 30);
  expect([page.walletOutOfReach.value, page.wallet.value.balance]).toEqual([false, 970]);
});

test('result, payout and balance wait until the playhead reaches the knockout', async () => {
  const { arena, page, outcome } = await watch();
  await arena.reach('payout');
  page.fight.value.playhead.advance(3.9);
  vi.advanceTimersByTime(500);
  expect(outcome()).toEqual(undecided);

  page.fight.value.playhead.advance(4.1);
  vi.advanceTimersByTime(100);
  expect(outcome()).toEqual(decided);
  expect(page.phaseEndsAt.value - performance.now()).toBe(400);
});

test('a playhead that stands still does not hold them back for ever', async () => {
  const { arena, outcome } = await watch();
  await arena.reach('payout');
  vi.advanceTimersByTime(4100);
  expect(outcome()).toEqual(decided);
});

test('the countdown and the show run on the local clock', async () => {
  const { arena, page } = await watch();
  await arena.reach('locked');
  const after = (ms) => {
    vi.advanceTimersByTime(ms);
    return [page.countdown.value, page.fight.value.showTime()];
  };
  expect([after(0), after(1010), after(1490)]).toEqual([
    [2, 0],
    [1, 0],
    [0, 0.5],
  ]);
});

test('a show clock that was set late is put right by the batches', async () => {
  const { arena, page } = await watch();
  await arena.reach('fight');
  await arena.clock.runFor(3);
  expect(page.fight.value.showTime()).toBeCloseTo(arena.feed.showTime, 1);
});

test('an older copy of the wallet never replaces a newer one', async () => {
  const { page } = await watch();
  page.hear({ kind: 'wallet', wallet: NEW_WALLET, payouts: [] });
  expect(page.wallet.value.balance).toBe(900);
});

test('no name stays on show after a mute, or after a time in which the page could not hear of a ban', async () => {
  const { arena, page } = await watch();
  const { newcomer, bigWin, bans } = page.crowd;
  page.hear({ kind: 'joined', fighter: { name: 'Rude', face: '🐸', badge: 'rude' } });
  page.hear({ kind: 'unsay', guest: 'rude' });
  expect(newcomer.value).toBeUndefined();
  page.hear({ kind: 'big-win', name: 'Rude', coins: 5 });
  page.hear({ kind: 'welcome', view: arena.view() });
  expect([bigWin.value, bans.value]).toEqual([undefined, 1]);
});
