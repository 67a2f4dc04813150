import { formatProblem, FileError } from '../../shared/content/yaml-file.ts';
import { withPack } from '../../shared/engine/rules/catalog.ts';
import { ALL_SECTIONS, NO_CONTENT } from '../../shared/engine/rules/content.ts';
import { type Config, packsFolder } from '../config.ts';
import { loadCatalog } from '../content/catalog.ts';
import { GoodCopies } from '../content/good-copies.ts';
import { type Listing, listingOf } from '../content/listing.ts';
import { PackLoader } from '../content/pack-loader.ts';
import { inspectPackIn } from '../content/pack-on-disk.ts';
import { plain, print } from './output.ts';

/** Prints what a server with these folders would have in play, under one more pack if named. */
export async function listContent(
  folders: Pick<Config, 'packs' | 'dataDir'>,
  file: string | undefined,
  json: boolean,
) {
  const builtIn = loadCatalog();
  const pack = file === undefined ? NO_CONTENT : (await inspectPackIn(file, builtIn)).pack;
  const warn = (message: string) => console.error(plain(message));
  const copies = new GoodCopies(folders.dataDir);
  const log = { info: () => undefined, warn };
  await using packs = new PackLoader(packsFolder(folders), builtIn, log, {
    read: copies.read.bind(copies),
    picturesOf: copies.picturesOf.bind(copies),
  });
  const shelved = await packs.catalog();
  const listing = await listingOf(withPack(shelved, pack));
  await print(json ? JSON.stringify(forScripts(listing)) : inWords(listing).join('\n'));
}

/** Prints what a pack holds, or all its problems, and says whether it is fit to play. */
export async function checkPack(file: string, json: boolean): Promise<boolean> {
  const builtIn = loadCatalog();
  const { pack, problems, warnings } = await inspectPackIn(file, builtIn).then(
    (inspected) => ({ ...inspected, problems: [] }),
    (error: unknown) => {
      if (error instanceof FileError)
        return { pack: NO_CONTENT, problems: error.problems, warnings: [] };
      throw error;
    },
  );
  const ok = problems.length === 0;
  const listing = await listingOf(pack, withPack(builtIn, pack));
  const verdict = [
    ...warnings.map((warning) => `warning: ${formatProblem(file, warning)}`),
    warnings.length > 0
      ? `${file} loads, but may not do what you meant.`
      : `${file} has no problems.`,
  ];
  const lines = ok
    ? [...inWords(listing), ...verdict.map((line) => plain(line))]
    : problems.map((problem) => plain(formatProblem(file, problem)));
  await print(
    json ? JSON.stringify({ ok, problems, warnings, ...forScripts(listing) }) : lines.join('\n'),
  );
  return ok;
}

function forScripts(listing: Partial<Record<string, Listing['items']>>) {
  const entriesOf = (section: string) =>
    (listing[section] ?? []).map(({ id, name, text, rules }) => ({ id, name, text, rules }));
  const sections = ['weapons', 'items', 'statuses', 'cards', 'arenas', 'courses'];
  return Object.fromEntries(sections.map((section) => [section, entriesOf(section)]));
}

const inWords = (listing: Listing): string[] =>
  ALL_SECTIONS.filter((section) => listing[section].length > 0).flatMap((section) => {
    const cards = listing[section];
    const width = Math.max(...cards.map(({ id }) => id.length));
    return [
      `${section} (${cards.length})`,
      ...cards.flatMap(({ id, name, text, rules }) => [
        plain(`  ${id.padEnd(width)}  ${name}: ${text}`),
        ...(rules ? [plain(`  ${' '.repeat(width)}  Exact rules: ${rules}`)] : []),
      ]),
    ];
  });
