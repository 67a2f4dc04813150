// Files that a person names. Whatever the system refuses is their input's fault, not a crash.
import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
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

export const writeNamedFile = (file: string, contents: Uint8Array | string): Promise<void> =>
  writeFile(file, contents).catch(refusal('write', file));
