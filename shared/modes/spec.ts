import { z } from 'zod';
import type { FighterSpec } from '../engine/fighter.ts';
import { MOST_GROWTH } from '../engine/rules/card-kinds.ts';
import { contentUsedBy, lookUp } from '../engine/rules/catalog.ts';
import type { Content } from '../engine/rules/content.ts';
import { TOP_LEVEL } from './run/card-face.ts';
import { SPOT_NAMES } from './run/spots.ts';

export const placedSchema = z.object({
  card: z.string(),
  level: z.int().min(1).max(TOP_LEVEL),
  at: z.enum(SPOT_NAMES),
  /** Of a ball's launch, in degrees. Without one, it is tossed at random. */
  aim: z.int().min(0).max(359).optional(),
  growth: z.int().min(0).max(MOST_GROWTH).optional(),
});
export type Placed = z.output<typeof placedSchema>;

export const optionsSchema = z.record(z.string(), z.union([z.number(), z.string(), z.boolean()]));
export type MatchOptions = z.output<typeof optionsSchema>;

/** All that decides a match besides its seed and inputs, as plain data. */
export interface MatchSpec {
  mode: string;
  fighters: FighterSpec[];
  /** In a round of the card run, the cards in the order of play. */
  table?: Placed[];
  /** The mode's own settings. */
  options: MatchOptions;
  /** Every piece that can come into play, so that the match never needs a pack. */
  content: Content;
  /** A spec of the first release has none. It plays as it did: with no budget, and a plainer track. */
  edition?: typeof EDITION;
}

export const EDITION = 2;

export function specOf(
  catalog: Content,
  mode: string,
  fighters: FighterSpec[],
  options: MatchOptions = {},
): MatchSpec {
  const carried = fighters.flatMap(({ weapon, items = [] }) => [
    ...(weapon === undefined ? [] : [lookUp(catalog, 'weapons', weapon)]),
    ...items.map((id) => lookUp(catalog, 'items', id)),
  ]);
  return { mode, fighters, options, content: contentUsedBy(catalog, carried), edition: EDITION };
}

/**
 * A house fighter for each entry, each on a side of its own. An entry is a weapon's id, then any
 * items after plus signs. Namesakes are numbered.
 */
export function houseFighters(catalog: Content, entries: readonly string[]): FighterSpec[] {
  const namesakes = new Map<string, number>();
  return entries.map((entry, side) => {
    const [weaponId = '', ...itemIds] = entry.split('+');
    const { id, name, face } = lookUp(catalog, 'weapons', weaponId);
    const items = itemIds.map((item) => lookUp(catalog, 'items', item).id);
    const number = (namesakes.get(name) ?? 0) + 1;
    namesakes.set(name, number);
    const fighter = { name: number > 1 ? `${name} ${number}` : name, face, side, weapon: id };
    return items.length > 0 ? { ...fighter, items } : fighter;
  });
}
