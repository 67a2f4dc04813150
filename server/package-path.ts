import { extname, join } from 'node:path';

const isBuilt = extname(import.meta.filename) === '.js';
const root = join(import.meta.dirname, isBuilt ? '../..' : '..');

/** A file that ships with the package, whether this code runs from source or from dist/. */
export const packagePath = (relative: string): string => join(root, relative);
