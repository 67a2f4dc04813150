import { expect, test } from 'vitest';
import { HOST } from '../../../server/room/room.ts';
import { readReplay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { withDash } from '../../fixtures/layouts.ts';
import { quickServices } from '../../fixtures/quick-content.ts';
import { playlistRoom } from '../../fixtures/test-room.ts';

const services = await withDash(quickServices());
const content = await services.catalog();

async function moveOn(arena) {
  await arena.rounds.cancel();
  await arena.clock.runUntil(() => arena.view().next);
}

test('a race takes the whole queue, who keep their places, and pays its bets and its podium', async () => {
  const { arena, db, audit } = await playlistRoom([{ mode: 'race', fighters: 2 }], services);
  for (const name of ['ann', 'bob', 'cat'])
    arena.queue.enter(name, { line: 'ring', name, face: '🐸' });
  await moveOn(arena);
  const { next, markets } = arena.view();
  expect(next).toMatchObject({
    title: 'Marble race: Dash',
    lineup: [{ name: 'ann' }, { name: 'bob' }, { name: 'cat' }],
  });
  expect(markets[0].chances).toEqual([1 / 3, 1 / 3, 1 / 3]);
  expect(arena.queue.waiting('ring')).toHaveLength(3);

  expect(await arena.bet('ann', 1, 100)).toBe('ok');
  await arena.reach('payout');
  const { name } = next.lineup[arena.view().ending.winner];
  expect(await db.selectFrom('prizes').select(['guest', 'coins']).execute()).toEqual([
    { guest: name, coins: 500 },
  ]);
  expect((await audit()).problems).toEqual([]);
});

test("a host's draw runs in heats through a crash, and its winners stay up until they are taken down", async () => {
  const room = await playlistRoom([{ mode: 'duel' }], services);
  let { arena } = room;
  const cast = ['Ann*200', ...Array.from({ length: 100 }, (_, i) => `Pupil ${i}`)].map((name) => ({
    name,
  }));
  await arena.scheduler.stage({ mode: 'race', winners: 3 }, cast);
  await moveOn(arena);
  expect(arena.view().next.title).toBe('Prize draw: Dash, heat 1 of 2');
  expect(arena.view()).toMatchObject({ next: { noBets: true }, markets: [] });

  await arena.reach('payout');
  arena = await room.reopen();
  expect(arena.view().next.title).toBe('Prize draw: Dash, heat 2 of 2');
  await arena.clock.runUntil(() => arena.view().draw);
  await arena.reach('fight');

  const { match, winners } = arena.view().draw;
  const final = readReplay(await room.store.replayOf(match));
  const home = final.result.placings.map((side) => final.spec.fighters[side].name);
  expect(winners.map(({ name }) => name)).toEqual([...new Set(home)].slice(0, 3));
  expect(verifyReplay(final)).toMatchObject({
    ok: true,
    reason: expect.stringContaining('commitment'),
  });
  expect((await arena.handle(HOST, { type: 'report' })).answer.draw).toEqual({ match, winners });
  arena = await room.reopen();
  expect(arena.view().draw).toEqual({ match, winners });

  await arena.handle(HOST, { type: 'clearDraw' });
  expect(arena.view().draw).toBeUndefined();
  expect((await room.reopen()).view().draw).toBeUndefined();
});

test("a draw's winners go with its replay", async () => {
  const room = await playlistRoom([{ mode: 'duel' }], services);
  const { arena } = room;
  await arena.scheduler.stage({ mode: 'race', winners: 1 }, [{ name: 'Ann' }, { name: 'Bo' }]);
  await moveOn(arena);
  await arena.clock.runUntil(() => arena.view().draw);
  const reopened = await room.reopen();
  await reopened.handle(HOST, { type: 'dropDeletedReplays' });
  expect(reopened.view().draw).toBeDefined();
  await room.store.expireReplays({ before: Date.now() + 1, limit: 100 });
  await reopened.handle(HOST, { type: 'dropDeletedReplays' });
  expect(JSON.stringify(reopened.view())).not.toContain('Ann');
  expect((await room.reopen()).view().draw).toBeUndefined();
});

test('the house deals each arena in turn, and deals another for one that has left with its pack', async () => {
  const { arena } = await playlistRoom([{ mode: 'duel', arena: 'gone' }], services);
  const titles = new Set([arena.view().next.title]);
  for (let i = 1; i < 12; i++) {
    await moveOn(arena);
    titles.add(arena.view().next.title);
  }
  expect(titles).toEqual(new Set(content.arenas.map(({ name }) => `Duel: ${name}`)));
});

test('a host who names an unknown arena is told so', async () => {
  const { arena } = await playlistRoom([{ mode: 'duel' }], services);
  const entry = { mode: 'duel', arena: 'mon' };
  for (const command of [
    { type: 'stage', payload: { entry, cast: [] } },
    { type: 'configure', payload: { change: { playlist: [entry] } } },
  ]) {
    expect(await arena.handle(HOST, command)).toEqual({
      refusal: 'unknown arena "mon"; did you mean "moon"?',
    });
  }
});

test.for([
  [3, 'Prize draw: Dash', 3],
  [4, 'Marble race: Dash', 24],
])('a draw of %i among three who queue is a %s of %i', async ([winners, title, size]) => {
  const { arena } = await playlistRoom([{ mode: 'race', winners }], services);
  for (const name of ['ann', 'bob', 'cat'])
    arena.queue.enter(name, { line: 'ring', name, face: '🐸' });
  await moveOn(arena);
  expect(arena.view().next).toMatchObject({ title, lineup: { length: size } });
});

test("a ban takes a name out of a draw's winners", async () => {
  const { arena, reopen } = await playlistRoom([{ mode: 'race', winners: 2 }], services);
  for (const name of ['ann', 'bob']) arena.queue.enter(name, { line: 'ring', name, face: '🐸' });
  await moveOn(arena);
  await arena.clock.runUntil(() => arena.view().draw);
  await arena.handle(HOST, { type: 'setStatus', payload: { guest: 'bob', status: 'banned' } });
  for (const { draw } of [arena.view(), (await reopen()).view()])
    expect(draw.winners.map(({ name }) => name).toSorted()).toEqual(['Anonymous', 'ann']);
});

test.for(['duel', 'royale', 'teams', 'invasion'])('a room plays a %s in an arena', async (mode) => {
  const { arena } = await playlistRoom([{ mode, arena: 'moon' }], services);
  const { id } = arena.view().next;
  await arena.reach('payout');
  const replay = readReplay(await arena.services.store.replayOf(id));
  expect(replay.spec.content.arenas).toMatchObject([{ id: 'moon' }]);
});
