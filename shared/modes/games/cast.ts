import { describe } from '../../content/describe.ts';
import type { FighterSpec } from '../../engine/fighter.ts';
import { contentUsedBy, lookUp } from '../../engine/rules/catalog.ts';
import { type Content, type Item, itemsFor, type Piece } from '../../engine/rules/content.ts';
import { LONGEST_SAYING } from '../../engine/rules/schema.ts';
import type { MatchSpec } from '../spec.ts';

export const BOT = { name: 'Bot', face: '🤖', side: 0 };

/**
 * Seats the players, or else a bot, with any of the game's items that they carry, and brings the game's items and any `others`. What each item
 * does goes into the spec in words: the track quotes them, and so must not vary with the release.
 */
export function castGame(
  spec: MatchSpec,
  catalog: Content,
  game: NonNullable<Item['game']>,
  others: readonly Piece[] = [],
): MatchSpec {
  const content = contentUsedBy(catalog, [...itemsFor(catalog, game), ...others]);
  const players = spec.fighters.map(({ name, face, badge, items = [] }) => ({
    name,
    face,
    side: 0,
    items: items.filter((id) => content.items.some((item) => item.id === id)),
    ...(badge && { badge }),
  }));
  const items = content.items.map((item) => ({
    ...item,
    says: describe(item, catalog).slice(0, LONGEST_SAYING) || item.name,
  }));
  return {
    ...spec,
    fighters: players.length > 0 ? players : [BOT],
    content: { ...content, items },
  };
}

/** What a player starts with. */
export const itemsOf = (content: Content, { items = [] }: FighterSpec): Item[] =>
  items.map((id) => lookUp(content, 'items', id));
