// Files that a person names. Whatever the system refuses is their input's fault, not a crash.
import { createReadStream } from 'node:fs';
import { writeFile, mkdir, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMessage } from 'node:util';
import { InputError } from '../shared/input-error.ts';

const refusal = (verb: string, file: string) => (cause: NodeJS.ErrnoException) => {
  if (cause.errno === undefined) throw cause;
  throw new InputError(`cannot ${verb} ${file}: ${getSystemErrorMessage(cause.errno)}`, { cause });
};

/** Stops reading at the limit, so that a film or an endless pipe is refused at once. */
export async function readNamedFile(
  file: string,
  mostBytes: number,
  tooLarge = () => new InputError(`${file}: larger than ${Math.round(mostBytes / 1e6)} MB`),
): Promise<Uint8Array> {
  const bytes = await buffer(createReadStream(file, { end: mostBytes })).catch(
    refusal('read', file),
  );
  if (bytes.length > mostBytes) throw tooLarge();
  return bytes;
}

/** Changes whenever the file does, comes or goes. */
export async function stampOf(file: string): Promise<string> {
  const stats = await stat(file).catch(() => undefined);
  return [stats?.ino, stats?.size, stats?.mtimeMs, stats?.ctimeMs].join();
}

/** Whole or not at all: it is written under a hidden name beside its own, and then renamed. */
async function writeWhole(file: string, contents: Parameters<typeof writeFile>[1]): Promise<void> {
  const real = await realpath(file).catch(() => file);
  const existing = await stat(real).catch(() => undefined);
  // A pipe or a device, which a rename would replace.
  if (existing && !existing.isFile()) return writeFile(file, contents);
  const unfinished = join(dirname(real), `.${basename(real)}.part`);
  try {
    await writeFile(unfinished, contents, { flush: true, mode: existing?.mode });
    await rename(unfinished, real);
  } finally {
    await rm(unfinished, { force: true });
  }
}

export const writeNamedFile = (
  file: string,
  contents: Uint8Array | string | Readable,
): Promise<void> => writeWhole(file, contents).catch(refusal('write', file));

export async function makeNamedFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch(refusal('make the folder', folder));
}
