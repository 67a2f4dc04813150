import { expect, test } from 'vitest';
import { testServer } from '../../../fixtures/test-server.ts';
import { viewer } from '../../../fixtures/viewer.ts';

test("the codex counts this server's duels, across a restart, and the schema is served", async () => {
  const server = await testServer();
  await viewer(server.url);
  const get = async (path: string) => (await fetch(server.url + path)).json();
  while ((await get('api/matches')).matches.length === 0) await server.clock.runFor(5);
  await server.restart();

  const { matches } = await get('api/matches');
  const { weapons } = await get('api/content');
  const wins = matches.filter(({ winner }) => winner === 0).length;
  const losses = matches.filter(({ winner }) => winner === 1).length;
  expect(weapons.find(({ id }) => id === matches[0].lineup[0].fighters[0].weapon.id)).toMatchObject(
    {
      record: { wins, losses, draws: matches.length - wins - losses },
      fromPack: false,
    },
  );
  expect((await get('pack.schema.json')).properties).toHaveProperty('weapons');
});
