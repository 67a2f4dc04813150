import type { Point } from '../engine/arena.ts';
import type { Ball, Kit } from '../engine/ball.ts';
import { addBall } from '../engine/equip.ts';
import type { World, WorldPlan } from '../engine/world.ts';
import { length } from '../math/trig.ts';
import { GRAVITY } from './gravity.ts';

const SMALLEST_SIDE_PX = 200;
/** Each ball gets the room of a square this wide: 64 of them make a box of 600. */
const ROOM_PX = 75;
const BATTLEFIELD_PX = { base: 90, perRoot: 90, largest: 600 };
const START_SPEED = { sidewaysLow: 65, sidewaysHigh: 130, vertical: 130 };

/** Falls with the box's size, or a large field would never leave the bottom of it. */
export const gravityIn = (side: number): number => GRAVITY * Math.min(1, SMALLEST_SIDE_PX / side);

/** The sealed box, sized to the field. */
export const boxFor = (balls: number): WorldPlan => boxOf(ROOM_PX * Math.sqrt(balls));

/** Roomier for armed fighters, who would otherwise be done in seconds: 8 get 344, and 32 or more 600. */
export const battlefieldFor = (fighters: number): WorldPlan =>
  boxOf(
    Math.min(
      BATTLEFIELD_PX.largest,
      BATTLEFIELD_PX.base + BATTLEFIELD_PX.perRoot * Math.sqrt(fighters),
    ),
  );

function boxOf(roughSide: number): WorldPlan {
  const side = Math.max(SMALLEST_SIDE_PX, 2 * Math.round(roughSide / 2));
  return {
    arena: { kind: 'arena', sides: 4, radius: side / 2 },
    gravity: gravityIn(side),
    material: { restitution: 1, friction: 0 },
    energySystems: true,
    overtime: true,
  };
}

export interface Entrant {
  kit: Kit;
  side: number;
}

export function toss(world: World, { kit, side }: Entrant, x: number, y: number): Ball {
  const { random } = world;
  const vx = random.sign() * random.between(START_SPEED.sidewaysLow, START_SPEED.sidewaysHigh);
  const vy = random.between(-START_SPEED.vertical, START_SPEED.vertical);
  return addBall(world, kit, { side, x, y, vx, vy });
}

/** Takes spots in the seed's order, passing over any that is near one already taken while there are others. */
function scatterAmongParts(world: World, entrants: readonly Entrant[], all: readonly Point[]) {
  const apart = world.arena.radius / Math.sqrt(entrants.length / 2);
  const spots = world.random.shuffled(all);
  const spread: Point[] = [];
  for (const spot of spots)
    if (spread.every(({ x, y }) => length(spot.x - x, spot.y - y) >= apart)) spread.push(spot);
  const order = [...new Set([...spread, ...spots])];
  const places = world.random.shuffled(entrants.map((_, i) => order[i % order.length]));
  return entrants.map((entrant, i) => toss(world, entrant, places[i]?.x ?? 0, places[i]?.y ?? 0));
}

/** Starts a field on a grid. The seed deals out the places, so that none belongs to a side. */
export function scatter(world: World, entrants: readonly Entrant[]): Ball[] {
  if (world.furnishing) return scatterAmongParts(world, entrants, world.furnishing.spots);
  const columns = Math.ceil(Math.sqrt(entrants.length));
  const rows = Math.ceil(entrants.length / columns);
  const { radius, look } = world.arena;
  // Any other polygon holds at least the square inside its inner circle.
  const side = radius * (look.sides === 4 ? 2 : Math.SQRT2);
  const places = world.random.shuffled(Array.from({ length: columns * rows }, (_, i) => i));
  return entrants.map((entrant, i) => {
    const place = places[i] ?? 0;
    const x = ((place % columns) + 0.5) / columns - 0.5;
    const y = (Math.floor(place / columns) + 0.5) / rows - 0.5;
    return toss(world, entrant, x * side, y * side);
  });
}
