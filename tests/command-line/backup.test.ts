import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { openStore } from '../../server/store/open-store.ts';
import { arena, arenaJson, builtCommand, expectRefusal } from '../fixtures/built-command.ts';
import { EXAMPLE_PACK } from '../fixtures/example-pack.ts';
import { savePicture } from '../fixtures/pictures.ts';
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

test('packs and their pictures come back, over no file and into no other folder', async () => {
  const [live, fresh, other] = [tempFolder(), tempFolder(), join(tempFolder(), 'data')];
  await (await openStore({ dataDir: live }))[Symbol.asyncDispose]();
  const [from, to] = [live, fresh].map((folder) => join(folder, 'packs'));
  for (const folder of [join(from, 'art'), to]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(from, 'bakery.yaml'), EXAMPLE_PACK.replace(/face: .*/, 'face: art/cat.png'));
  for (const name of ['half-done.yaml', 'mine.yaml', 'notes.txt'])
    writeFileSync(join(from, name), 'weapons: [');
  savePicture(from, 'art/cat.png');
  writeFileSync(join(to, 'mine.yaml'), 'newer');

  const file = join(tempFolder(), 'arena.backup');
  expect((await arena(['backup', file, '--data-dir', live])).stdout).toContain('4 pack files');
  writeFileSync(join(to, 'art'), 'in the way');
  await expectRefusal(['restore', file, '--data-dir', fresh], 'Cannot put the packs in');
  for (const name of ['art', 'bakery.yaml', 'half-done.yaml'])
    rmSync(join(to, name), { force: true });
  expect((await arena(['restore', file, '--data-dir', fresh])).stdout).toMatch(
    /3 pack files[^]*Kept 1 file/,
  );
  expect(readdirSync(to).sort()).toEqual(['art', 'bakery.yaml', 'half-done.yaml', 'mine.yaml']);
  for (const path of ['bakery.yaml', 'art/cat.png'])
    expect(readFileSync(join(to, path))).toEqual(readFileSync(join(from, path)));
  expect(readFileSync(join(to, 'mine.yaml'), 'utf8')).toBe('newer');

  using backup = new DatabaseSync(file);
  backup.exec(`update "packFiles" set path = '../' || path`);
  await expectRefusal(['restore', file, '--data-dir', other], 'is no file of a pack');
  expect(existsSync(other)).toBe(false);
  // As the first release made them.
  backup.exec('drop table "packFiles"');
  expect(await arena(['restore', file, '--data-dir', other])).toMatchObject({ status: 0 });
});

test('what cannot be backed up, restored or moved gets one clear line', async () => {
  const folder = ['--data-dir', tempFolder()];
  await expectRefusal(['backup', join(tempFolder(), 'a'), ...folder], 'no ledger');
  await expectRefusal(['restore', 'package.json', ...folder], 'not a database');
  writeFileSync(join(folder[1], 'arena.sqlite'), '');
  await expectRefusal(['ledger', 'audit', ...folder], 'holds no arena');
  await expectRefusal(['move-to-postgres', ...folder], 'DATABASE_URL');
});

test('a backup says so if it cannot read the folder of packs', async () => {
  const live = tempFolder();
  await (await openStore({ dataDir: live }))[Symbol.asyncDispose]();
  writeFileSync(join(live, 'packs'), 'not a folder');
  const { stderr } = await arena([
    'backup',
    join(tempFolder(), 'arena.backup'),
    '--data-dir',
    live,
  ]);
  expect(stderr).toMatch(/^No packs are in the backup: ENOTDIR/);
});
