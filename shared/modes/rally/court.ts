// The rules of the court that a player's page needs too. Pixels from its centre, y down.
import { clamp } from '../../math/easing.ts';
import type { Controls } from '../controls.ts';

export const COURT = { halfWidth: 400, halfHeight: 225 };
export const PADDLE = { thickness: 12, length: 80, fromEdge: 30, speed: 400 };
export const BALL_RADIUS = 8;
export const WINNING_POINTS = 7;
/** A player who keeps one aim this long has left. Two still paddles can keep a ball up for ever. */
export const ABSENT_AFTER_SECONDS = 20;

/** How far from the middle a paddle's centre can go. */
export const PADDLE_TRAVEL = COURT.halfHeight - PADDLE.length / 2;

/**
 * A seat's input is its aim: the height that its paddle is to go to. The server's paddle therefore
 * comes to rest just where the player's own prediction did, however late the input arrives.
 */
export const aimAt = (y: number): number => clamp(Math.round(y), -PADDLE_TRAVEL, PADDLE_TRAVEL) + 0;

export const controls: Controls = {
  read: ({ y }) => (y === undefined ? undefined : [aimAt(y)]),
  replaces: () => true,
};

/** Where a paddle is after chasing an aim for some seconds. */
export function paddleAfter(y: number, aim: number, seconds: number): number {
  const stride = PADDLE.speed * seconds;
  return clamp(clamp(aim, y - stride, y + stride), -PADDLE_TRAVEL, PADDLE_TRAVEL);
}

/** Seat 0 is on the left. */
const wayTo = (seat: number): number => (seat === 0 ? -1 : 1);
export const paddleX = (seat: number): number =>
  wayTo(seat) * (COURT.halfWidth - PADDLE.fromEdge - PADDLE.thickness / 2);

/** How far from the middle the ball's centre is when it meets a paddle's face, a wall, a goal. */
export const BALL_LIMITS = {
  face: paddleX(1) - PADDLE.thickness / 2 - BALL_RADIUS,
  wall: COURT.halfHeight - BALL_RADIUS,
  goal: COURT.halfWidth - BALL_RADIUS,
};

/** The height at which a ball will reach the face that it is heading for. */
export function landingOf({ x, y, vx, vy }: Record<'x' | 'y' | 'vx' | 'vy', number>): number {
  const { face, wall } = BALL_LIMITS;
  const unfolded = y + (vy * (Math.sign(vx) * face - x)) / vx;
  const bounces = Math.round(unfolded / (2 * wall));
  return (unfolded - bounces * 2 * wall) * (bounces % 2 === 0 ? 1 : -1);
}
