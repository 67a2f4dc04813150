// Puts the commonest slips in YAML into plain words. The parser's own describe its grammar.
import type { ErrorCode, YAMLError } from 'yaml';

export interface Slip {
  offset: number;
  message: string;
}

const FENCE = /^ *(```|~~~)/m;
/** What the parser says when lines do not line up. It says the same of some other slips. */
const LAYOUT_CODES: ErrorCode[] = [
  'BAD_INDENT',
  'BLOCK_AS_IMPLICIT_KEY',
  'MISSING_CHAR',
  'MULTILINE_IMPLICIT_KEY',
  'TAB_AS_INDENT',
  'UNEXPECTED_TOKEN',
];
/** A field or a list's entry starts a line. In brackets and quotes, indentation is not the cause. */
const IN_BRACKETS = /flow|quote/i;

const WORDS = {
  fence: 'this is a Markdown code fence; delete it, the closing one, and any text outside them',
  tab: 'this line is indented with a tab; use spaces',
  open: 'a "{" or "[" above this line is not closed',
  noColon: 'a field is written "name: value", with a colon and then a space',
  twoColons: 'text with ": " in it needs quotes around it',
  comment: 'a comment starts with "#", and JSON has none',
  twice: 'this field is written twice; put all that belongs to it under the first, or delete one',
  tooDeep: 'this line is indented further than the field above it; start both in the same column',
  uneven:
    'the indentation is off on this line or the one above; the fields of a group start in the same column, and so do the dashes of a list',
};

const startsWith = (sign = ''): string => `text that starts with "${sign}" needs quotes around it`;

/** The column of a line's first field, past any dash. */
const columnOf = (line: string): number => line.search(/[^ -]/);

/** The first error in plain words, if it is a common slip. Any others then follow from it. */
export function slipBehind({ code, message, pos }: YAMLError, text: string): Slip | undefined {
  const fence = FENCE.exec(text);
  if (fence) return { offset: fence.index, message: WORDS.fence };
  if (code === 'BAD_SCALAR_START') return { offset: pos[0], message: startsWith(text[pos[0]]) };
  if (code === 'DUPLICATE_KEY') return { offset: pos[0], message: WORDS.twice };
  if (!LAYOUT_CODES.includes(code)) return undefined;

  const start = text.slice(0, pos[0]).lastIndexOf('\n') + 1;
  const [, line = '', gap = '', next = ''] =
    /^(.*)((?:\n *(?=\n))*\n?)(.*)/.exec(text.slice(start)) ?? [];
  const here = (words: string) => ({
    offset: start + Math.max(0, line.search(/[^ ]/)),
    message: words,
  });
  if (/^\s*\/\//.test(line)) return here(WORDS.comment);
  const [, bracket] = /^[ -]*\w+: +([{[])\w*[}\]] *[^\s#]/.exec(line) ?? [];
  if (bracket) return here(startsWith(bracket));
  if (IN_BRACKETS.test(message)) return code === 'BAD_INDENT' ? here(WORDS.open) : undefined;
  if (/^ *\t/.test(line)) return here(WORDS.tab);
  if (/^[ -]*\w+(:\S| |$)/.test(line)) return here(WORDS.noColon);
  if (code === 'BLOCK_AS_IMPLICIT_KEY' && /^[ -]*\w+: +\S/.test(line)) {
    if (/^[^{[#]*: [^{[#]*:( |$)/.test(line)) return here(WORDS.twoColons);
    if (columnOf(next) > columnOf(line)) {
      const offset = start + line.length + gap.length + next.search(/\S/);
      return { offset, message: WORDS.tooDeep };
    }
  }
  return here(WORDS.uneven);
}
