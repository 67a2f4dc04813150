const VARIATION_SELECTOR = 0xfe0f;

/** The Twemoji picture of an emoji, which the build copies beside the page. */
export function emojiUrl(emoji: string): string {
  const points = Array.from(emoji, (character) => character.codePointAt(0) ?? 0);
  const name = points
    .filter((point) => point !== VARIATION_SELECTOR)
    .map((point) => point.toString(16));
  return new URL(`emoji/${name.join('-')}.svg`, document.baseURI).href;
}
