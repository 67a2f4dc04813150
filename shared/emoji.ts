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
