import { expect, test } from 'vitest';
import { stagedIn } from '../../../../../server/room/staged-matches.ts';
import { hostedServer } from '../../../../fixtures/hosted-server.ts';
import { playlistRoom } from '../../../../fixtures/test-room.ts';

test('a match staged during a tournament says how many duels it waits for, and plays after them', async () => {
  const { arena } = await playlistRoom([{ mode: 'tournament', fighters: 5 }]);
  await arena.scheduler.stage({ mode: 'duel' }, [{ name: 'Ann' }, { name: 'Bo' }]);
  await arena.scheduler.stage({ mode: 'royale' });
  expect(stagedIn(arena).map(({ after }) => after)).toEqual([
    'the tournament (4 duels to go)',
    'the tournament (4 duels to go) and the staged duel',
  ]);

  await arena.clock.runUntil(() => arena.view().recent.length === 3);
  expect(stagedIn(arena)[0].after).toBe('the tournament (1 duel to go)');
  await arena.clock.runUntil(() => arena.view().next?.lineup[0].name === 'Ann');
  expect(arena.view().recent).toHaveLength(4);
  expect(stagedIn(arena)).toMatchObject([{ title: 'Royale', after: 'the match that is up next' }]);
});

test.each([
  ['invasion', /^the invasion \(at most \d+ waves to go\)$/],
  ['run', /^the crowd run \(at most \d+ rounds to go\)$/],
])('a match staged during a series of %s says so', async (mode, words) => {
  const { arena } = await playlistRoom([{ mode }]);
  await arena.scheduler.stage({ mode: 'duel' });
  expect(stagedIn(arena)[0].after).toMatch(words);
});

test('a script stages a paste, is told why one is unclear, and takes a match off again', async () => {
  const { host } = await hostedServer();
  const paste = (names, more = {}) => host('POST', '/rooms/main/entrants', { names, ...more });
  const staged = async () =>
    (await host('GET', '/rooms/main')).stagedMatches.map(({ names }) => names);

  const sheet = await paste('Ann\tann@example.org\nBo\tbo@example.org');
  expect(sheet).toMatchObject({ count: 2, names: ['Ann', 'Bo'], leftOut: ['e-mail addresses'] });
  expect(await paste('Ann, Bo, Cy\nDi, Ed')).toEqual({
    status: 400,
    error: expect.stringMatching(/can be read in 4 ways.*"cells" \(“Ann” and 4 more\)/),
  });
  const chosen = await paste('Ann, Bo, Cy\nDi, Ed', { reading: 'cells' });
  expect(chosen.after).toBe('the match that is up next and the staged royale');
  expect(await staged()).toEqual([
    ['Ann', 'Bo'],
    ['Ann', 'Bo', 'Cy', 'Di', 'Ed'],
  ]);

  const takeOff = () => host('DELETE', `/rooms/main/stage/${sheet.id}`);
  expect((await takeOff()).status).toBe(200);
  expect((await takeOff()).error).toBe('That match has been announced or taken off already.');
  expect(await staged()).toEqual([['Ann', 'Bo', 'Cy', 'Di', 'Ed']]);

  for (const [body, error] of [
    [
      { entry: { mode: 'teams', teams: 4, fighters: 3 } },
      'There are more teams than fighters. Add fighters, or choose fewer teams.',
    ],
    [
      { entry: { mode: 'royale', fighters: 2 } },
      'The number of fighters must be a whole number from 3 to 64.',
    ],
    [
      { entry: { mode: 'royale' }, cast: Array(65).fill({}) },
      'That match takes at most 64 fighters, not 65.',
    ],
  ]) {
    expect(await host('POST', '/rooms/main/stage', body)).toEqual({ status: 400, error });
  }
});
