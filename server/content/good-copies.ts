import { mkdir, readdir, rename, rm, writeFile, cp } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { newId } from '../ids.ts';
import { yamlBytesIn } from './pack-on-disk.ts';

/** The last good version of each pack, on disk, so that a broken one stays in play over a restart. */
export class GoodCopies {
  private readonly folder: string;

  constructor(dataDir: string) {
    this.folder = join(dataDir, 'last-good-packs');
  }

  /** Where a pack's pictures are kept. */
  picturesOf(name: string): string {
    return join(`${this.folder}-pictures`, name);
  }

  /** `pictures` are the paths of those that it names, all inside the folder `from`. */
  async keep(name: string, bytes: Uint8Array, from: string, pictures: string[]): Promise<void> {
    for (const picture of pictures)
      await cp(picture, join(this.picturesOf(name), relative(from, picture)), {
        dereference: true,
      });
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
    for (const name of kept.filter((each) => !names.has(each))) {
      await rm(join(this.folder, name));
      await rm(this.picturesOf(name), { recursive: true, force: true });
    }
  }
}
