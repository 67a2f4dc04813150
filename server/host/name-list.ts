import { InputError } from '../../shared/input-error.ts';
import { MAX_NAME_LENGTH, tidyName } from '../../shared/names.ts';

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
/** Spaces, and what a copy from a web page leaves behind that looks like none. */
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}]*$/u;
const BULLET = /^\s*([-*•]|\d+[.)])\s+(?=\S)/;
const QUOTED_LENGTH = 30;

/**
 * Names as a host pastes them: one a line, perhaps as a bulleted or numbered list, or else all on
 * one line with commas between. A name that comes twice is two people.
 */
export function readNameList(pasted: string): string[] {
  const lines = pasted.split(LINE_BREAK).map((text, i) => ({ text, line: i + 1 }));
  const filled = lines.filter(({ text }) => !BLANK.test(text));
  const [only] = filled;
  const items =
    only && filled.length === 1
      ? only.text
          .split(/[,;\t，、،]/)
          .flatMap((text) => (BLANK.test(text) ? [] : { ...only, text }))
      : filled;
  if (items.length === 0) throw new InputError('Paste at least one name.');

  const bulleted = items.every(({ text }) => BULLET.test(text));
  return items.map(({ text, line }) => {
    const name = tidyName(bulleted ? text.replace(BULLET, '') : text);
    if (name !== undefined) return name;
    const start = JSON.stringify(text.trim().slice(0, QUOTED_LENGTH).toWellFormed());
    throw new InputError(
      `Line ${line}, ${start}, is not a name of 1 to ${MAX_NAME_LENGTH} printable characters.`,
    );
  });
}
