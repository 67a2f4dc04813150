import { mkdir, readdir, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { formatProblem, FileError } from '../../shared/content/yaml-file.ts';
import { withPack } from '../../shared/engine/rules/catalog.ts';
import { ALL_SECTIONS, type Content, entriesIn } from '../../shared/engine/rules/content.ts';
import { InputError } from '../../shared/input-error.ts';
import type { Picture } from '../../shared/pictures.ts';
import { stampOf } from '../files.ts';
import { Thread } from '../thread.ts';
import type { GoodCopies } from './good-copies.ts';
import { yamlBytesIn, type PackSource, UNREAD } from './pack-on-disk.ts';
import type { PackReading } from './pack-worker.ts';

/** Editors' hidden, lock and backup files are not packs. */
export const PACK_NAME = /^[^.~#].*\.(ya?ml|json)$/i;
const LOOK_EVERY_MS = 2000;

export interface PackLog {
  info(message: string): void;
  warn(message: string): void;
}

/** Without `keep` and `dropAllBut`, nothing is written. */
type Copies = Pick<GoodCopies, 'read' | 'picturesOf'> & Partial<GoodCopies>;

interface Loaded {
  /** Of its file and its pictures' files, from before each was read. */
  stamps: Map<string, string>;
  pictures: Picture[];
  /** Its last good version. */
  content: Content | undefined;
}

async function isFresh({ stamps }: Loaded): Promise<boolean> {
  const same = [...stamps].map(async ([file, stamp]) =>
    [UNREAD, await stampOf(file)].includes(stamp),
  );
  return (await Promise.all(same)).every(Boolean);
}

const collator = new Intl.Collator('en', { numeric: true });

/** As a file manager lists them, so that a pack's later download comes after its first. */
const byName = (a: string, b: string): number =>
  collator.compare(parse(a).name, parse(b).name) || collator.compare(a, b);

/**
 * The built-in content under the packs in a folder. Each pack stands on the built-in content alone,
 * so none can break another. It polls, because changes in a container's volume may raise no event.
 */
export class PackLoader implements AsyncDisposable {
  readonly builtIn: Content;
  readonly folder: string;
  /** Why the folder could not be read, the last time that it was looked at. */
  folderProblem: string | undefined;
  private readonly log: PackLog;
  private readonly copies: Copies | undefined;
  /** A large pack takes a second to check, which would hold up every socket. */
  private readonly thread = new Thread<PackSource, PackReading>('content/pack-worker');
  private packs = new Map<string, Loaded>();
  private current: Content;
  private looking: Promise<Content> | undefined;
  private swept = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(folder: string, builtIn: Content, log: PackLog, copies?: Copies) {
    this.folder = folder;
    this.current = this.builtIn = builtIn;
    this.log = log;
    this.copies = copies;
  }

  /** All that is in play now. It is the same object for as long as nothing changes. */
  catalog(): Promise<Content> {
    return (this.looking ??= this.look().finally(() => (this.looking = undefined)));
  }

  /** Those of the packs in play. */
  get pictures(): Picture[] {
    return [...this.packs.values()].flatMap(({ pictures }) => pictures);
  }

  /** The names of those that it has no good version of. */
  get outOfPlay(): string[] {
    return [...this.packs].flatMap(([name, { content }]) => (content ? [] : name));
  }

  /** The paths of the packs that it last saw, and of the pictures that they name. */
  get files(): Set<string> {
    return new Set([...this.packs.values()].flatMap(({ stamps }) => [...stamps.keys()]));
  }

  /** Makes the folder, and reports on each file soon after it is saved. `onLook` hears what is in play. */
  async watch(onLook?: (catalog: Content) => void): Promise<void> {
    await mkdir(this.folder, { recursive: true }).catch((cause: Error) => {
      throw new InputError(`Cannot use ${this.folder} for packs (ARENA_PACKS): ${cause.message}.`);
    });
    this.timer = setInterval(() => void this.catalog().then(onLook), LOOK_EVERY_MS).unref();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    clearInterval(this.timer);
    await this.looking;
    await this.thread[Symbol.asyncDispose]();
  }

  private async look(): Promise<Content> {
    const before = this.packs;
    const packs = new Map<string, Loaded>();
    for (const name of await this.names()) packs.set(name, await this.load(name));
    this.packs = packs;
    // A folder that cannot be read says nothing of which packs have gone.
    const mayHaveGone = !this.swept || [...before.keys()].some((name) => !packs.has(name));
    if (mayHaveGone && !this.folderProblem) {
      this.swept = true;
      await this.copies?.dropAllBut?.(packs).catch(this.copyFailed);
    }

    const changed = [...new Set([...before.keys(), ...packs.keys()])].filter(
      (name) => before.get(name)?.content !== packs.get(name)?.content,
    );
    for (const name of changed) {
      this.log.info(`The pack ${name} is ${packs.has(name) ? 'in' : 'out of'} play.`);
    }
    if (changed.length > 0) this.current = this.stack();
    return this.current;
  }

  private async names(): Promise<string[]> {
    try {
      const names = await readdir(this.folder);
      this.folderProblem = undefined;
      return names.filter((name) => PACK_NAME.test(name)).toSorted(byName);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === 'ENOENT') return [];
      if (message !== this.folderProblem) this.log.warn(`Cannot read the packs: ${message}.`);
      this.folderProblem = message;
      return [...this.packs.keys()];
    }
  }

  private async load(name: string): Promise<Loaded> {
    const file = join(this.folder, name);
    const known = this.packs.get(name);
    if (known && (await isFresh(known))) return known;
    const stamp = await stampOf(file);
    const stats = await stat(file).catch(() => undefined);
    const bytes = stats?.isFile()
      ? yamlBytesIn(file)
      : Promise.reject(new Error(`${file} is not a file.`));
    const {
      content,
      problems,
      pictures = [],
      files = new Map<string, string>(),
    } = await this.read(name, bytes);
    const stamps = new Map([[file, stamp], ...files]);
    if (content) {
      for (const warning of problems) this.log.warn(warning);
      await this.copies
        ?.keep?.(name, await bytes, this.folder, [...files.keys()])
        .catch(this.copyFailed);
      return { stamps, content, pictures };
    }
    // A copy that this release no longer takes counts as none.
    const lastGood = known?.content
      ? known
      : this.copies &&
        (await this.read(name, this.copies.read(name), this.copies.picturesOf(name)));
    const fate = lastGood?.content ? 'its last good version stays in play' : 'it is not in play';
    this.log.warn(`The pack ${name} has problems, so ${fate}.`);
    for (const problem of problems) this.log.warn(problem);
    return { stamps, content: lastGood?.content, pictures: lastGood?.pictures ?? [] };
  }

  private async read(
    name: string,
    bytes: Promise<Uint8Array>,
    folder = this.folder,
  ): Promise<PackReading> {
    try {
      return await this.thread.run({
        name,
        bytes: await bytes,
        folder,
        base: this.builtIn,
      });
    } catch (error) {
      return {
        problems:
          error instanceof FileError
            ? error.problems.map((one) => formatProblem(name, one))
            : [(error as Error).message],
      };
    }
  }

  private readonly copyFailed = ({ message }: Error): void =>
    this.log.warn(`Cannot keep the packs' last good versions: ${message}.`);

  private stack(): Content {
    const authors = new Map<string, string>();
    let catalog = this.builtIn;
    for (const [name, { content }] of this.packs) {
      if (!content) continue;
      const keys = ALL_SECTIONS.flatMap((of) =>
        entriesIn(content, of).map(({ id }) => `${of}.${id}`),
      );
      for (const key of keys) {
        const rival = authors.get(key);
        if (rival) this.log.warn(`${rival} and ${name} both define ${key}; ${name} wins.`);
        authors.set(key, name);
      }
      catalog = withPack(catalog, content);
    }
    return catalog;
  }
}
