import { once } from 'node:events';
import { join } from 'node:path';
import { sql } from 'kysely';
import { openPostgres } from '../../../server/store/connections/postgres.ts';
import { startPostgres } from '../../fixtures/postgres-server.ts';
import { forkMeasured } from './measured-process.ts';

/** The URL of a new database for each kind of store, which is none for SQLite. PostgreSQL waits for the disk. */
export async function openDatabases(only?: string) {
  const postgres = await startPostgres({ durable: true });
  const far = new URL(`${postgres.url}far`);
  const line = forkMeasured(join(import.meta.dirname, 'far-line.ts'), [far.port]);
  [far.port] = await once(line.child, 'message');
  await using admin = openPostgres(`${postgres.url}postgres`);
  await sql`create database far template migrated`.execute(admin);
  const all = { sqlite: undefined, postgres: `${postgres.url}migrated`, 'postgres-far': far.href };
  return {
    urls: Object.entries(all).filter(([name]) => !only || name === only),
    async [Symbol.asyncDispose]() {
      await line.stop();
      await postgres.stop();
    },
  };
}
