import { counted } from '../../shared/counted.ts';
import { checkPackFiles, readPackFiles, writePackFiles } from '../content/pack-files.ts';
import { backUp, moveToPostgres, packFilesIn, restore } from '../store/backups.ts';
import { failureTo, type Place } from '../store/connections/place.ts';
import { plain, print } from './output.ts';

const andPacks = (files: number) => (files > 0 ? ` and ${counted(files, 'pack file')}` : '');

export async function runBackup(file: string, place: Place, packsFolder: string): Promise<void> {
  const packs = await readPackFiles(packsFolder, (problem) => console.error(plain(problem)));
  const count = await backUp(place, file, packs);
  await print(`Backed up ${counted(count, 'row')}${andPacks(packs.length)} to ${file}.`);
}

export async function runRestore(file: string, place: Place, packsFolder: string): Promise<void> {
  const packs = await packFilesIn(file);
  checkPackFiles(packs);
  let written = 0;
  // A restored store would refuse a second try, so it is kept only if the packs are too.
  async function beforeCommit(): Promise<void> {
    written = await writePackFiles(packsFolder, packs).catch(
      failureTo(`put the packs in ${packsFolder}`),
    );
  }
  const count = await restore(file, place, { beforeCommit });
  await print(`Restored ${counted(count, 'row')}${andPacks(written)} from ${file}.`);
  if (written < packs.length)
    await print(`Kept ${counted(packs.length - written, 'file')} that ${packsFolder} had already.`);
}

export async function runMove(place: Required<Place>): Promise<void> {
  const count = await moveToPostgres(place);
  await print(
    `Copied ${counted(count, 'row')}. From now on, start the server with DATABASE_URL set.`,
  );
}
