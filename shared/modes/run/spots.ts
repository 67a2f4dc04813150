import type { CardKind } from '../../engine/rules/card-kinds.ts';
import type { CardFace } from './card-face.ts';

/** From the centre of the box to a wall, in pixels. */
export const BOX_RADIUS = 100;
/** Leaves a chamber room to turn between the outer spots. */
const FIELD_STEP = 68;

export interface Spot {
  area: 'field' | 'wall' | 'chamber';
  x: number;
  y: number;
}

const field = (column: number, row: number): Spot => ({
  area: 'field',
  x: column * FIELD_STEP,
  y: row * FIELD_STEP,
});
const wall = (x: number, y: number): Spot => ({
  area: 'wall',
  x: x * BOX_RADIUS,
  y: y * BOX_RADIUS,
});

/** Everywhere that a card can go. Stored runs name these. Within an area the usual pick is first. */
export const SPOTS = {
  'top left': field(-1, -1),
  'top right': field(1, -1),
  centre: field(0, 0),
  left: field(-1, 0),
  right: field(1, 0),
  top: field(0, -1),
  bottom: field(0, 1),
  'bottom left': field(-1, 1),
  'bottom right': field(1, 1),
  'left floor': wall(-0.5, 1),
  'right floor': wall(0.5, 1),
  'lower left wall': wall(-1, 0.5),
  'lower right wall': wall(1, 0.5),
  'upper left wall': wall(-1, -0.5),
  'upper right wall': wall(1, -0.5),
  'left ceiling': wall(-0.5, -1),
  'right ceiling': wall(0.5, -1),
  'around the centre': { area: 'chamber', x: 0, y: 0 },
} satisfies Record<string, Spot>;
export type SpotName = keyof typeof SPOTS;
export const SPOT_NAMES = Object.keys(SPOTS) as [SpotName, ...SpotName[]];

export const isUpright = ({ x }: Spot): boolean => Math.abs(x) === BOX_RADIUS;

/** An item goes on the spot of the ball that wears it. */
const AREAS: Record<CardKind, Spot['area']> = {
  ball: 'field',
  item: 'field',
  spell: 'field',
  unit: 'field',
  improvement: 'wall',
  chamber: 'chamber',
};
const ITEMS_ON_A_BALL = 3;

/** As much of a card as decides where it may go. */
export type Shape = Pick<CardFace, 'kind' | 'armed'>;
export type PlacedShape = Shape & { at: SpotName };

/** Says why a card cannot go on a spot, or nothing if it can. */
export function whyNot(
  card: Shape,
  at: SpotName,
  table: readonly PlacedShape[],
): string | undefined {
  const there = table.filter((other) => other.at === at);
  if (SPOTS[at].area !== AREAS[card.kind]) return `That is no place for this ${card.kind}.`;
  if (card.kind !== 'item') return there.length > 0 ? 'That spot is taken.' : undefined;
  if (there[0]?.kind !== 'ball') return 'An item goes on a ball.';
  if (there.length > ITEMS_ON_A_BALL) return `A ball wears ${ITEMS_ON_A_BALL} items at most.`;
  if (card.armed && there.some(({ armed }) => armed)) return 'That ball already has a weapon.';
  return undefined;
}

export const spotsFor = (card: Shape, table: readonly PlacedShape[]): SpotName[] =>
  SPOT_NAMES.filter((at) => whyNot(card, at, table) === undefined);
