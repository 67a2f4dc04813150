// What will do for a name or a line of chat, and the form in which it is kept.
import { EMOJI } from './emoji.ts';

/** An emoji counts as one character, and so does a letter with its accents. */
export const MAX_NAME_LENGTH = 40;
/** As many as a match's spec takes. */
const MAX_NAME_CODE_UNITS = 200;

/**
 * Characters that draw nothing. Direction marks are among them, and would turn round whatever
 * follows the text. Joiners, variation selectors and tags stay, since they shape letters and emoji.
 */
const INVISIBLE =
  /(?![\p{Join_Control}\p{Variation_Selector}\u{e0020}-\u{e007f}])\p{Default_Ignorable_Code_Point}/gu;
/** The blank Braille cell and the null note head are symbols to Unicode, but look like spaces. */
const SPACES = /[\s\u2800\u{1d159}]+/gu;
/** Controls, broken characters, and marks piled high enough to cover the lines around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}]|\p{M}{5}/u;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** Typed text as one printable line, or nothing if it will not do for one. */
export function tidyText(typed: string, maxCodeUnits: number): string | undefined {
  const text = typed.replaceAll(INVISIBLE, '').replaceAll(SPACES, ' ').trim().normalize();
  const fit = text.length <= maxCodeUnits && !UNPRINTABLE.test(text) && VISIBLE.test(text);
  return fit ? text : undefined;
}

const CHARACTER = new RegExp(String.raw`(?:${EMOJI.source}|.)[\p{M}\p{Join_Control}]*`, 'gu');
const charactersOf = (name: string): string[] => name.match(CHARACTER) ?? [];

/** A name as it is kept, or nothing if the text will not do for one. */
export function tidyName(typed: string): string | undefined {
  const name = tidyText(typed, MAX_NAME_CODE_UNITS);
  return name && charactersOf(name).length <= MAX_NAME_LENGTH ? name : undefined;
}

/** The name of a second or later Sam: "Sam 2", or "Agent 47 (2)". A long name gives up its end. */
export function numbered(name: string, number: number): string {
  const suffix = /\d$/.test(name) ? ` (${number})` : ` ${number}`;
  const kept = charactersOf(name).slice(0, MAX_NAME_LENGTH - suffix.length);
  while (kept.join('').length + suffix.length > MAX_NAME_CODE_UNITS) kept.pop();
  return kept.join('').trimEnd() + suffix;
}
