import { expect, test } from 'vitest';
import { RoomState } from '../../../../../client/net/room-state.ts';
import { badgeOf } from '../../../../../server/guests/badge.ts';
import { viewerFightersIn } from '../../../../../shared/room/viewer-fighters.ts';
import { hostedServer } from '../../../../fixtures/hosted-server.ts';
import { playlistRoom } from '../../../../fixtures/test-room.ts';
import { PATIENTLY } from '../../../../fixtures/viewer.ts';

const RUDE = 'Rude Word';
const enter = (who, name) => who.request('enter', { line: 'ring', name, face: '🙂' });
const namesOf = (guest: string, data: unknown) => [
  ...new Set(
    viewerFightersIn(data).flatMap(({ badge, name }) => (badge === badgeOf(guest) ? name : [])),
  ),
];

test('the host finds a guest who has left, by their own name or their fighter’s, and bans them', async () => {
  const { host, guest, join, restart } = await hostedServer();
  const [eva, bob] = [await guest('Éva'), await guest('Bob')];
  const find = async (text) =>
    (await host('GET', `/rooms/main/guests?find=${encodeURIComponent(text)}`)).people;
  async function announceRoyaleWith(entrant, name) {
    await enter(entrant, name);
    await host('POST', '/rooms/main/stage', { entry: { mode: 'royale' } });
    await host('POST', '/rooms/main/cancel');
    await expect
      .poll(async () => (await host('GET', '/rooms/main')).upNext, PATIENTLY)
      .toContain(name);
  }
  await announceRoyaleWith(eva, 'Old Name');
  await host('PATCH', '/rooms/main', { paused: false });
  await expect.poll(() => bob.latest('result'), PATIENTLY).toBeDefined();
  await host('PATCH', '/rooms/main', { paused: true });
  await announceRoyaleWith(eva, RUDE);
  await eva.room.leave();

  const found = {
    id: eva.id,
    name: 'Éva',
    present: false,
    fighters: expect.arrayContaining([RUDE]),
  };
  await expect.poll(() => find('rude w'), PATIENTLY).toMatchObject([found]);
  expect(await find('EVA')).toMatchObject([found]);
  expect(await find('')).toMatchObject([{ name: 'Bob', present: true, fighters: [] }]);

  await host('PUT', `/rooms/main/guests/${eva.id}`, { status: 'banned' });
  expect((await bob.hears('hide-names')).badges).toEqual([badgeOf(eva.id)]);
  const { view } = (await join()).welcome;
  expect(view.next.lineup[0].name).toBe('Anonymous');
  expect(JSON.stringify(view)).not.toMatch(/Rude|Old Name/);
  expect(await find(RUDE)).toMatchObject([{ id: eva.id, status: 'banned' }]);

  await restart();
  expect(namesOf(eva.id, (await join()).welcome.view.recent)).toEqual(['Anonymous']);
  expect(await find('old name')).toMatchObject([{ id: eva.id, fighters: ['Old Name'] }]);
});

test('a deleted replay leaves the room at once, for those who are there and those who come', async () => {
  const { host, join, ask } = await hostedServer();
  const watcher = await join();
  const results = () => watcher.notices.filter(({ kind }) => kind === 'result').length;
  await host('PATCH', '/rooms/main', { paused: false });
  await expect.poll(results, PATIENTLY).toBeGreaterThan(1);
  await host('PATCH', '/rooms/main', { paused: true });
  const [first, second] = (await ask('GET', 'api/matches')).matches
    .map(({ id }) => id)
    .toReversed();

  expect((await host('DELETE', `/matches/${second}`)).status).toBe(200);
  expect((await watcher.hears('replays-deleted')).matches).toEqual([second]);
  const listed = (await join()).welcome.view.recent.map(({ id }) => id);
  expect([listed.includes(first), listed.includes(second)]).toEqual([true, false]);
});

test('a ban in mid-fight takes the name off every page, and out of the matches still to be announced', async () => {
  const { arena, store } = await playlistRoom([{ mode: 'duel' }]);
  const cast = ['ann', 'bob', 'cat'].map((guest) => ({ guest, name: `${RUDE} ${guest}` }));
  await arena.scheduler.stage({ mode: 'tournament' }, cast);
  await arena.clock.runUntil(
    () =>
      arena.view().phase === 'fight' &&
      arena.view().series.length > 0 &&
      namesOf('ann', arena.view().current).length > 0,
  );
  const onShow = arena.view().current.id;

  function pageJoining() {
    const page = new RoomState();
    page.hear({ kind: 'welcome', view: arena.view() });
    for (const message of arena.feed.catchUp()) {
      if (message instanceof Uint8Array) page.fight.value.append(message);
      else page.hear(message);
    }
    return page;
  }
  function shownOn(page: RoomState) {
    const { playhead } = page.fight.value;
    playhead.advance(playhead.end);
    expect(namesOf('ann', playhead.scene.looks)).toHaveLength(1);
    return namesOf('ann', [
      playhead.scene.looks,
      page.current.value,
      page.seriesOnShow.value,
      page.markets.value,
    ]);
  }
  const watching = pageJoining();
  expect(shownOn(watching)).toEqual([`${RUDE} ann`]);

  arena.feed.hideNames(cast.map(({ guest }) => badgeOf(guest)));
  await arena.clock.runFor(0);
  watching.hear(arena.heard.at(-1));
  expect([shownOn(watching), shownOn(pageJoining())]).toEqual([['Anonymous'], ['Anonymous']]);

  const toldBefore = arena.heard.length;
  await arena.clock.runUntil(() => arena.view().series.some(({ over }) => over));
  const notices = arena.heard.slice(toldBefore).filter((message) => 'kind' in message);
  expect(JSON.stringify([notices, arena.view()])).not.toContain(RUDE);
  const stored = async (id) => JSON.stringify((await store.summaryOf(id)).lineup);
  expect(await stored(onShow)).toContain(RUDE);
  expect(await stored(arena.view().current.id)).not.toContain(RUDE);
});

test('an entrant who is turned away is told once, even if they were out of the room', async () => {
  const { host, guest, join } = await hostedServer();
  await host('PATCH', '/rooms/main', { approveEntrants: true });
  const [ann, bob] = [await guest('Ann'), await guest('Bob')];
  for (const who of [ann, bob]) await enter(who, 'Rocky');
  await bob.room.leave();
  await expect
    .poll(async () => (await host('GET', '/rooms/main/guests')).people, PATIENTLY)
    .toHaveLength(1);

  for (const { id } of [ann, bob]) await host('DELETE', `/rooms/main/entrants/${id}`);
  await expect.poll(() => ann.latest('entry').turnedAway, PATIENTLY).toBe(true);
  const toldOnReturn = async () =>
    (await (await join('main', bob.cookie)).hears('entry')).turnedAway;
  expect([await toldOnReturn(), await toldOnReturn()]).toEqual([true, undefined]);
});
