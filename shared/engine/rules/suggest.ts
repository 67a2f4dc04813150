import { closest, distance } from 'fastest-levenshtein';

const FEW_ENOUGH_TO_LIST = 8;
const LONGEST_QUOTE = 40;

/** What someone typed, fit for one line of a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** Says that a word is unknown, and names the nearest valid one. */
export function unknownWord(what: string, word: string, valid: readonly string[]): string {
  const problem = `unknown ${what} ${quote(word)}`;
  if (valid.length === 0) return problem;
  const typed = word.slice(0, LONGEST_QUOTE).toLowerCase();
  const lowered = valid.map((known) => known.toLowerCase());
  const match = closest(typed, lowered);
  const nearest = valid[lowered.indexOf(match)];
  if (distance(typed, match) <= Math.max(2, typed.length / 2)) {
    return `${problem}; did you mean "${nearest}"?`;
  }
  return valid.length <= FEW_ENOUGH_TO_LIST
    ? `${problem}; use one of ${valid.join(', ')}`
    : `${problem}; the nearest is "${nearest}"`;
}
