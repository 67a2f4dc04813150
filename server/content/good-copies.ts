import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newId } from '../ids.ts';
import { yamlBytesIn } from './pack-on-disk.ts';

/** The last good version of each pack, on disk, so that a broken one stays in play over a restart. */
export class GoodCopies {
  private readonly folder: string;

  constructor(dataDir: string) {
    this.folder = join(dataDir, 'last-good-packs');
  }

  async keep(name: string, bytes: Uint8Array): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    // Whole or not at all, whether this process dies or another of its cluster does the same.
    const unfinished = `${this.folder}.${newId()}.part`;
    try {
      await writeFile(unfinished, bytes, { flush: true });
      await rename(unfinished, join(this.folder, name));
    } finally {
      await rm(unfinished, { force: true });
    }
  }

  /** Rejects if there is none. */
  read(name: string): Promise<Uint8Array> {
    return yamlBytesIn(join(this.folder, name));
  }

  async dropAllBut(names: ReadonlyMap<string, unknown>): Promise<void> {
    const kept = await readdir(this.folder).catch(() => []);
    for (const name of kept) if (!names.has(name)) await rm(join(this.folder, name));
  }
}
