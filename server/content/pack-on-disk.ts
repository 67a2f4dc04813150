import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { withPack } from '../../shared/rules/catalog.ts';
import { PACK_LIMITS } from '../../shared/rules/check.ts';
import type { Content } from '../../shared/rules/content.ts';
import { parsePack, tooLarge } from '../../shared/rules/pack-file.ts';
import { readNamedFile } from '../files.ts';
import { loadCatalog } from './catalog.ts';

/** Throws a PackError for what the file holds, and a plain InputError if it cannot be read. */
export async function readPack(file: string, base: Content): Promise<Content> {
  const bytes = await readNamedFile(file, PACK_LIMITS.bytes, () => tooLarge(file));
  // As a browser would: UTF-8, unless a byte order mark says UTF-16.
  return parsePack(legacyHookDecode(bytes), file, { base });
}

/** The built-in content, with the pack in this file on top if there is one. */
export async function loadCatalogWith(file: string | undefined): Promise<Content> {
  const base = loadCatalog();
  return file === undefined ? base : withPack(base, await readPack(file, base));
}
