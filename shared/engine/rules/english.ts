export const plural = (noun: string): string =>
  noun
    .replace(/fe$/, 've')
    .replace(/([^aeiou])y$/, '$1ie')
    .replace(/(s|x|ch|sh)$/, '$1e') + 's';

export const withArticle = (noun: string): string =>
  `${/^([aeiou8]|1[18]\b)/i.test(noun) ? 'an' : 'a'} ${noun}`;

/** Three digits are enough to bet on, but a large number keeps all of its own. */
export function figure(value: number): string {
  const rounded = Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3));
  return String(rounded).replace('-', '−');
}

export const signed = (text: string): string => (text.startsWith('−') ? text : `+${text}`);

/** " (solid; on entry: deal 3 damage)", or nothing. */
export function inBrackets(notes: readonly (string | false | undefined)[]): string {
  const given = notes.filter(Boolean);
  return given.length > 0 ? ` (${given.join('; ')})` : '';
}
