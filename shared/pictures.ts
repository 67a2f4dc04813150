// A host's own picture goes wherever an emoji can, under a key that is one: 🖼 followed by Unicode's
// invisible tag characters, which spell the start of the picture's hash. As plain text it shows as 🖼.

export const STAND_IN_PICTURE = '🖼';
const TAG_OFFSET = 0xe0000;
const CANCEL_TAG = '\u{e007f}';
/** The most that fits in a face. */
export const PICTURE_ID_LENGTH = 14;
const KEY = /🖼[\u{e0030}-\u{e0039}\u{e0061}-\u{e0066}]{14}\u{e007f}/gu;

/** What a picture's file may be, and how many a pack may bring or a replay carry. */
export const PICTURE_LIMITS = { bytes: 2_000_000, pixels: 2048, count: 100 };
/** Each is carried as a WebP of this width and height. */
export const PICTURE_PIXELS = 192;

export interface Picture {
  id: string;
  bytes: Uint8Array;
}

export const isPictureFile = (text: string): boolean => /.\.(png|webp)$/i.test(text.trim());

export const pictureKey = (id: string): string =>
  STAND_IN_PICTURE +
  Array.from(id, (letter) => String.fromCodePoint(TAG_OFFSET + letter.charCodeAt(0))).join('') +
  CANCEL_TAG;

/** Of every picture whose key is in the text. */
export const pictureIdsIn = (text: string): string[] =>
  (text.match(KEY) ?? []).map((key) =>
    Array.from(key)
      .slice(1, -1)
      .map((tag) => String.fromCodePoint((tag.codePointAt(0) ?? 0) - TAG_OFFSET))
      .join(''),
  );

/** The pictures that some plain data shows, as many as a replay may carry. */
export const pictureIdsShownBy = (data: unknown): string[] =>
  [...new Set(pictureIdsIn(JSON.stringify(data)))].slice(0, PICTURE_LIMITS.count);
