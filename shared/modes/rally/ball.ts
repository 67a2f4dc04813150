import { Scenery } from '../../engine/scenery.ts';
import { clamp } from '../../math/easing.ts';
import { cos, DEGREE, sin } from '../../math/trig.ts';
import { TICK_SECONDS } from '../../track/ticks.ts';
import { BALL_LIMITS, BALL_RADIUS, PADDLE } from './court.ts';

export const SERVE_SPEED = 220;
const SPEED_PER_RETURN = 18;
/** From the top of the paddle; positive is downwards. */
const RETURN_DEGREES = [-60, -30, 5, 30, 60];
/** A ball whose centre is this near a paddle's, up or down, is on it. */
export const PADDLE_REACH = PADDLE.length / 2 + BALL_RADIUS;
const TOUCHING_PX = 1e-6;
/** Radians a second of show spin for each pixel a second up or down. */
const SPIN_PER_SPEED = 0.04;

export type Happening = 'wall' | 'return' | 'goal';

/**
 * The ball flies in straight lines. A step that would pass a surface is cut short at it, so no speed
 * can tunnel, and every bounce falls on a tick, where the track can tell it exactly.
 */
export class RallyBall extends Scenery {
  /** Its true velocity, which `vx` and `vy` fall short of in a step that is cut short. */
  readonly flight = { vx: 0, vy: 0 };
  speed = 0;
  /** It is past a paddle's face, and can only meet the paddle's end. */
  missed = false;

  constructor() {
    super({ kind: 'ball', role: 'plain', radius: BALL_RADIUS, emoji: '🥎', trail: true });
  }

  /** The seat that it is heading for. */
  get receiver(): 0 | 1 {
    return this.flight.vx < 0 ? 0 : 1;
  }

  rest(): void {
    this.x = this.y = 0;
    this.missed = false;
    this.send(1, 0, 0);
  }

  /** `way` is 1 for the right and −1 for the left. */
  send(way: number, degrees: number, speed: number): void {
    this.speed = speed;
    this.flight.vx = way * speed * cos(degrees * DEGREE);
    this.flight.vy = speed * sin(degrees * DEGREE);
    this.spin = way * this.flight.vy * SPIN_PER_SPEED;
  }

  /** Takes the step that was planned, and meets what is there. */
  move(paddleY: number): Happening | undefined {
    const { flight } = this;
    this.x += this.vx * TICK_SECONDS;
    this.y += this.vy * TICK_SECONDS;
    this.angle += this.spin * TICK_SECONDS;
    const way = Math.sign(flight.vx);
    const ahead = way * this.x + TOUCHING_PX;
    if (ahead >= BALL_LIMITS.goal) return 'goal';

    if (!this.missed && ahead >= BALL_LIMITS.face) {
      const offset = this.y - paddleY;
      this.missed = Math.abs(offset) > PADDLE_REACH;
      if (!this.missed) {
        const { length } = RETURN_DEGREES;
        const zone = clamp(Math.floor((offset / PADDLE.length + 0.5) * length), 0, length - 1);
        this.send(-way, RETURN_DEGREES[zone] ?? 0, this.speed + SPEED_PER_RETURN);
        return 'return';
      }
    }
    const [top, bottom] = this.laneBeside(paddleY);
    const gap = flight.vy < 0 ? this.y - top : bottom - this.y;
    if (gap > TOUCHING_PX) return undefined;
    flight.vy = -flight.vy;
    return 'wall';
  }

  /** Sets `vx` and `vy` for the coming step. */
  plan(paddleY: number): void {
    const { vx, vy } = this.flight;
    const [top, bottom] = this.laneBeside(paddleY);
    const end = this.missed ? BALL_LIMITS.goal : BALL_LIMITS.face;
    const across = vx === 0 ? Infinity : (Math.sign(vx) * end - this.x) / vx;
    const upOrDown = vy === 0 ? Infinity : ((vy < 0 ? top : bottom) - this.y) / vy;
    const shareOf = (seconds: number) => clamp(seconds / TICK_SECONDS, 0, 1);
    const share = shareOf(Math.min(across, upOrDown));
    // Pinched between a paddle's end and the wall, it still slides on to the goal.
    this.vx = vx * (this.missed ? shareOf(across) : share);
    this.vy = vy * share;
  }

  /** The heights that it can move between. */
  private laneBeside(paddleY: number): [top: number, bottom: number] {
    const { wall } = BALL_LIMITS;
    if (!this.missed) return [-wall, wall];
    return this.y < paddleY ? [-wall, paddleY - PADDLE_REACH] : [paddleY + PADDLE_REACH, wall];
  }
}
