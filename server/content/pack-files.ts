// The host's packs as plain files, which is how a backup carries them.
import { existsSync } from 'node:fs';
import { glob, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { LEAVES_FOLDER } from '../../shared/content/pack-pictures.ts';
import { InputError } from '../../shared/input-error.ts';
import { isPictureFile, PICTURE_LIMITS } from '../../shared/pictures.ts';
import { readNamedFile } from '../files.ts';
import type { PackFile } from '../store/backups.ts';
import { loadCatalog } from './catalog.ts';
import { PACK_NAME, PackLoader } from './pack-loader.ts';

const SILENT = { info() {}, warn() {} };

/** Each pack in a folder, broken or not, and the pictures that it names. */
export async function readPackFiles(folder: string, warn: (problem: string) => void) {
  await using packs = new PackLoader(folder, loadCatalog(), SILENT);
  await packs.catalog();
  if (packs.folderProblem) warn(`No packs are in the backup: ${packs.folderProblem}.`);
  const files: PackFile[] = [];
  const named = packs.files;
  for (const name of packs.outOfPlay) warn(`${name} has problems, and is backed up as it is.`);
  // There is no telling which pictures a broken pack names.
  for await (const path of packs.outOfPlay.length > 0 ? glob('**/*', { cwd: folder }) : [])
    if (isPictureFile(path)) named.add(join(folder, path));
  for (const file of named) {
    const path = relative(folder, file).replaceAll(sep, '/');
    await readNamedFile(file, PICTURE_LIMITS.bytes).then(
      (bytes) => files.push({ path, bytes }),
      ({ message }: Error) => warn(`Left out of the backup: ${message}`),
    );
  }
  return files;
}

export function checkPackFiles(files: readonly PackFile[]): void {
  for (const { path } of files) {
    if (
      LEAVES_FOLDER.test(path.replaceAll('\\', '/')) ||
      !(PACK_NAME.test(path) || isPictureFile(path))
    )
      throw new InputError(`The backup is damaged: ${path} is no file of a pack.`);
  }
}

/** A file that is there already stays as it is. Gives how many were written. */
export async function writePackFiles(folder: string, files: readonly PackFile[]): Promise<number> {
  let written = 0;
  for (const { path, bytes } of files) {
    // One at a time, since on some disks two names are one file.
    if (existsSync(join(folder, path))) continue;
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes, { flag: 'wx' });
    written++;
  }
  return written;
}
