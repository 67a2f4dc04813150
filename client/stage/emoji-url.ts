import { emojiFileOf } from '../../shared/emoji.ts';
import { pictureIdsIn } from '../../shared/pictures.ts';

/** By id, the pictures that came in replay files, which the server may not have. */
export const carriedPictures = new Map<string, string>();

/** Of an emoji's Twemoji, or of one of the host's own pictures. */
export function emojiUrl(emoji: string): string {
  const [id] = pictureIdsIn(emoji);
  const path = id
    ? (carriedPictures.get(id) ?? `api/content/pictures/${id}`)
    : `emoji/${emojiFileOf(emoji)}`;
  return new URL(path, document.baseURI).href;
}
