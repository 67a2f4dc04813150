// How a player sets balls going, and keeps them going. A page needs it too, for its preview.
import { cos, DEGREE, sin } from '../../math/trig.ts';
import { TICK_SECONDS, toTicks } from '../../track/ticks.ts';
import { GRAVITY } from '../gravity.ts';
import { BOX_RADIUS, type SpotName, SPOTS } from './spots.ts';

/** Pixels a second. */
const LAUNCH_SPEED = 170;
export const AIM_STEP_DEGREES = 15;

/** A ball that has not been aimed goes up and towards the far side. */
export const usualAimAt = (at: SpotName): number => (SPOTS[at].x > 0 ? 210 : 330);

export const launchAt = (aim: number) => ({
  vx: LAUNCH_SPEED * cos(aim * DEGREE),
  vy: LAUNCH_SPEED * sin(aim * DEGREE),
});

/** Pixels a second, each second. */
export const boxGravity = ({ gravity }: { gravity: number }): number => GRAVITY * gravity;

/** Where a ball flies until it first meets a wall, if nothing is in its way. */
export function pathFrom(at: SpotName, aim: number, gravity: number, radius: number) {
  let { x, y } = SPOTS[at];
  const { vx } = launchAt(aim);
  let { vy } = launchAt(aim);
  const path = [{ x, y }];
  while (Math.max(Math.abs(x), Math.abs(y)) < BOX_RADIUS - radius) {
    vy += gravity * TICK_SECONDS;
    x += vx * TICK_SECONDS;
    y += vy * TICK_SECONDS;
    path.push({ x, y });
  }
  return path;
}

/** What a nudge adds to each ball's velocity. Stored rounds number them in this order, from 2. */
export const NUDGES = {
  left: { vx: -260, vy: -80 },
  up: { vx: 0, vy: -320 },
  right: { vx: 260, vy: -80 },
};
export type Way = keyof typeof NUDGES;
export const WAYS = Object.keys(NUDGES) as [Way, ...Way[]];
export const FIRST_NUDGE_INPUT = 2;
export const NUDGE_GAP_TICKS = toTicks(0.5);

export interface Nudge {
  tick: number;
  way: Way;
}
