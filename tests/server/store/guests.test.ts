import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { nameFor } from '../../../server/guests/names.ts';
import { openPostgres } from '../../../server/store/connections/postgres.ts';
import { openSqlite } from '../../../server/store/connections/sqlite.ts';
import { migrate } from '../../../server/store/migrate.ts';
import { renameGuest } from '../../../server/store/people/guests.ts';
import { memoryStore } from '../../fixtures/memory-store.ts';
import { hasPostgres, newDatabase } from '../../fixtures/postgres.ts';

test('a name that is taken gets a number, until its holder gives it up', async () => {
  const { store } = await memoryStore();
  const rename = (id: string, name: string) => store.renameGuest({ id, name });
  const asked = [rename('ann', 'Sam'), rename('bob', 'Sam'), rename('cat', 's\u0430m')];
  expect(await Promise.all(asked)).toEqual(['Sam', 'Sam 2', 's\u0430m 3']);
  expect([await rename('ann', 'SAM'), await rename('bob', 'Sam')]).toEqual(['SAM', 'Sam 2']);
  await rename('ann', 'Ann');
  expect(await rename('bob', 'Sam')).toBe('Sam');
});

test('new guests who are dealt one name are all told apart', async () => {
  const { store } = await memoryStore([]);
  const admit = (i: number) => store.admitGuest({ id: `g${i}`, name: 'Sam', secret: `s${i}` });
  const guests = await Promise.all(Array.from({ length: 40 }, (_, i) => admit(i)));
  expect(new Set(guests.map(({ name }) => name)).size).toBe(40);
});

test('in a store from before names were unique, the oldest guest keeps each', async () => {
  await using db = hasPostgres() ? openPostgres(await newDatabase()) : openSqlite(':memory:');
  await migrate(db, '008-library');
  const many = Array.from({ length: 600 }, (_, i) => `Guest ${i}`);
  const names = ['Sam', 'Sam\u2060', 'sam', 'Sam 2', '\u2800', "O'Neil 🇮🇪", ...many];
  // The ids run against the order of age.
  const rows = names.map((name, i) => sql`(${`g${999 - i}`}, ${`hash${i}`}, ${name}, ${i})`);
  await sql`insert into guests (id, "secretHash", name, "createdAt") values ${sql.join(rows)}`.execute(
    db,
  );

  await migrate(db);
  const kept = await db.selectFrom('guests').select('name').orderBy('createdAt').execute();
  expect(kept.map(({ name }) => name)).toEqual([
    'Sam',
    'Sam 3',
    'sam 4',
    'Sam 2',
    nameFor('g995'),
    "O'Neil 🇮🇪",
    ...many,
  ]);
  expect(await renameGuest(db, { id: 'g999', name: 'Guest 599' })).toBe('Guest 599 (2)');
});
