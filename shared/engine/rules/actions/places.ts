import { z } from 'zod';
import { cos, sin, TAU } from '../../../math/trig.ts';
import { clearance, type Point } from '../../arena.ts';
import type { Body } from '../../body.ts';
import type { Context } from '../context.ts';

interface Place {
  phrase: string;
  summary: string;
  find(context: Context, target: Body): Point;
}

const CENTRE = { x: 0, y: 0 };
const NEAR_PX = 45;

const along = ({ x, y }: Point, dx: number, dy: number, span: number): Point => ({
  x: x + dx * span,
  y: y + dy * span,
});

const wallAlong = ({ world }: Context, from: Point, dx: number, dy: number): Point =>
  along(from, dx, dy, world.arena.rayLength(from, dx, dy));

function anyWall(context: Context): Point {
  const angle = context.world.random.between(0, TAU);
  return wallAlong(context, CENTRE, cos(angle), sin(angle));
}

function midHeight({ world: { arena, random } }: Context): Point {
  return { x: random.between(-arena.radius, arena.radius), y: 0 };
}

/** The spots at which a rule can put something. */
export const PLACES = {
  here: {
    phrase: 'where it is',
    summary: 'Where whatever carries the rule is now.',
    find: ({ self: { x, y } }) => ({ x, y }),
  },
  there: {
    phrase: 'where its target is',
    summary: 'Where the target is now.',
    find: (_, { x, y }) => ({ x, y }),
  },
  near: {
    phrase: 'a spot near its target',
    summary: `A random spot within ${NEAR_PX} pixels of the target.`,
    find({ world: { random } }, target) {
      const angle = random.between(0, TAU);
      return along(target, cos(angle), sin(angle), NEAR_PX * Math.sqrt(random.next()));
    },
  },
  tip: {
    phrase: "its weapon's tip",
    summary: "The tip of the ball's weapon.",
    find: ({ self: { holder } }) =>
      along(holder, cos(holder.angle), sin(holder.angle), holder.extent),
  },
  last: {
    phrase: "its last line's end",
    summary: "Where the ball's last line ended, or else `here`. It makes a trail.",
    find: ({ self: { holder, x, y } }) => ({ ...(holder.lastLineEnd ?? { x, y }) }),
  },
  wall: {
    phrase: 'the nearest wall',
    summary: 'The nearest point of any wall.',
    find({ world, self }) {
      const wall = world.arena.nearestWall(self);
      return along(self, wall.nx, wall.ny, -clearance(wall, self));
    },
  },
  'any-wall': { phrase: 'any wall', summary: 'A random point on the walls.', find: anyWall },
  ceiling: {
    phrase: 'the ceiling',
    summary: 'A random point overhead.',
    find: (context) => wallAlong(context, midHeight(context), 0, -1),
  },
  floor: {
    phrase: 'the floor',
    summary: 'A random point underfoot.',
    find: (context) => wallAlong(context, midHeight(context), 0, 1),
  },
  above: {
    phrase: 'above its target',
    summary: 'The ceiling, straight above the target.',
    find: (context, target) => wallAlong(context, target, 0, -1),
  },
  below: {
    phrase: 'beneath its target',
    summary: 'The floor, straight below the target.',
    find: (context, target) => wallAlong(context, target, 0, 1),
  },
  beside: {
    phrase: 'a wall level with its target',
    summary: 'The left or right wall, level with the target.',
    find: (context, target) => wallAlong(context, target, context.world.random.sign(), 0),
  },
  centre: { phrase: 'the centre', summary: "The arena's centre.", find: () => ({ ...CENTRE }) },
  anywhere: {
    phrase: 'a random spot',
    summary: 'A random spot in the arena.',
    find(context) {
      const { x, y } = anyWall(context);
      return along(CENTRE, x, y, Math.sqrt(context.world.random.next()));
    },
  },
} satisfies Record<string, Place>;
export type PlaceName = keyof typeof PLACES;
export const PLACE_NAMES = Object.keys(PLACES) as [PlaceName, ...PlaceName[]];

export const placeField = (summary: string) => z.enum(PLACE_NAMES).optional().describe(summary);

/** The spot, at least `margin` inside the walls. */
export function findPlace(name: PlaceName, context: Context, target: Body, margin = 0): Point {
  const point: Point = PLACES[name].find(context, target);
  context.world.arena.keepInside(point, margin);
  return point;
}

/** " at the centre", " above its target". */
export function describePlace(preposition: 'at' | 'from', name: PlaceName): string {
  const { phrase } = PLACES[name];
  const standsAlone = preposition === 'at' && /^(where|above|beneath) /.test(phrase);
  return standsAlone ? ` ${phrase}` : ` ${preposition} ${phrase}`;
}
