import { expect, test } from 'vitest';
import { fighterId } from '../../../../shared/api/fighters.ts';
import { streamServer } from '../../../fixtures/stream-server.ts';

test("a fighter has a page and a place in the hall of fame, which a private room's outsiders cannot see", async () => {
  const { ask, room, type, clock } = await streamServer();
  await type('Dee', '!join bow 🦊');
  await room('POST', '/cancel');
  await room('PATCH', '', { paused: false });
  const table = () => ask('GET', 'api/rooms/main/fighters');
  while ((await table()).standings.length === 0) await clock.runFor(2);
  const [{ badge, points }] = (await table()).standings;
  await room('POST', '/season');

  const page = `api/fighters/${fighterId('main', badge)}`;
  expect(await ask('GET', page)).toMatchObject({
    name: 'Dee',
    face: '🦊',
    weapon: { name: 'Bow' },
    fights: 1,
    standing: null,
    seasons: [1],
    room: { id: 'main' },
  });
  expect(await ask('GET', 'api/rooms/main/hall')).toMatchObject({
    seasons: [{ season: 1, podium: [{ name: 'Dee', points }], bettor: null }],
    next: null,
  });
  expect((await ask('GET', 'api/fighters/x')).status).toBe(404);

  await room('PATCH', '', { visibility: 'invitation' });
  for (const path of [page, 'api/rooms/main/hall', 'api/rooms/main/fighters'])
    expect((await ask('GET', path)).status, path).toBe(404);
});

test.for([
  [{ rounds: 0 }, 'The number of rounds must be a whole number from 1 to 30.'],
  [{ rounds: 3, minutes: 10 }, 'Give a party either rounds or minutes.'],
  [{ preset: 'office' }, 'The preset is friends or classroom.'],
])('a party of %j is refused', async ([body, error]) => {
  expect(await (await streamServer()).room('POST', '/party', body)).toEqual({ status: 400, error });
});
