import { hash } from 'node:crypto';
import type { FighterSpec } from '../../../shared/engine/fighter.ts';
import { contentUsedBy, lookUp } from '../../../shared/engine/rules/catalog.ts';
import type { ArenaLayout, Content, Piece } from '../../../shared/engine/rules/content.ts';
import { ENGINE_VERSION } from '../../../shared/engine/version.ts';
import { lineupOf } from '../../../shared/modes/lineup.ts';
import type { MatchOptions, MatchSpec } from '../../../shared/modes/spec.ts';

/** As much of a match as bears on its chances. */
export interface Contest {
  mode: string;
  options: MatchOptions;
  /** Names a pack's arena by all that is in it, if the match is in one. */
  arena?: string;
  /** The kit key of each fighter, by side. */
  sides: string[][];
}

export const fingerprintOf = (value: unknown): string =>
  hash('sha256', JSON.stringify(value), 'base64url').slice(0, 16);

const NO_BEARING = {
  name: null,
  emoji: null,
  face: null,
  says: null,
  tune: null,
  grows: null,
  shows: null,
};
const asPlayed = (piece: Piece) => ({ ...piece, ...NO_BEARING });

/** Names a weapon and items by all of their rules, so that nothing known of them outlives a change. */
export function kitKeyOf(content: Content, kit: Pick<FighterSpec, 'weapon' | 'items'>): string {
  const { weapon, items = [] } = kit;
  const carried = [
    ...(weapon === undefined ? [] : [lookUp(content, 'weapons', weapon)]),
    ...items.map((id) => lookUp(content, 'items', id)),
  ];
  const pieces = Object.values<Piece[]>(contentUsedBy(content, carried)).flat();
  return fingerprintOf([ENGINE_VERSION, weapon, items, pieces.map(asPlayed)]);
}

function arenaKeyOf(content: Content, arena: ArenaLayout): string {
  const { statuses } = contentUsedBy(content, [arena]);
  return fingerprintOf([arena.outline, arena.parts, arena.gravity, statuses.map(asPlayed)]);
}

export function contestOf(spec: MatchSpec): Contest {
  // That option only says what becomes of a draw, and a draw is refunded.
  const { decisive: _, ...options } = spec.options;
  const sides = lineupOf(spec).map((): string[] => []);
  for (const fighter of spec.fighters.filter(({ weapon, items }) => weapon ?? items))
    sides[fighter.side]?.push(kitKeyOf(spec.content, fighter));
  const [arena] = spec.content.arenas ?? [];
  return {
    mode: spec.mode,
    options,
    ...(arena && { arena: arenaKeyOf(spec.content, arena) }),
    sides,
  };
}

/**
 * Groups the sides that are armed alike, and so have the same chance: no mode that the house prices
 * favours a place. The balls of a race are one group.
 */
export function likeSidesOf({ sides }: Contest): number[][] {
  return [...Map.groupBy(sides.keys(), (side) => sides[side]?.toSorted().join()).values()];
}
