// A backup is one SQLite file, whichever database it came from. A copy gives the number of rows.
import { existsSync, statSync } from 'node:fs';
import { mkdtempDisposable, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../shared/input-error.ts';
import { newId } from '../ids.ts';
import { noteMove } from './connections/data-folder.ts';
import {
  claim,
  connect,
  failureTo,
  nameOf,
  type Place,
  readSnapshot,
} from './connections/place.ts';
import { openSqlite } from './connections/sqlite.ts';
import { type CopyOptions, copyStore } from './copy.ts';
import { LATEST_VERSION, migrate, requireStore } from './migrate.ts';
import type { Database } from './tables.ts';

/** `path` is from the folder of packs. */
export interface PackFile {
  path: string;
  bytes: Uint8Array;
}

/** A backup has this table besides the store's. Those of the first release lack it. */
const withPacks = (db: Database) => db.withTables<{ packFiles: PackFile }>();

async function addPackFiles(db: Database, files: readonly PackFile[]): Promise<void> {
  await db.schema
    .createTable('packFiles')
    .addColumn('path', 'text')
    .addColumn('bytes', 'blob')
    .execute();
  for (const file of files) await withPacks(db).insertInto('packFiles').values(file).execute();
}

/** The file appears whole or not at all, and for its owner's eyes alone. */
export async function backUp(
  place: Place,
  file: string,
  packs: readonly PackFile[] = [],
): Promise<number> {
  if (existsSync(file)) throw new InputError(`${file} already exists. Choose a new name.`);
  const unfinished = `${file}.${newId()}.part`;
  try {
    await writeFile(unfinished, '', { mode: 0o600 }).catch(failureTo(`write ${file}`));
    const rows = await readSnapshot(place, async (from) => {
      await using to = openSqlite(unfinished, 'backup');
      // A backup is handed around, so it holds no token for Twitch.
      const count = await copyStore(from, to, file, { without: 'streamTokens' }).catch(
        failureTo(`back up ${nameOf(place)}`),
      );
      await addPackFiles(to, packs).catch(failureTo(`write ${file}`));
      return count;
    });
    await rename(unfinished, file).catch(failureTo(`write ${file}`));
    return rows;
  } finally {
    await rm(unfinished, { force: true }).catch(() => {});
  }
}

async function fill(place: Place, from: Database, options?: CopyOptions): Promise<number> {
  await using _ = await claim(place);
  await using to = await connect(place);
  return await copyStore(from, to, nameOf(place), options);
}

async function readBackup<T>(file: string, read: (db: Database) => Promise<T>): Promise<T> {
  if (!existsSync(file)) throw new InputError(`There is no file ${file}.`);
  if (statSync(file).isDirectory()) throw new InputError(`${file} is a folder, not a backup.`);
  try {
    await using from = openSqlite(file, 'read');
    return await from.transaction().execute(read);
  } catch (error) {
    return failureTo(`restore ${file}`)(error as Error);
  }
}

export const restore = (file: string, place: Place, options?: CopyOptions): Promise<number> =>
  readBackup(file, (backup) => fill(place, backup, options));

export const packFilesIn = (file: string): Promise<PackFile[]> =>
  readBackup(file, async (backup) => {
    const tables = await backup.introspection.getTables();
    if (!tables.some(({ name }) => name === 'packFiles')) return [];
    return withPacks(backup).selectFrom('packFiles').selectAll().execute();
  });

/** The SQLite store is left as it was. No server may be using it, or its last bets would be lost. */
export function moveToPostgres(place: Required<Place>): Promise<number> {
  const folder = { dataDir: place.dataDir };
  return readSnapshot(folder, async (from) => {
    await using _ = await claim(folder);
    const rows = await fill(place, from).catch(failureTo(`move to ${nameOf(place)}`));
    noteMove(place.dataDir);
    return rows;
  });
}

/** Reads a store as this release lays it out. An older one is left as it is, and read from a copy. */
export function readUpToDate<T>(place: Place, read: (db: Database) => Promise<T>): Promise<T> {
  return readSnapshot(place, async (db) => {
    if ((await requireStore(db)) === LATEST_VERSION) return read(db);
    await using folder = await mkdtempDisposable(join(tmpdir(), 'ball-arena-'));
    await using copy = openSqlite(join(folder.path, 'copy.sqlite'), 'backup');
    await copyStore(db, copy, 'the copy');
    await migrate(copy);
    return await read(copy);
  });
}
