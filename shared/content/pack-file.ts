import type { Content } from '../engine/rules/content.ts';
import { STAND_IN_PICTURE } from '../pictures.ts';
import { checkContent, type CheckOptions } from './check.ts';
import { type PictureKeys, withPictureKeys } from './pack-pictures.ts';
import { trapsIn } from './traps.ts';
import { isTwemoji } from './twemoji.ts';
import { FileError, type FileProblem, readYamlFile } from './yaml-file.ts';

export interface PackOptions extends CheckOptions {
  /** Without this, as in a browser, a frame stands in for each of the pack's own pictures. */
  pictureKeys?: PictureKeys;
}

export interface InspectedPack {
  pack: Content;
  /** Rules that load and play, but probably not as their writer meant. */
  warnings: FileProblem[];
}

const TEXT_FIELDS = new Set<unknown>(['name', 'label', 'says', 'ultimate']);

export const parsePack = (saved: string, file: string, options?: PackOptions): Content =>
  inspectPack(saved, file, options).pack;

/** Reads a pack's text. Throws a FileError. */
export function inspectPack(
  saved: string,
  file: string,
  { pictureKeys = () => STAND_IN_PICTURE, ...options }: PackOptions = {},
): InspectedPack {
  const { data: written, locate, cutShort } = readYamlFile(saved, file, 'pack');
  const { data, keys, problems: unread } = withPictureKeys(written, pictureKeys);
  const canDraw = (emoji: string) => isTwemoji(emoji) || keys.has(emoji);
  const { content, problems } = checkContent(data, { canDraw, ...options });
  if (unread.length + problems.length > 0)
    throw new FileError(file, locate([...unread, ...problems]));
  return {
    pack: content,
    warnings: [
      ...cutShort((field) => TEXT_FIELDS.has(field)),
      ...locate(trapsIn(content, options.base)),
    ],
  };
}
