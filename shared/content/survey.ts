// Checks that an arena holds its balls and has room for them, and that a course can be finished.
import { encloses, loopThrough, rayToBars } from '../engine/layout/geometry.ts';
import {
  ARENA_RADIUS_PX,
  COURSE_WIDTH_PX,
  LARGEST_MARBLE_PX,
} from '../engine/layout/layout-schema.ts';
import { type PartPlan, plansOf, sizeOf, wallAround } from '../engine/layout/plans.ts';
import { FIGHTER_ROOM_PX, startingSpots } from '../engine/layout/starting-spots.ts';
import type { ArenaLayout, CourseLayout, Layout } from '../engine/rules/content.ts';
import { length } from '../math/trig.ts';
import { crowdingIn } from './crowding.ts';
import { FloorPlan } from './floor-plan.ts';

interface Fault {
  path: PropertyKey[];
  message: string;
}

const FEWEST_SPOTS = 6;
/** A gap between parts with less room than this to move in is no pocket. */
const POCKET_PX = 4;

/** A gap that a fighter just fits could fall between two cells of the floor plan. */
const CELL_SLACK_PX = 2;

const exitOf = ({ x, y, look }: PartPlan) => ({
  x: x + (look.bars[2] ?? 0),
  y: y + (look.bars[3] ?? 0),
});

/** `isOpen` says whether a ball can be at a point. */
function portalFaults(
  plans: readonly PartPlan[],
  isOpen: FloorPlan['isOpen'],
  pathOf: (plan: PartPlan) => PropertyKey[],
): Fault[] {
  const portals = plans.filter(({ look }) => look.style === 'portal');
  function problemWith(portal: PartPlan): string | undefined {
    const exit = exitOf(portal);
    if (!isOpen(exit)) return 'leads outside or into a wall, where balls would leak';
    const loops = portals.some(
      ({ x, y, look }) => length(exit.x - x, exit.y - y) <= look.radius + portal.look.radius,
    );
    return loops ? "leads into a portal's mouth; move its way out further off" : undefined;
  }
  const faults = portals.flatMap((portal) => {
    const message = problemWith(portal);
    return message ? [{ path: [...pathOf(portal), 'to'], message }] : [];
  });
  // A mirror image or a repeat has the same fault in the same line.
  return [...new Map(faults.map((fault) => [fault.path.join(), fault])).values()];
}

function outlineFault(outline: number[][]): Fault | undefined {
  const outside = outline.findIndex((corner) =>
    corner.some((at) => Math.abs(at) > ARENA_RADIUS_PX),
  );
  if (outside >= 0) {
    const message = `x and y must be from -${ARENA_RADIUS_PX} to ${ARENA_RADIUS_PX}`;
    return { path: ['outline', outside], message };
  }
  const loop = loopThrough(outline);
  const crossing = outline.findIndex((_, i) => {
    const [x = 0, y = 0, toX = 0, toY = 0] = loop.slice(4 * i);
    // The walls after the next one, and before the one that ends where this starts.
    const others = loop.slice(4 * (i + 2), i === 0 ? -4 : undefined);
    return rayToBars(others, { x, y }, toX - x, toY - y) < 1;
  });
  const message = 'the wall from this corner crosses another, so the arena would leak';
  return crossing < 0 ? undefined : { path: ['outline', crossing], message };
}

const squareOf = (edge: number) => ({ left: -edge, top: -edge, right: edge, bottom: edge });

function surveyArena({ outline, parts = [] }: ArenaLayout): Fault[] {
  const broken = outline && outlineFault(outline);
  if (broken) return [broken];
  const loop = outline && loopThrough(outline);
  const own = plansOf([{ parts }]);
  const pathOf = ({ source }: PartPlan) => ['parts', source.index];
  const crowded = crowdingIn(own, squareOf(ARENA_RADIUS_PX));
  if (crowded) return [{ path: pathOf(crowded.plan), message: crowded.message }];
  const plans = [...own, ...plansOf([{ parts: outline ? [wallAround(outline)] : [] }])];
  const spots = startingSpots(plans, ARENA_RADIUS_PX, loop);
  const [first] = spots;
  if (!first || spots.length < FEWEST_SPOTS) {
    const message = `has no room to start in: ${spots.length} fighters fit clear of its walls and parts, and ${FEWEST_SPOTS} must`;
    return [{ path: [], message }];
  }

  const floorFor = (radius: number) =>
    new FloorPlan(squareOf(ARENA_RADIUS_PX - radius), plans, radius);
  const isInside = ({ x, y }: typeof first) => !loop || encloses(loop, x, y);
  const floor = floorFor(FIGHTER_ROOM_PX - CELL_SLACK_PX);
  const isOpen = (point: typeof first) => floor.isOpen(point) && isInside(point);
  const faults = portalFaults(own, isOpen, pathOf);
  floor.flood(first);
  const roomy = floorFor(FIGHTER_ROOM_PX + POCKET_PX);
  const pocket = floor.unreached().find((point) => isInside(point) && roomy.isOpen(point));
  if (!pocket) return faults;
  const message = `has a sealed pocket at [${pocket.x}, ${pocket.y}], in which a fighter would be stuck`;
  return [...faults, { path: [], message }];
}

function surveyCourse({ stretches }: CourseLayout): Fault[] {
  const plans = plansOf(stretches);
  const { height } = sizeOf(stretches);
  const edge = COURSE_WIDTH_PX / 2 - LARGEST_MARBLE_PX;
  const start = { x: 0, y: -COURSE_WIDTH_PX / 2 };
  const bounds = { left: -edge, top: start.y, right: edge, bottom: height + LARGEST_MARBLE_PX };
  const pathOf = ({ source }: PartPlan) => ['stretches', source.stretch, 'parts', source.index];
  const crowded = crowdingIn(plans, bounds);
  if (crowded) return [{ path: pathOf(crowded.plan), message: crowded.message }];
  const floor = new FloorPlan(bounds, plans, LARGEST_MARBLE_PX);
  const faults = portalFaults(plans, (point) => floor.isOpen(point), pathOf);
  floor.flood(start);
  const { y } = floor.deepest;
  if (y >= height) return faults;
  const stretch = stretches.findIndex(
    (_, i) => sizeOf(stretches.slice(0, i + 1)).height > y + LARGEST_MARBLE_PX,
  );
  const message = `there is no way to the finish: a marble, ${2 * LARGEST_MARBLE_PX} pixels wide, gets no further than this stretch`;
  return [
    ...faults,
    { path: ['stretches', stretch < 0 ? stretches.length - 1 : stretch], message },
  ];
}

export const survey = (layout: Layout): Fault[] =>
  'stretches' in layout ? surveyCourse(layout) : surveyArena(layout);
