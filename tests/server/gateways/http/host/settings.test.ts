import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { DEFAULT_PLAYLIST } from '../../../../../shared/room/default-playlist.ts';
import { HOST_TOKEN, hostedServer } from '../../../../fixtures/hosted-server.ts';

test('of two changes made from one view of a setting, the second is refused whole', async () => {
  const { host } = await hostedServer();
  const save = (mode, more = {}) =>
    host('PATCH', '/rooms/main', {
      playlist: [{ mode }],
      seen: { playlist: DEFAULT_PLAYLIST },
      ...more,
    });

  const answers = await Promise.all([save('rally'), save('heptagon')]);
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
  const { playlist } = answers.find(({ status }) => status === 200).settings;
  expect(await save('duel', { chat: false })).toEqual({
    status: 409,
    error: 'Someone else has just changed “Playlist”, so nothing was saved.',
  });
  expect((await host('GET', '/rooms/main')).settings).toMatchObject({ playlist, chat: true });
  expect((await save(playlist[0].mode)).status, 'a repeat overwrites nothing').toBe(200);
});

test('allowed names are tidied and bounded', async () => {
  const { host } = await hostedServer();
  const allow = (allowedNames) => host('PATCH', '/rooms/main', { allowedNames });
  expect((await allow([' Dick  Smith '])).settings.allowedNames).toEqual(['Dick Smith']);
  expect((await allow(Array(101).fill('Ann'))).error).toBe('At most 100 names can be allowed.');
});

test('a request that came by a published port is offered none of the addresses behind it', async () => {
  const { port } = await hostedServer();
  async function overviewAt(address: string) {
    const headers = { host: address, authorization: `Bearer ${HOST_TOKEN}` };
    const request = { host: '127.0.0.1', port, path: '/api/host', headers, agent: false };
    return json(await new Promise((resolve) => get(request, resolve)));
  }
  expect(await overviewAt(`localhost:${port}`)).toMatchObject({ indirect: false });
  expect(await overviewAt('localhost:8080')).toMatchObject({ indirect: true, guesses: [] });
});
