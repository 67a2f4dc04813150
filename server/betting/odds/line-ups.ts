import type { Content } from '../../../shared/engine/rules/content.ts';
import { Random } from '../../../shared/math/random.ts';
import { castSpec, drawFighters } from '../../../shared/modes/casting.ts';
import { houseFighters, type MatchOptions, type MatchSpec } from '../../../shared/modes/spec.ts';

/** A kind of match, with a range for the number of its fighters. */
export interface MatchKind {
  mode: string;
  options: MatchOptions;
  fighters: readonly [least: number, most: number];
}

/** Small fields are drawn more often than large ones: each doubling is as likely as the last. */
function sizeFor({ fighters: [least, most] }: MatchKind, random: Random): number {
  return Math.floor(least * ((most + 1) / least) ** random.next());
}

/** As the house deals them: no weapon comes twice until every one has come. */
export function dealtWeapons(catalog: Content, kind: MatchKind, seed: string): string[] {
  const size = sizeFor(kind, new Random(seed));
  return drawFighters(catalog, size, seed).map(({ weapon = '' }) => weapon);
}

/**
 * As entrants choose them: some copy a rival, some take a weapon that they have seen win, and the
 * rest take any. The shares differ from one line-up to the next.
 */
export function chosenWeapons(
  catalog: Content,
  kind: MatchKind,
  seed: string,
  winners: readonly string[],
): string[] {
  const random = new Random(seed);
  const size = sizeFor(kind, random);
  const copying = random.next() * random.next();
  const following = random.next() * random.next();
  const weapons: string[] = [];
  while (weapons.length < size) {
    if (weapons.length > 0 && random.chance(copying)) weapons.push(random.pick(weapons));
    else if (winners.length > 0 && random.chance(following)) weapons.push(random.pick(winners));
    else weapons.push(random.pick(catalog.weapons).id);
  }
  return random.shuffled(weapons);
}

export const specFor = (catalog: Content, kind: MatchKind, weapons: readonly string[]): MatchSpec =>
  castSpec(catalog, kind.mode, houseFighters(catalog, weapons), kind.options);
