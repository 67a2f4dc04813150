import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { PACK_LIMITS } from '../../shared/content/check.ts';
import { type InspectedPack, inspectPack, tooLarge } from '../../shared/content/pack-file.ts';
import { withPack } from '../../shared/engine/rules/catalog.ts';
import type { Content } from '../../shared/engine/rules/content.ts';
import { readNamedFile } from '../files.ts';
import { loadCatalog } from './catalog.ts';

export const packBytesIn = (file: string): Promise<Uint8Array> =>
  readNamedFile(file, PACK_LIMITS.bytes, () => tooLarge(file));

/** Decodes as a browser would: UTF-8, unless a byte order mark says UTF-16. */
const inspect = (bytes: Uint8Array, file: string, base: Content): InspectedPack =>
  inspectPack(legacyHookDecode(bytes), file, { base });

export const packOf = (bytes: Uint8Array, file: string, base: Content): Content =>
  inspect(bytes, file, base).pack;

/** Throws a PackError for what the file holds, and a plain InputError if it cannot be read. */
export async function inspectPackIn(file: string, base: Content): Promise<InspectedPack> {
  return inspect(await packBytesIn(file), file, base);
}

export const readPack = async (file: string, base: Content): Promise<Content> =>
  (await inspectPackIn(file, base)).pack;

/** The built-in content, with the pack in this file on top if there is one. */
export async function loadCatalogWith(file: string | undefined): Promise<Content> {
  const base = loadCatalog();
  return file === undefined ? base : withPack(base, await readPack(file, base));
}
