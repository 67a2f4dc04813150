import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { arena, builtCommand } from '../fixtures/built-command.ts';
import { spawnServer } from '../fixtures/server-process.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';
import { newGuest, viewer } from '../fixtures/viewer.ts';

async function serve(dataDir: string) {
  const flags = ['--data-dir', dataDir, '--bet-seconds', '3600'];
  const server = await spawnServer(process.execPath, [builtCommand, 'serve', ...flags]);
  return { ...server, url: `http://127.0.0.1:${server.port}/` };
}

const oneLine = (text: string) => ({
  status: 2,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^error: [^\\n]*${text}[^\\n]*\\n$`)),
});

test('a bet that was acknowledged survives kill -9, and the audit accounts for it', async () => {
  const dataDir = tempFolder();
  const audit = async () => {
    const { status, stdout } = await arena(['ledger', 'audit', '--json', '--data-dir', dataDir]);
    return { status, ...JSON.parse(stdout) };
  };
  const first = await serve(dataDir);
  const { cookie } = await newGuest(first.url);
  const { room, welcome, hears } = await viewer(first.url, { cookie });
  const market = (welcome.view.markets[0] ?? (await hears('announce')).markets[0]).id;
  expect(await room.request('bet', { id: 'a', nonce: 'b', market, outcome: 0, stake: 70 })).toBe(
    'ok',
  );
  await first.stop('SIGKILL');
  {
    using db = new DatabaseSync(join(dataDir, 'arena.sqlite'), { readOnly: true });
    expect(db.prepare('select stake from bets').all()).toEqual([{ stake: 70 }]);
  }

  const second = await serve(dataDir);
  const back = await viewer(second.url, { cookie });
  expect(back.welcome.wallet).toMatchObject({ balance: 1000, bets: [] });
  if (!back.welcome.view.next) await back.hears('announce');
  expect(await audit()).toEqual({ status: 0, ok: true, wallets: 1, coins: 1000, problems: [] });
  expect(await second.stop()).toBe(0);
  expect(second.printed.stderr).toBe('');
  const lastLine = second.printed.stdout.trim().split('\n').at(-1);
  expect(JSON.parse(lastLine)).toMatchObject({ msg: 'Stopping', signal: 'SIGTERM' });

  using db = new DatabaseSync(join(dataDir, 'arena.sqlite'));
  // A shutdown leaves nothing for the next start to settle.
  expect(db.prepare('select distinct status from markets').all()).toEqual([{ status: 'settled' }]);
  db.exec(`update accounts set balance = 1 where owner = 'house'`);
  expect(await audit()).toMatchObject({ status: 1, ok: false });
});

test("the host's link is printed once, and its token works again after a restart", async () => {
  const dataDir = tempFolder();
  const first = await serve(dataDir);
  const token = readFileSync(join(dataDir, 'admin-token'), 'utf8').trim();
  await first.stop();
  expect(first.printed.stdout).toContain(`${first.url}admin#${token}\n`);

  const second = await serve(dataDir);
  const headers = { authorization: `Bearer ${token}` };
  expect((await fetch(`${second.url}api/host`, { headers })).status).toBe(200);
  await second.stop();
  expect((second.printed.stdout + second.printed.stderr).split(token)).toHaveLength(2);
});

test('a port or a data folder in use gets one clear line, and no data is touched', async () => {
  const dataDir = tempFolder();
  const { port } = await serve(dataDir);
  const unused = join(tempFolder(), 'data');
  const onPort = await arena(['serve', '--port', String(port), '--data-dir', unused]);
  expect(onPort).toEqual(oneLine(`port ${port}: the port is already in use`));
  expect(existsSync(unused)).toBe(false);
  const onFolder = await arena(['serve', '--port', '0', '--data-dir', dataDir]);
  expect(onFolder).toEqual(oneLine('another server is using it'));
});

test('a wrong setting, or an audit of nothing, gets one clear line', async () => {
  expect(await arena(['serve'], { env: { PORT: 'eighty' } })).toEqual(oneLine('PORT must be'));
  expect(await arena(['ledger', 'audit', '--data-dir', tempFolder()])).toEqual(
    oneLine('no ledger'),
  );
});
