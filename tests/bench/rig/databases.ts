import { sql } from 'kysely';
import { openPostgres } from '../../../server/store/connections/postgres.ts';
import { startPostgres } from '../../fixtures/postgres-server.ts';
import { slowLine } from '../../fixtures/slow-line.ts';

const FAR_ROUND_TRIP_MS = 2;

/** The URL of a new database for each kind of store, which is none for SQLite. PostgreSQL waits for the disk. */
export async function openDatabases(only?: string) {
  const postgres = await startPostgres({ durable: true });
  const far = new URL(`${postgres.url}far`);
  const line = await slowLine(Number(far.port), FAR_ROUND_TRIP_MS);
  far.port = String(line.port);
  await using admin = openPostgres(`${postgres.url}postgres`);
  await sql`create database far template migrated`.execute(admin);
  const all = { sqlite: undefined, postgres: `${postgres.url}migrated`, 'postgres-far': far.href };
  return {
    urls: Object.entries(all).filter(([name]) => !only || name === only),
    async [Symbol.asyncDispose]() {
      line.close();
      await postgres.stop();
    },
  };
}
