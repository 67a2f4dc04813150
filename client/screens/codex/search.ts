import type { CodexEntry } from '../../../shared/api/codex.ts';

/** Without case or accents. */
const folded = (text: string): string =>
  text.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();

/** The entries that hold every word of the query, those named by it first. */
export function search<Entry extends CodexEntry>(
  entries: readonly Entry[],
  query: string,
  moreAbout?: (entry: Entry) => string,
): Entry[] {
  const words = folded(query).split(/\s+/);
  const holdsAll = (text: string) => words.every((word) => folded(text).includes(word));
  const found = entries.filter((entry) =>
    holdsAll([entry.id, entry.name, entry.emoji, entry.text, moreAbout?.(entry)].join(' ')),
  );
  return found.toSorted((a, b) => Number(holdsAll(b.name)) - Number(holdsAll(a.name)));
}
