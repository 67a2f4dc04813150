import { join } from 'node:path';
import { expect, test } from 'vitest';
import { arena, arenaJson, builtCommand, expectRefusal } from '../fixtures/built-command.ts';
import { spawnServer } from '../fixtures/server-process.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';
import { newGuest, viewer } from '../fixtures/viewer.ts';

async function serve(dataDir: string) {
  const flags = ['--data-dir', dataDir, '--bet-seconds', '3600'];
  const { port } = await spawnServer(process.execPath, [builtCommand, 'serve', ...flags]);
  return `http://127.0.0.1:${port}/`;
}

test('a backup taken while serving brings a guest back on another server', async () => {
  const [live, fresh] = [tempFolder(), join(tempFolder(), 'data')];
  const file = join(tempFolder(), 'arena.backup');
  const url = await serve(live);
  const { cookie, name } = await newGuest(url);
  const { room, welcome, hears } = await viewer(url, { cookie });
  const market = (welcome.view.markets[0] ?? (await hears('announce')).markets[0]).id;
  expect(await room.request('bet', { id: 'a', nonce: 'b', market, outcome: 0, stake: 70 })).toBe(
    'ok',
  );

  expect(await arena(['backup', file, '--data-dir', live])).toMatchObject({ status: 0 });
  await expectRefusal(['restore', file, '--data-dir', live], 'another server is using it');
  expect(await arena(['restore', file, '--data-dir', fresh])).toMatchObject({ status: 0 });
  expect(await arenaJson(['ledger', 'audit', '--data-dir', fresh])).toMatchObject([
    { ok: true, wallets: 1, coins: 1000 },
  ]);
  const back = await viewer(await serve(fresh), { cookie });
  expect(back.welcome).toMatchObject({ guestName: name, wallet: { balance: 1000, bets: [] } });
});

test('what cannot be backed up, restored or moved gets one clear line', async () => {
  const folder = ['--data-dir', tempFolder()];
  await expectRefusal(['backup', join(tempFolder(), 'a'), ...folder], 'no ledger');
  await expectRefusal(['restore', 'package.json', ...folder], 'not a database');
  await expectRefusal(['ledger', 'audit', ...folder], 'holds no arena');
  await expectRefusal(['move-to-postgres', ...folder], 'DATABASE_URL');
});
