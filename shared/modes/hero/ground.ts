// The hero's ground and gait, which a player's page needs too. Pixels from the centre, y down.
import { clamp } from '../../math/easing.ts';
import { TICK_SECONDS } from '../../track/ticks.ts';
import type { Intent } from './controls.ts';

export const GROUND = { halfWidth: 240, halfHeight: 135 };
export const HERO_RADIUS = 11;

/** A hero jumps up through one, and lands on its top. */
export const LEDGES = [
  { left: -200, right: -105, top: 80 },
  { left: 105, right: 200, top: 80 },
  { left: -55, right: 55, top: 30 },
];
const SURFACES = [...LEDGES, { left: -Infinity, right: Infinity, top: GROUND.halfHeight }];

/** Pixels and seconds. A jump that is let go of early is pulled down harder, and so is lower. */
const GAIT = { speed: 150, grip: 1500, hop: 120, jump: 400, gravity: 1100, letGo: 2.2 };
/** A hop is this high, and a jump may start from anywhere in one. */
const HOP_PX = 8;
/** The track gives a place to within half a pixel, and a page predicts from there. */
const SLACK_PX = 1;

export type Mover = Record<'x' | 'y' | 'vx' | 'vy', number>;

/** How far its feet are above what it would land on. */
function heightOf({ x, y }: Mover): number {
  const feet = y + HERO_RADIUS;
  const isBelow = ({ left, right, top }: (typeof SURFACES)[number]) =>
    top >= feet - SLACK_PX && x > left - HERO_RADIUS / 2 && x < right + HERO_RADIUS / 2;
  return SURFACES.reduce(
    (least, surface) => (isBelow(surface) ? Math.min(least, surface.top - feet) : least),
    GROUND.halfHeight - feet,
  );
}

/**
 * Moves a hero on by one tick, and says what came of it. It remembers nothing but a place and a
 * velocity, so that a page can take it up from wherever the track has the hero.
 */
export function moveHero(hero: Mover, { way, jump }: Intent): 'jump' | 'land' | undefined {
  const grip = GAIT.grip * TICK_SECONDS;
  const across = GROUND.halfWidth - HERO_RADIUS;
  hero.vx += clamp(way * GAIT.speed - hero.vx, -grip, grip);
  hero.x = clamp(hero.x + hero.vx * TICK_SECONDS, -across, across);
  if (Math.abs(hero.x) === across) hero.vx = 0;

  const height = heightOf(hero);
  const isStanding = height < SLACK_PX && hero.vy >= 0;
  const jumps = jump > 0 && height <= HOP_PX && hero.vy >= -GAIT.hop;
  if (jumps) hero.vy = -GAIT.jump;
  else if (isStanding && hero.vy === 0 && way !== 0) hero.vy = -GAIT.hop;

  const falling = hero.vy;
  hero.vy += GAIT.gravity * (jump === 0 && hero.vy < -GAIT.hop ? GAIT.letGo : 1) * TICK_SECONDS;
  if (hero.vy > 0 && (isStanding || hero.vy * TICK_SECONDS >= height)) {
    hero.y += height;
    hero.vy = 0;
    return falling > 0 ? 'land' : undefined;
  }
  hero.y += hero.vy * TICK_SECONDS;
  return jumps ? 'jump' : undefined;
}
