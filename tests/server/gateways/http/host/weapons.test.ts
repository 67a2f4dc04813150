import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { realClock } from '../../../../../server/clock.ts';
import { ask, TOKEN } from '../../../../fixtures/cluster.ts';
import { hostedServer } from '../../../../fixtures/hosted-server.ts';
import { quickServices } from '../../../../fixtures/quick-content.ts';
import { testServer } from '../../../../fixtures/test-server.ts';
import { UNBALANCED_PACK } from '../../../../fixtures/unbalanced-pack.ts';
import { PATIENTLY } from '../../../../fixtures/viewer.ts';

test("a script sees a pack's weapons flagged, and its choice outlasts a restart and a change of the pack", async () => {
  const { host, dataDir, restart } = await hostedServer({ measuringFights: 2 });
  const listed = async () =>
    (await host('GET', '/weapons')).weapons.map(
      ({ name, dealt, balance }) => `${name} ${balance.verdict} ${dealt}`,
    );
  expect(await host('GET', '/weapons')).toEqual({ status: 200, weapons: [], noneLeft: false });
  const file = join(dataDir, 'packs', 'pack.yaml');
  writeFileSync(file, UNBALANCED_PACK);
  await expect.poll(listed, PATIENTLY).toEqual(['Doom strong true', 'Dud weak true']);

  const deal = (id: string, dealt: unknown) => host('PUT', `/weapons/${id}`, { dealt });
  const answers = await Promise.all([deal('doom', false), deal('DOOM', false)]);
  expect(answers).toEqual([{ status: 200 }, { status: 200 }]);
  expect(await deal('dud', 'no')).toEqual({ status: 400, error: '“dealt” must be true or false.' });
  expect(await deal('sword', false)).toEqual({
    status: 404,
    error: 'No pack in play has that weapon.',
  });

  await restart();
  expect((await listed())[0]).toMatch(/^Doom \w+ false$/);
  rmSync(file);
  await expect.poll(listed, PATIENTLY).toEqual([]);
  writeFileSync(file, UNBALANCED_PACK.replace('enemies', 'self'));
  await expect.poll(listed, PATIENTLY).toEqual(['Doom weak false', 'Dud weak true']);
  await deal('doom', true);
  expect((await listed())[0]).toBe('Doom weak true');
});

test("a room deals a pack's new weapon first, unless it is switched off", async () => {
  const { url, dataDir } = await testServer(
    { ARENA_ADMIN_TOKEN: TOKEN, ARENA_BET_SECONDS: '600' },
    { clock: realClock, programme: undefined, odds: quickServices().odds, measuringFights: 2 },
  );
  const host = (method: string, path: string, body?: object) =>
    ask(url, method, `api/host${path}`, body);
  const upNext = async () => (await host('GET', '/rooms/main')).upNext;
  await expect.poll(upNext, PATIENTLY).toHaveLength(2);

  writeFileSync(join(dataDir, 'packs', 'pack.yaml'), UNBALANCED_PACK);
  const switchOff = async () => (await host('PUT', '/weapons/doom', { dealt: false })).status;
  await expect.poll(switchOff, PATIENTLY).toBe(200);
  await host('POST', '/rooms/main/cancel');
  await expect.poll(upNext, PATIENTLY).toContain('Dud');
  expect(await upNext()).not.toContain('Doom');
});
