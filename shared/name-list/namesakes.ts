// Tells apart people whose names are the same, or look it.
import unhomoglyph from 'unhomoglyph';
import { numbered } from '../names.ts';

/**
 * The same for names that differ only in case, in unseen characters, or in letters that look alike
 * (by Unicode's table of confusables). The store keeps it, so a change here needs a migration.
 */
export function keyOf(name: string): string {
  const seen = name.replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '').normalize('NFKD');
  // Among Latin letters a Greek ν passes for v, which its capital would not.
  const latin = /\p{Script=Latin}/u.test(seen) ? unhomoglyph(seen) : seen;
  const folded = unhomoglyph(unhomoglyph(latin.toUpperCase()).toLowerCase());
  return folded.normalize('NFKD').replaceAll(/ +/g, ' ').trim();
}

/** The first to have a name keeps it, and each later one gets the lowest number that is free. */
export function numberNamesakes(names: readonly string[]): string[] {
  const keyed = names.map((name) => ({ name, key: keyOf(name) }));
  const taken = new Set(keyed.map(({ key }) => key));
  const lastNumbers = new Map<string, number>();
  return keyed.map(({ name, key }) => {
    let number = lastNumbers.get(key);
    if (number === undefined) {
      lastNumbers.set(key, 1);
      return name;
    }
    do number++;
    while (taken.has(keyOf(numbered(name, number))));
    lastNumbers.set(key, number);
    const given = numbered(name, number);
    taken.add(keyOf(given));
    return given;
  });
}
