import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../../shared/input-error.ts';
import { withPack } from '../../shared/rules/catalog.ts';
import { PACK_LIMITS } from '../../shared/rules/check.ts';
import type { Content } from '../../shared/rules/content.ts';
import { parsePack } from '../../shared/rules/pack-file.ts';
import { readNamedFile } from '../files.ts';
import { loadCatalog } from './catalog.ts';

const UNDECODABLE = '\uFFFD';

/** The built-in content, with the pack in this file on top if there is one. */
export async function loadCatalogWith(file: string | undefined): Promise<Content> {
  const base = loadCatalog();
  if (file === undefined) return base;
  // As a browser would: UTF-8, unless a byte order mark says UTF-16.
  const text = legacyHookDecode(await readNamedFile(file, PACK_LIMITS.bytes));
  if (text.includes(UNDECODABLE)) throw new InputError(`${file}: not UTF-8 text; save it as UTF-8`);
  return withPack(base, parsePack(text, file, { base }));
}
