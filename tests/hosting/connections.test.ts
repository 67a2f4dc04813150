import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, inject, onTestFinished, test } from 'vitest';
import { openStore } from '../../server/store/open-store.ts';
import { badNetwork } from '../fixtures/bad-network.ts';
import { briskServer } from '../fixtures/betting-load.ts';
import { startRedis } from '../fixtures/cluster.ts';
import { freePort, startDaemon, unprivilegedIn } from '../fixtures/daemon.ts';
import { connectionOfServer } from '../fixtures/memory-store.ts';
import { newDatabase } from '../fixtures/postgres.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';
import { viewer } from '../fixtures/viewer.ts';

async function roomsAt(databaseUrl: string) {
  await using store = await openStore({ dataDir: tempFolder(), databaseUrl });
  await store.openRoom({ id: 'main', name: 'Main' });
  return (await store.listRooms(undefined)).map(({ id }) => id);
}

test('the store works through PgBouncer in session mode, with its limit on idle transactions', async () => {
  const url = new URL(await newDatabase());
  const folder = tempFolder();
  const port = await freePort();
  const settings = `[databases]
* = host=127.0.0.1 port=${url.port} user=arena
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = session`;
  writeFileSync(join(folder, 'pgbouncer.ini'), `${settings}\n`, { mode: 0o644 });
  const options = unprivilegedIn(folder);
  onTestFinished(await startDaemon('pgbouncer', ['pgbouncer.ini'], /process up/, options));
  url.port = String(port);

  expect(await roomsAt(url.href)).toEqual(['main']);
  const { db } = connectionOfServer(url.href);
  const { rows } = await sql`show idle_in_transaction_session_timeout`.execute(db);
  expect(rows).toEqual([{ idle_in_transaction_session_timeout: '4s' }]);
});

test('a private certificate is refused with two ways round it, and both work', async () => {
  const url = await newDatabase();
  await expect(roomsAt(`${url}?sslmode=require`)).rejects.toThrow(
    /self-signed certificate.*sslrootcert=FILE.*sslmode=no-verify/,
  );
  const trusted = `sslmode=require&sslrootcert=${String(inject('postgresCertificate'))}`;
  expect(await roomsAt(`${url}?${trusted}`)).toEqual(['main']);
  expect(await roomsAt(`${url}?sslmode=no-verify`)).toEqual(['main']);
});

test('a Redis that falls silent fails the health check and joins, is logged, and may come back', async () => {
  const redisPort = await freePort();
  onTestFinished(await startRedis(redisPort));
  const line = await badNetwork(redisPort);
  const server = await briskServer(await freePort(), {
    ARENA_DATA_DIR: tempFolder(),
    DATABASE_URL: await newDatabase('migrated'),
    REDIS_URL: `redis://127.0.0.1:${line.port}`,
  });
  await server.ready();

  line.become('silent');
  await expect(viewer(server.url)).rejects.toThrow(/./);
  expect(await (await fetch(`${server.url}healthz`)).json()).toEqual({
    ok: false,
    error: 'Redis is out of reach.',
  });
  expect(server.printed.stdout).toContain('Redis is out of reach');

  line.become('up');
  await server.ready();
  expect((await viewer(server.url)).welcome.view.id).toBe('main');
});
