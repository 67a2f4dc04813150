import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parsePack } from '../../shared/content/pack-file.ts';
import { withPack } from '../../shared/engine/rules/catalog.ts';
import { type Content, NO_CONTENT } from '../../shared/engine/rules/content.ts';
import { packagePath } from '../package-path.ts';

/** A file may refer only to what has been loaded before it. */
const LOAD_ORDER = [
  'statuses.yaml',
  'weapons/*.yaml',
  'items.yaml',
  'invaders.yaml',
  'games/*.yaml',
  'cards/*.yaml',
  'arenas.yaml',
  'courses.yaml',
];

function readCatalog(): Content {
  const folder = packagePath('assets/content');
  const files = LOAD_ORDER.flatMap((pattern) => globSync(pattern, { cwd: folder }).toSorted());
  return files.reduce((base, file) => {
    const text = readFileSync(join(folder, file), 'utf8');
    return withPack(base, parsePack(text, file, { base, surveyed: true }));
  }, NO_CONTENT);
}

let builtIn: Content | undefined;

/** The built-in content. A build replaces this whole module with the result: see scripts/catalog-plugin.js. */
export const loadCatalog = (): Content => structuredClone((builtIn ??= readCatalog()));
