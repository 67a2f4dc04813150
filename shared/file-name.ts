const MOST_WORDS = 8;
/** No disk takes more than 255 bytes, and a letter can be four. */
const MOST_LETTERS = 50;

/** The letters and digits of a title, which are safe on any disk. */
export function fileNameFor(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['match'];
  return Array.from(words.slice(0, MOST_WORDS).join('-')).slice(0, MOST_LETTERS).join('');
}
