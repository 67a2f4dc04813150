import { expect, test } from 'vitest';
import { badgeOf } from '../../../server/guests/badge.ts';
import { readReplay } from '../../../shared/replay/replay-file.ts';
import { withDash } from '../../fixtures/layouts.ts';
import { quickServices } from '../../fixtures/quick-content.ts';
import { playlistRoom } from '../../fixtures/test-room.ts';

const services = await withDash(quickServices());
const partyIn = (arena) => arena.view().series.find(({ board }) => board.kind === 'party')?.board;
const reachStage = (arena, stage: string) =>
  arena.clock.runUntil(() => partyIn(arena)?.stage === stage);
const offerTo = (arena, guest) =>
  arena.whispered.findLast((notice) => notice.guest === guest && notice.kind === 'offer')?.offer;
const fightersUpNext = (arena) => arena.view().next.lineup.flatMap(({ fighters }) => fighters);

async function partyRoom(rounds: number, guests = ['ann', 'bob', 'cat']) {
  const room = await playlistRoom([{ mode: 'duel' }], services);
  const { arena } = room;
  await arena.host('openParty', { length: { rounds } });
  for (const guest of guests) expect(await arena.enter(guest)).toBe('ok');
  await arena.clock.runFor(1);
  return room;
}

test('a lobby refunds what was announced, shows who is here, and needs two to start', async () => {
  const { arena, walletOf } = await playlistRoom([{ mode: 'duel' }], services);
  await arena.bet('ann', 0, 100);
  expect(await arena.host('startParty')).toEqual({ refusal: 'No lobby is open.' });
  await arena.host('openParty', { length: { rounds: 1 } });
  await arena.enter('ann');
  await arena.enter('bob');
  arena.presence.leave('bob');
  await arena.clock.runFor(60);
  expect(arena.view()).toMatchObject({ next: undefined, recent: [], lobby: [{ name: 'ann' }] });
  expect(await walletOf('ann')).toMatchObject({ balance: 1000, bets: [] });
  expect((await arena.host('startParty')).refusal).toContain('needs 2 players');

  await arena.presence.join('bob');
  const pressedTwice = await Promise.all([arena.host('startParty'), arena.host('startParty')]);
  expect(pressedTwice.filter(({ refusal }) => refusal)).toHaveLength(1);
  expect((await arena.host('openParty', { length: { rounds: 1 } })).refusal).toContain('under way');
});

test('a pick is carried into later fights, luck picks for the absent, and a latecomer joins at the next round', async () => {
  const { arena, store } = await partyRoom(3, ['ann', 'bob']);
  await arena.host('startParty');
  await arena.reach('fight');
  await arena.enter('cat');
  arena.presence.leave('bob');
  await arena.clock.runUntil(() => offerTo(arena, 'ann'));
  expect(await arena.ask('cat', 'pick', { round: 1, option: 0 })).toBe('pick-closed');
  expect(await arena.ask('ann', 'pick', { round: 1, option: 4 })).toBe('no-outcome');
  expect(await arena.ask('ann', 'pick', { round: 1, option: 3 })).toBe('ok');
  const { options, picked } = offerTo(arena, 'ann');
  await arena.clock.runUntil(() => arena.view().next);
  expect(await arena.ask('ann', 'pick', { round: 1, option: 0 })).toBe('pick-closed');
  expect(
    fightersUpNext(arena)
      .map(({ name }) => name)
      .toSorted(),
  ).toEqual(['ann', 'bob', 'cat']);

  await arena.clock.runUntil(() => arena.view().next?.title.startsWith('Final'));
  const { id } = arena.view().next;
  await reachStage(arena, 'podium');
  const { fighters, content } = readReplay(await store.replayOf(id)).spec;
  const [ann, bob] = ['ann', 'bob'].map((name) => fighters.find((each) => each.name === name));
  expect(options[picked].name).toContain(
    `New weapon: ${content.weapons.find((each) => each.id === ann.weapon).name}`,
  );
  expect(bob.items.length).toBeGreaterThanOrEqual(2);
});

test('a party outlasts a crash at each stage and a match that is called off, and its podium stays until the host goes on', async () => {
  const room = await partyRoom(2);
  let arena = await room.reopen();
  await arena.clock.runFor(1);
  expect(arena.view().lobby).toHaveLength(3);
  await arena.host('startParty');
  await arena.reach('fight');
  await arena.host('cancel');
  await arena.clock.runUntil(() => arena.view().next);
  expect(arena.view().next.title).toBe('Round 1: Royale');

  await arena.reach('fight');
  arena = await room.reopen();
  expect(partyIn(arena).standings.map(({ total }) => total)).toEqual([100, 55, 10]);
  await arena.clock.runUntil(() => offerTo(arena, 'ann'));
  const offer = offerTo(arena, 'ann');
  arena = await room.reopen();
  await arena.clock.runUntil(() => offerTo(arena, 'ann'));
  expect(offerTo(arena, 'ann')).toEqual(offer);

  await reachStage(arena, 'podium');
  const podium = partyIn(arena);
  arena = await room.reopen();
  await arena.clock.runFor(600);
  expect(partyIn(arena)).toEqual(podium);
  const career = await room.store.careerOf({
    room: 'main',
    season: 1,
    badge: podium.standings[0].badge,
  });
  expect(career.titles).toEqual({ party: 1 });

  await arena.host('endParty');
  await arena.clock.runUntil(() => arena.view().next);
  expect(partyIn(arena)).toBeUndefined();
  expect((await room.reopen()).view().next.mode).toBe('duel');
  expect((await room.audit()).problems).toEqual([]);
});

test('a round that the store could not follow is played again', async () => {
  const { arena, failing } = await partyRoom(2);
  failing.add('announceMatch');
  await arena.host('startParty');
  await arena.reach('payout');
  failing.clear();
  await reachStage(arena, 'pick');
  expect(partyIn(arena).standings.map(({ total }) => total)).toEqual([100, 55, 10]);
});

test('in a classroom nobody is shown before the host approves, even one who had entered already, and a ban ends their party', async () => {
  const { arena } = await playlistRoom([{ mode: 'royale' }], services);
  await arena.enter('ann');
  await arena.host('openParty', { length: { rounds: 3 }, preset: 'classroom' });
  await Promise.all([arena.enter('bob'), arena.enter('cat')]);
  await arena.clock.runFor(1);
  expect(arena.view().lobby ?? []).toEqual([]);
  expect(await arena.ask('ann', 'say', { text: 'hi' })).toBe('chat-off');

  for (const guest of ['ann', 'bob', 'cat'])
    await arena.host('approve', { guest, name: guest, face: '🐸' });
  await arena.host('startParty');
  await reachStage(arena, 'pick');
  await arena.host('setStatus', { guest: 'cat', status: 'banned' });
  expect(JSON.stringify(partyIn(arena))).not.toContain('"cat"');
  await arena.clock.runUntil(() => arena.view().next);
  expect(partyIn(arena).standings.map(({ badge }) => badge)).not.toContain(badgeOf('cat'));
});

test('a party of so many minutes counts neither its lobby nor a pause', async () => {
  const { arena } = await partyRoom(1);
  await arena.host('openParty', { length: { minutes: 5 } });
  await arena.clock.runFor(400);
  await arena.host('startParty');
  await arena.host('configure', { change: { paused: true }, seen: {} });
  await arena.clock.runFor(400);
  await arena.host('configure', { change: { paused: false }, seen: {} });
  const start = arena.clock.now();
  await arena.clock.runUntil(() => partyIn(arena).final);
  // The timetable leaves room for a final of the usual length, which these quick fighters do not need.
  expect(arena.clock.now() - start).toSatisfy((seconds) => seconds > 200 && seconds < 300);
});

test('a player whose new name waits for approval plays on under the old one', async () => {
  const { arena } = await partyRoom(2);
  await arena.host('startParty');
  await reachStage(arena, 'pick');
  await arena.host('configure', { change: { approveEntrants: true }, seen: {} });
  await arena.enter('ann', { name: 'Unseen' });
  await reachStage(arena, 'podium');
  expect(
    partyIn(arena)
      .standings.map(({ name }) => name)
      .toSorted(),
  ).toEqual(['ann', 'bob', 'cat']);
});

test('a party of one waits for a second, and a banned champion gives way', async () => {
  const { arena } = await partyRoom(2, ['ann', 'bob']);
  await arena.host('startParty');
  await reachStage(arena, 'pick');
  await arena.ask('bob', 'leave', {});
  await arena.clock.runFor(60);
  expect(partyIn(arena)).toMatchObject({ stage: 'pick', rounds: { length: 1 } });
  await arena.enter('cat');
  await reachStage(arena, 'podium');

  const [champion, second] = partyIn(arena).standings;
  await arena.host('setStatus', { guest: champion.name, status: 'banned' });
  await arena.clock.runFor(1);
  expect(partyIn(arena).standings).toEqual([{ ...second, rank: 1 }]);
});

test('a party that the store did not hear the end of does not come back beside the next', async () => {
  const { arena, failing, reopen } = await partyRoom(2);
  failing.add('abandonAndUnstage');
  await arena.host('endParty');
  await arena.host('openParty', { length: { rounds: 5 } });
  failing.clear();
  const again = await reopen();
  expect(partyIn(again).length).toEqual({ rounds: 5 });
  await again.host('endParty');
  await again.clock.runUntil(() => again.view().next);
});

test.for(['ann', 'bob', 'cat'])(
  'when the others are banned in the final, the title goes to %s',
  async (last) => {
    const { arena, db } = await partyRoom(1);
    await arena.host('startParty');
    await arena.reach('fight');
    for (const guest of ['ann', 'bob', 'cat'].filter((each) => each !== last))
      await arena.host('setStatus', { guest, status: 'banned' });
    await reachStage(arena, 'podium');
    expect(await db.selectFrom('titles').select('badge').execute()).toEqual([
      { badge: badgeOf(last) },
    ]);
  },
);
