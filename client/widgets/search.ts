interface Findable {
  id: string;
  name: string;
  emoji: string;
  text?: string;
  rules?: string;
}

/** Without case or accents. */
const folded = (text: string): string =>
  text.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();

function holdsAll(text: string, query: string): boolean {
  const searched = folded(text);
  return folded(query)
    .split(/\s+/)
    .every((word) => searched.includes(word));
}

const wordsOf = ({ id, name, emoji, text }: Findable): string => [id, name, emoji, text].join(' ');

/** The entries that hold every word of the query, those named by it first. */
export function search<Entry extends Findable>(
  entries: readonly Entry[],
  query: string,
  moreAbout?: (entry: Entry) => string,
): Entry[] {
  const found = entries.filter((entry) =>
    holdsAll([wordsOf(entry), entry.rules, moreAbout?.(entry)].join(' '), query),
  );
  const isNamed = ({ name }: Entry) => Number(holdsAll(name, query));
  return found.toSorted((a, b) => isNamed(b) - isNamed(a));
}

/** Whether an entry that a search has found was found only thanks to its exact rules. */
export const foundByRules = (entry: Findable, query: string): boolean =>
  !holdsAll(wordsOf(entry), query);
