import { dirname, join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { PACK_LIMITS } from '../../shared/content/check.ts';
import { type InspectedPack, inspectPack } from '../../shared/content/pack-file.ts';
import { tooLarge } from '../../shared/content/yaml-file.ts';
import { withPack } from '../../shared/engine/rules/catalog.ts';
import type { Content } from '../../shared/engine/rules/content.ts';
import { InputError } from '../../shared/input-error.ts';
import { PICTURE_LIMITS, STAND_IN_PICTURE } from '../../shared/pictures.ts';
import { readNamedFile, stampOf } from '../files.ts';
import { loadCatalog } from './catalog.ts';
import { PictureFiles } from './picture-files.ts';

export const yamlBytesIn = (file: string): Promise<Uint8Array> =>
  readNamedFile(file, PACK_LIMITS.bytes, () => tooLarge(file));

/** The stamp of a picture that was not read, because the pack has other problems. */
export const UNREAD = '';

export interface PackSource {
  name: string;
  bytes: Uint8Array;
  /** Where its pictures are. */
  folder: string;
  base: Content;
}

/** `named` is given the path and stamp of each of its pictures, whether or not they can be read. */
export async function inspectPackBytes(
  { name, bytes, folder, base }: PackSource,
  pictures: PictureFiles,
  named = new Map<string, string>(),
): Promise<InspectedPack> {
  // As a browser would: UTF-8, unless a byte order mark says UTF-16.
  const text = legacyHookDecode(bytes);
  const inspect = (keyOf: (path: string) => string) =>
    inspectPack(text, name, { base, pictureKeys: (file) => keyOf(join(folder, file)) });
  const withStandIns = inspect((path) => {
    if (!named.has(path) && named.size === PICTURE_LIMITS.count)
      throw new InputError(`a pack may bring ${PICTURE_LIMITS.count} pictures at most`);
    named.set(path, UNREAD);
    return STAND_IN_PICTURE;
  });
  if (named.size === 0) return withStandIns;

  const keys = new Map<string, string | Error>();
  for (const path of named.keys()) {
    named.set(path, await stampOf(path));
    keys.set(path, await pictures.read(path).catch((error: Error) => error));
  }
  return inspect((path) => {
    const key = keys.get(path) ?? STAND_IN_PICTURE;
    if (key instanceof Error) throw key;
    return key;
  });
}

/** Throws a FileError for what the file holds, and a plain InputError if it cannot be read. */
export async function inspectPackIn(file: string, base: Content, pictures = new PictureFiles()) {
  const bytes = await yamlBytesIn(file);
  return inspectPackBytes({ name: file, bytes, folder: dirname(file), base }, pictures);
}

/** The built-in content, with the pack in this file on top if there is one. */
export async function loadCatalogWith(
  file: string | undefined,
  pictures?: PictureFiles,
): Promise<Content> {
  const base = loadCatalog();
  return file === undefined
    ? base
    : withPack(base, (await inspectPackIn(file, base, pictures)).pack);
}
