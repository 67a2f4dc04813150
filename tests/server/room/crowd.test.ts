import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { playlistRoom } from '../../fixtures/test-room.ts';

const DUELS = [{ mode: 'duel' }];

async function anonymousViewer(arena) {
  const told = [];
  const send = (notices) => void told.push(...notices);
  await arena.join({ outlet: { broadcast() {} }, send, close() {} }, { invitation: null });
  return told;
}

test('a banned guest is not among the biggest bets, whether banned before the lock or after it', async () => {
  const { arena } = await playlistRoom(DUELS);
  const ban = (guest) => arena.host('setStatus', { guest, status: 'banned' });
  const namesIn = (notices) =>
    notices.findLast(({ kind }) => kind === 'big-bets')?.bets.map(({ name }) => name);
  for (const [i, guest] of ['ann', 'bob', 'cat'].entries()) await arena.bet(guest, 0, 300 - i);
  await ban('ann');
  await arena.clock.runUntil(() => namesIn(arena.heard));
  expect(namesIn(arena.heard)).toEqual(['bob', 'cat']);

  await ban('bob');
  expect(namesIn(await anonymousViewer(arena))).toBeUndefined();
  await arena.clock.runFor(1);
  expect(namesIn(arena.heard)).toEqual(['cat']);
  expect(namesIn(await anonymousViewer(arena))).toEqual(['cat']);
});

test('everyone who has yet to bet is told when the starting coins change', async () => {
  const { arena } = await playlistRoom(DUELS);
  const told = await anonymousViewer(arena);
  await arena.bet('ann', 0, 100);
  await arena.host('configure', { change: { startingCoins: 200 }, seen: {} });
  await setImmediate();
  const balanceIn = (notices) => notices.findLast(({ kind }) => kind === 'wallet')?.wallet.balance;
  const toldTo = (guest) => arena.whispered.filter((notice) => notice.guest === guest);
  expect([toldTo('ann'), toldTo('bob'), told].map(balanceIn)).toEqual([900, 200, 200]);
});
