import { expect, onTestFinished, test, vi } from 'vitest';
import { badgeOf } from '../../../server/guests/badge.ts';
import { playlistRoom } from '../../fixtures/test-room.ts';

const GUESTS = ['ann', 'bob', 'cat'];
const namesUpNext = (arena) => arena.view().next.lineup.map(({ name }) => name);
const entryOf = (arena, guest) =>
  arena.whispered.findLast((notice) => notice.guest === guest && notice.kind === 'entry').entry;

async function moveOn(arena) {
  await arena.rounds.cancel();
  await arena.clock.runUntil(() => arena.view().next);
}

/** Plays the match that is up next, and gives the names of its winner and its loser. */
async function playDuel(arena) {
  const [{ id }, names] = [arena.view().next, namesUpNext(arena)];
  await arena.clock.runUntil(() => arena.view().recent[0]?.id === id && arena.view().next);
  return arena.view().recent[0].winner === 0 ? names : names.toReversed();
}

test('a fighter stays entered, match after match and through a crash, until it leaves', async () => {
  const room = await playlistRoom([{ mode: 'royale', fighters: 3 }]);
  await room.arena.enter('ann', { weapon: 'bow' });
  await room.arena.enter('bob');
  await room.arena.ask('bob', 'leave', {});
  for (let i = 0; i < 2; i++) {
    await moveOn(room.arena);
    expect(namesUpNext(room.arena)).toContain('ann');
  }
  await room.arena.clock.runFor(1);

  const arena = await room.reopen();
  await moveOn(arena);
  expect(arena.view().next.lineup[0].fighters[0]).toMatchObject({
    name: 'ann',
    weapon: { id: 'bow' },
  });
  expect(namesUpNext(arena)).not.toContain('bob');
});

test('when more wait than a match takes they go in turn, and each is told rightly when that is', async () => {
  const { arena, store } = await playlistRoom([{ mode: 'heptagon' }, { mode: 'tournament' }]);
  const guests = Array.from({ length: 10 }, (_, i) => `guest${i}x`);
  for (const guest of guests) {
    await store.admitGuest({ id: guest, name: guest, secret: `${guest}'s` });
    await arena.presence.join(guest);
    await arena.enter(guest);
  }
  await arena.clock.runFor(0.5);
  const dues = guests.map((guest) => entryOf(arena, guest).due);
  expect(dues).toEqual(guests.map((_, i) => ({ title: 'Tournament', after: i < 8 ? 1 : 3 })));

  const fields = [];
  for (let event = 1; event <= 3; event++) {
    await moveOn(arena);
    fields.push(
      arena
        .view()
        .series[0]?.board.entrants.map(({ name }) => name)
        .toSorted(),
    );
  }
  expect(fields).toEqual([
    guests.slice(0, 8),
    undefined,
    [...guests.slice(0, 6), ...guests.slice(8)],
  ]);
});

test('staged matches outlast a crash until they lock, and are then played only once', async () => {
  const room = await playlistRoom([{ mode: 'duel' }]);
  const stage = (mode) => room.arena.host('stage', { entry: { mode }, cast: [] });
  await stage('royale');
  await room.arena.host('unstage', (await stage('rally')).answer);
  await stage('tournament');
  await moveOn(room.arena);
  expect(room.arena.view().next.mode).toBe('royale');

  let arena = await room.reopen();
  expect(arena.view().next.mode).toBe('royale');
  await arena.clock.runUntil(() => arena.view().next?.title.startsWith('Tournament'));
  arena = await room.reopen();
  expect([arena.view().next.title, arena.scheduler.stagedMatches]).toEqual([
    expect.stringContaining('Tournament'),
    [],
  ]);
  await moveOn(arena);
  expect((await room.reopen()).view().next.title).toBe('Duel');
});

test('the holder of the belt, here or not, meets the best challenger who did not just lose', async () => {
  const { arena, store } = await playlistRoom([{ mode: 'duel', belt: true }, { mode: 'royale' }]);
  expect(arena.view().next.title).toBe('Duel');
  await arena.host('configure', {
    change: {
      playlist: [
        { mode: 'duel', belt: true },
        { mode: 'duel', belt: true },
      ],
    },
    seen: {},
  });
  for (const guest of GUESTS) arena.queue.enter(guest, { line: 'ring', name: guest, face: '🐸' });
  await moveOn(arena);
  expect(arena.view().next.title).toBe('Belt fight');

  const [holder] = await playDuel(arena);
  expect((await store.beltOf('main')).belt).toMatchObject({ name: holder, defences: 0 });
  expect(namesUpNext(arena)).toEqual([holder, 'cat']);
  arena.presence.leave(holder);
  await moveOn(arena);
  expect(arena.view().next.lineup[0].fighters[0].look.badge).toBe(badgeOf(holder));
  const [winner] = await playDuel(arena);
  expect((await store.beltOf('main')).belt).toMatchObject({
    name: winner,
    defences: Number(winner === holder),
  });
});

test('a season on a schedule ends between matches, and the next keeps to the schedule', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-01T20:00Z') });
  onTestFinished(() => vi.useRealTimers());
  const { arena, store, walletOf, audit } = await playlistRoom([{ mode: 'royale', fighters: 3 }]);
  await arena.host('configure', { change: { seasonDays: 7 }, seen: {} });
  for (const guest of GUESTS) await arena.enter(guest);
  await moveOn(arena);
  await arena.bet('ann', 0, 100);

  vi.setSystemTime(new Date('2027-01-16T09:00Z'));
  await arena.clock.runUntil(() => arena.crowd.record.season === 2);
  expect(new Date(arena.crowd.record.seasonEndsAt)).toEqual(new Date('2027-01-22T20:00Z'));
  const [{ podium, bettor }] = await store.pastSeasons({ room: 'main', seasons: [1] });
  expect([podium.map(({ points }) => points), bettor.name]).toEqual([[100, 55, 10], 'ann']);
  expect((await walletOf('ann')).balance).toBe(1000);
  await arena.reach('payout');
  expect([arena.crowd.record.season, (await audit()).problems]).toEqual([2, []]);
});

test.for([
  [{ mode: 'tournament', fighters: 4 }, null, 3],
  [{ mode: 'heptagon' }, null, 1],
  [{ mode: 'tournament', fighters: 4 }, 0, 3],
  // The next has been announced already, and locks at once.
  [{ mode: 'duel' }, 0, 2],
])(
  'a season ends after the %o that is under way, with %s seconds to bet',
  async ([entry, betSeconds, matches]) => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-01T20:00Z') });
    onTestFinished(() => vi.useRealTimers());
    const { arena } = await playlistRoom([entry]);
    await arena.host('configure', { change: { seasonDays: 7, betSeconds }, seen: {} });
    await arena.reach('fight');
    const { series } = arena.view().current;

    vi.setSystemTime(new Date('2027-01-09T09:00Z'));
    await arena.clock.runUntil(() => arena.crowd.record.season === 2);
    const calledOff = arena.heard
      .filter(({ kind }) => kind === 'abandon')
      .map((each) => each.series);
    const fought = arena.heard.filter(({ kind }) => kind === 'result');
    expect(calledOff).not.toContain(series);
    expect(fought).toHaveLength(matches);
  },
);

test('a season that is due waits for a turn that was called, and stops no show while the store is down', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-01T20:00Z') });
  onTestFinished(() => vi.useRealTimers());
  const { arena, failing } = await playlistRoom([{ mode: 'royale', fighters: 3 }]);
  await arena.host('configure', { change: { seasonDays: 7 }, seen: {} });
  await arena.enter('ann');
  await arena.reach('fight');
  await arena.clock.runUntil(() => arena.view().next);
  expect(namesUpNext(arena)).toContain('ann');

  vi.setSystemTime(new Date('2027-01-09T09:00Z'));
  failing.add('startSeasonIfDue');
  const heard = (wanted) => arena.heard.filter(({ kind }) => kind === wanted);
  await arena.clock.runUntil(() => heard('result').length === 4);
  failing.clear();
  await arena.clock.runUntil(() => arena.crowd.record.season === 2 && arena.view().next);
  expect(heard('cancel')).toEqual([]);
});

test('a fighter that was entered with the word filter off is turned away when that is switched on', async () => {
  const { arena } = await playlistRoom([{ mode: 'royale' }]);
  await arena.host('configure', { change: { wordFilter: false }, seen: {} });
  await Promise.all([arena.enter('ann', { name: 'sh1thead' }), arena.enter('bob')]);
  await arena.host('configure', { change: { wordFilter: true }, seen: {} });
  expect(arena.queue.waiting('ring')).toMatchObject([{ name: 'bob' }]);
});
