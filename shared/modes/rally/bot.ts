import type { Random } from '../../math/random.ts';
import { toTicks } from '../../track/ticks.ts';
import type { RallyBall } from './ball.ts';
import { landingOf } from './court.ts';

const LOOKS_EVERY_TICKS = toTicks(0.3);
/** The spread of its misjudgement, in pixels: of any ball, and more for each px/s of speed. */
const ERROR = { least: 10, perSpeed: 0.19 };
/** It follows the ball itself until the ball is this near its end, in pixels from the centre. */
const READS_FROM_PX = -150;

/** Plays an empty seat. It misjudges each ball afresh, and by more the faster the ball is. */
export class Bot {
  private readonly seat: number;
  private readonly random: Random;
  private misjudged: number | undefined;
  private aim = 0;

  constructor(seat: number, random: Random) {
    this.seat = seat;
    this.random = random;
  }

  aimFor(ball: RallyBall, tick: number): number {
    const coming = ball.speed > 0 && ball.receiver === this.seat;
    if (!coming) this.misjudged = undefined;
    if (tick % LOOKS_EVERY_TICKS !== 0 || ball.missed) return this.aim;

    if (!coming) this.aim = 0;
    else if (ball.x * Math.sign(ball.flight.vx) < READS_FROM_PX) this.aim = ball.y;
    else {
      this.misjudged ??= this.random.normal(0, ERROR.least + ERROR.perSpeed * ball.speed);
      this.aim = landingOf({ x: ball.x, y: ball.y, ...ball.flight }) + this.misjudged;
    }
    return this.aim;
  }
}
