import { expect, test, vi } from 'vitest';
import { BEAT_SECONDS, LEAD_SECONDS, SPARE_SECONDS } from '../../../server/room/feed.ts';
import { readReplay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { pack } from '../../../shared/track/packing.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { memoryStore } from '../../fixtures/memory-store.ts';
import { quickServices } from '../../fixtures/quick-content.ts';
import { quickDuel, quickDuels, riggedDuel } from '../../fixtures/quick-duels.ts';
import { testRoom, playlistRoom } from '../../fixtures/test-room.ts';

const sideOneWins = () => quickDuels([riggedDuel(1)]);
const kindOf = (message) => (message instanceof Uint8Array ? 'batch' : message.kind);
const balanceIn = async (store, guest) => (await store.walletOf({ room: 'main', guest })).balance;

async function setUp(programme = sideOneWins()) {
  const fixture = await memoryStore();
  return { ...fixture, arena: await testRoom(fixture.store, programme) };
}

test('a round goes from bets to a payout and a replay that verifies', async () => {
  const { arena, store, audit } = await setUp();
  const { id, commitment } = arena.view().next;
  await arena.bet('ann', 1, 500);
  await arena.bet('bob', 0, 200);
  await arena.reach('payout');

  const phases = arena.heard.filter((notice) => notice.secondsLeft !== undefined);
  expect(phases.slice(-4).map(({ phase }) => phase)).toEqual([
    'betting',
    'locked',
    'fight',
    'payout',
  ]);
  expect(arena.view().markets[0]).toMatchObject({ status: 'settled', pools: [10_200, 10_500] });
  expect(arena.view().recent).toMatchObject([{ id, winner: 1 }]);
  // 500 / 10,500 of a pool of 20,700 is 985.7, which is rounded down as on the slip.
  expect(arena.whispered.slice(-2)).toMatchObject([
    { guest: 'ann', wallet: { balance: 1485 }, payouts: [{ match: id, paid: 985 }] },
    { guest: 'bob', wallet: { balance: 800 }, payouts: [{ verdict: 'lost' }] },
  ]);

  const replay = readReplay(await store.replayOf(id));
  expect(replay.proof).toMatchObject({ commitment, root: arena.view().current.root });
  expect(verifyReplay(replay).ok).toBe(true);
  expect((await audit()).problems).toEqual([]);
});

test('a match is announced with the record of its weapons', async () => {
  const { arena } = await setUp();
  expect(arena.view().next.records).toEqual({});
  await arena.reach('payout');
  await arena.reach('fight');
  expect(arena.view().next.records).toEqual({
    stick: { wins: 1, losses: 0, rating: 1512, against: { wins: 1, losses: 0 } },
    fuse: { wins: 0, losses: 1, rating: 1488, against: { wins: 0, losses: 1 } },
  });
});

test('the next match takes bets during this one, which takes no more', async () => {
  const { arena } = await setUp();
  const market = arena.view().markets[0].id;
  await arena.reach('fight');
  const late = { guest: 'ann', id: 'late', market, bet: { outcome: 1, stake: 5, nonce: '' } };
  expect(await arena.bookmaker.take(late)).toBe('late');
  expect(await arena.bet('ann', 1, 5)).toBe('ok');
});

test('nothing that is told gives a fight away before its lock, or its seed before its end', async () => {
  const { arena, store } = await setUp(quickDuels());
  const { id } = arena.view().next;
  await arena.bet('ann', 0, 10);
  await arena.clock.runFor(1);
  const beforeLock = [...arena.heard, ...arena.feed.catchUp()].map(kindOf);
  expect(new Set(beforeLock)).toEqual(new Set(['announce', 'phase', 'pools', 'viewers']));
  await arena.reach('fight');
  expect(await store.replayOf(id)).toBeUndefined();
  expect((await store.listMatches({ limit: 9 })).matches).toEqual([]);

  await arena.reach('payout');
  const { seed, proof } = readReplay(await store.replayOf(id));
  const told = Buffer.from(pack([arena.heard, arena.whispered, arena.view()]));
  expect(told.includes(proof.commitment)).toBe(true);
  for (const hidden of [seed, proof.secret]) {
    expect(told.includes(hidden) || told.includes(hidden, 0, 'hex')).toBe(false);
  }
  const kinds = arena.heard.map(kindOf);
  expect(kinds.indexOf('lock')).toBeLessThan(kinds.indexOf('batch'));
});

test('whenever a viewer joins, they have the moment on show and a second more', async () => {
  const { arena, store } = await setUp(quickDuels([riggedDuel(0, 10)]));
  await arena.reach('fight');
  const joiners = [];
  while (arena.feed.showTime < 10) {
    const [, { keyframe, seconds }, ...batches] = arena.feed.catchUp();
    const playhead = new Playhead(keyframe);
    for (const batch of batches) playhead.append(batch);
    expect(seconds - playhead.start).toSatisfy((behind) => behind >= 0 && behind < 4);
    expect(playhead.end - seconds).toBeGreaterThan(SPARE_SECONDS + BEAT_SECONDS - 0.05);
    expect(playhead.end - seconds).toBeLessThan(LEAD_SECONDS + 0.05);
    joiners.push({ playhead, joinedAt: arena.heard.length });
    await arena.clock.step();
  }
  await arena.reach('payout');

  const places = (playhead) => {
    playhead.seek(11);
    return [...playhead.scene.entities.values()].map(({ id, x, y, hp }) => [id, x, y, hp]);
  };
  const stored = Playhead.of(readReplay(await store.replayOf(arena.view().current.id)).track);
  expect(joiners).toHaveLength(20);
  for (const { playhead, joinedAt } of joiners) {
    for (const message of arena.heard.slice(joinedAt)) {
      if (message instanceof Uint8Array) playhead.append(message);
    }
    expect(places(playhead)).toEqual(places(stored));
  }
});

test('a flurry of bets is one notice to the crowd', async () => {
  const { arena } = await setUp();
  await Promise.all([1, 2, 3, 4].map((stake) => arena.bet('ann', stake % 2, stake)));
  await arena.clock.runFor(1);
  const pools = arena.heard.filter(({ kind }) => kind === 'pools');
  expect(pools).toMatchObject([{ pools: [10_004, 10_000] }]);
});

test('a deserted room plays what was bet on, rests, and wakes for a viewer', async () => {
  const { arena } = await setUp();
  await arena.reach('fight');
  await arena.bet('ann', 1, 10);
  arena.presence.leaveAll();
  await arena.clock.runFor(100);
  expect(arena.view().recent).toHaveLength(2);
  expect(arena.feed.catchUp()).toEqual([{ kind: 'phase', phase: 'betting', secondsLeft: null }]);

  await arena.presence.join('ann');
  await arena.reach('payout');
  expect(arena.view().recent).toHaveLength(3);
});

test('a match that cannot be played is refunded, and the next one is fought', async () => {
  const broken = { ...quickDuel(), options: { sides: 99 } };
  const { arena, store } = await setUp(quickDuels([broken, riggedDuel(1)]));
  await arena.bet('ann', 1, 10);
  await arena.reach('payout');
  expect(arena.whispered.at(-1).payouts).toMatchObject([{ verdict: 'refunded' }]);
  expect(await balanceIn(store, 'ann')).toBe(1000);
  expect(arena.view().recent).toHaveLength(1);
});

test.each([
  ['announceMatch', 'unavailable', 1000],
  ['takeSlip', 'unavailable', 1000],
  ['lockMatch', 'ok', 1000],
  ['finishMatch', 'ok', 1099],
])('while %s fails the show goes on, and afterwards all is paid', async (name, reply, balance) => {
  const { store, failing, audit } = await memoryStore();
  failing.add(name).add('cancelMatch');
  const arena = await testRoom(store, sideOneWins());
  expect(await arena.bet('ann', 1, 100)).toBe(reply);
  await arena.clock.runUntil(() => arena.view().recent.length === 2);
  expect(await balanceIn(store, 'ann')).toBe(reply === 'ok' ? 900 : 1000);

  failing.clear();
  await arena.reach('fight');
  expect(await balanceIn(store, 'ann')).toBe(balance);
  expect(await arena.bet('bob', 1, 100)).toBe('ok');
  expect((await audit()).problems).toEqual([]);
});

test('a room that has emptied pays what it owes once the store is back', async () => {
  const { arena, store, failing } = await setUp();
  await arena.bet('ann', 1, 100);
  failing.add('finishMatch');
  await arena.reach('payout');
  arena.presence.leaveAll();
  await arena.clock.runFor(60);
  expect(await balanceIn(store, 'ann')).toBe(900);

  failing.clear();
  await arena.clock.runFor(10);
  expect(await balanceIn(store, 'ann')).toBe(1099);
  expect(arena.view().recent).toHaveLength(1);
});

test('a match that was called off while the store was down is refunded at shutdown', async () => {
  const { arena, store, failing } = await setUp(quickDuels([riggedDuel(1, 10)]));
  await arena.bet('ann', 1, 100);
  await arena.reach('fight');
  failing.add('cancelMatch');
  await arena.rounds.cancel();
  await arena.clock.runFor(1);

  failing.clear();
  await arena.close();
  expect(await balanceIn(store, 'ann')).toBe(1000);
});

test.each(['crash', 'shutdown'])(
  'after a %s the locked match is paid, the next refunded',
  async (end) => {
    const { arena, store } = await setUp(quickDuels([riggedDuel(1, 10)]));
    await arena.bet('ann', 1, 100);
    await arena.reach('fight');
    await arena.bet('ann', 0, 300);
    await (end === 'crash' ? testRoom(store, sideOneWins()) : arena.close());

    expect(await store.walletOf({ room: 'main', guest: 'ann' })).toMatchObject({
      balance: 1099,
      bets: [],
    });
    const replay = readReplay(await store.replayOf(arena.view().current.id));
    expect(verifyReplay(replay).ok).toBe(true);
  },
);

test('a match that locked under another engine is refunded', async () => {
  const { arena, store, db } = await setUp();
  await arena.bet('ann', 1, 100);
  await arena.reach('fight');
  await db.updateTable('matches').set({ engine: 0 }).execute();
  await testRoom(store, sideOneWins());
  expect(await balanceIn(store, 'ann')).toBe(1000);
});

test('the odds may take their time while a fight or its result is on show, and no longer', async () => {
  const services = {
    ...quickServices(),
    pace: { betSeconds: 2, lockSeconds: 2, payoutSeconds: 7 },
  };
  const forecast = vi.spyOn(services.odds, 'forecast');
  const { arena } = await playlistRoom([{ mode: 'duel' }], services);
  const [[, canWait]] = forecast.mock.calls;
  const answers = [canWait()];
  for (const step of [
    () => arena.reach('fight'),
    () => arena.reach('payout'),
    () => arena.clock.runFor(6),
    () => arena.reach('fight'),
    () => arena.rounds.cancel(),
  ]) {
    await step();
    answers.push(canWait());
  }
  expect(answers).toEqual([false, true, true, false, true, false]);
});
