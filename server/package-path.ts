import { extname, join } from 'node:path';

const isBuilt = extname(import.meta.filename) === '.js';
const root = join(import.meta.dirname, isBuilt ? '../..' : '..');

/** A file that ships with the package, whether this code runs from source or from dist/. */
export const packagePath = (relative: string): string => join(root, relative);

/** `worker` is the path of a file from this folder, without its extension. */
export const workerUrl = (worker: string): string =>
  new URL(`./${worker}${extname(import.meta.filename)}`, import.meta.url).href;
