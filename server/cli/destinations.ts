import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '../../shared/input-error.ts';

/** A long run must not end in a file that cannot be written, or on top of another that it needs. */
export function checkDestinations(named: (string | undefined)[], pack: string | undefined): void {
  const files = named.filter((file) => file !== undefined);
  for (const file of files) {
    if (!existsSync(dirname(file))) throw new InputError(`cannot write ${file}: no such folder`);
    if (existsSync(file) && statSync(file).isDirectory()) {
      throw new InputError(`cannot write ${file}: it is a folder`);
    }
    if (pack !== undefined && resolve(file) === resolve(pack)) {
      throw new InputError(`${file} is the pack being read; name another file to write`);
    }
  }
  if (new Set(files.map((file) => resolve(file))).size < files.length) {
    throw new InputError(`${files[0]} is named for two files; give each its own`);
  }
}
