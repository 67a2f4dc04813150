// `\p{RGI_Emoji}` would say all this, but the oldest supported browsers do not have it.
const FLAG = String.raw`\p{Regional_Indicator}{2}`;
const KEYCAP = String.raw`[#*0-9]\ufe0f?\u20e3`;
/** With its skin tone, its variation selector, or the tags that make a region's flag. */
const PICTURE = String.raw`\p{Extended_Pictographic}[\p{Emoji_Modifier}\ufe0f\u{e0020}-\u{e007f}]*`;

/** Matches each whole emoji in a text, however many code points it has. */
export const EMOJI = new RegExp(
  String.raw`${FLAG}|${KEYCAP}|${PICTURE}(?:\u200d${PICTURE})*`,
  'gu',
);

/** Signs that are text unless a variation selector follows, and pictographs that are no emoji. */
const TEXT_SIGN = /^(?:[©®™]|(?!\p{Emoji})\p{Assigned})$/u;

/** The text in pieces. Those at odd places are one emoji each, and the others may be empty. */
export function splitEmoji(text: string): string[] {
  const pieces: string[] = [];
  let from = 0;
  for (const { index, 0: emoji } of text.matchAll(EMOJI)) {
    if (TEXT_SIGN.test(emoji)) continue;
    pieces.push(text.slice(from, index), emoji);
    from = index + emoji.length;
  }
  return [...pieces, text.slice(from)];
}

const VARIATION_SELECTOR = 0xfe0f;

/** The name of its Twemoji picture, which the build copies beside the page. */
export function emojiFileOf(emoji: string): string {
  const points = Array.from(emoji, (character) => character.codePointAt(0) ?? 0);
  const kept = points.filter((point) => point !== VARIATION_SELECTOR);
  return `${kept.map((point) => point.toString(16)).join('-')}.svg`;
}

/** The build makes a picture of each digit and capital letter too. This gives nothing for any other text. */
export const characterFileOf = (text: string): string | undefined =>
  /^[\dA-Z]$/.test(text) ? `character-${text}.svg` : undefined;
