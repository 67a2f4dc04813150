import { cubicIn, lerp, progress, quadIn, quadOut, sineOut } from '../../math/easing.ts';
import { TICK_SECONDS } from '../../track/ticks.ts';
import type { Ball } from '../ball.ts';
import { WILD_SPEED } from './between-balls.ts';
import { boost, EnergySystem } from './system.ts';

/** Energies are the sum of all balls' speeds, in pixels a second. */
const WALL = { certainBelow: 100, neverAbove: 600, factor: 1.11, fullUpTo: 250, noneFrom: 400 };

/** Walls give energy back while the arena as a whole is short of it. */
export class WallBoost extends EnergySystem {
  apply(ball: Ball, energy: number): void {
    this.counter = energy;
    if (!this.fires(1 - quadOut(progress(energy, WALL.certainBelow, WALL.neverAbove)))) return;
    boost(ball, lerp(WALL.factor, 1, sineOut(progress(energy, WALL.fullUpTo, WALL.noneFrom))));
  }
}

const LONE = { certainAfterHits: 9, factor: 0.92 };

/** A ball on its own meets no other to calm it, so the walls do. */
export class LoneCalmBeat extends EnergySystem {
  apply(ball: Ball): void {
    if (ball.speed > WILD_SPEED) this.counter++;
    if (!this.fires(cubicIn(this.counter / LONE.certainAfterHits))) return;
    boost(ball, LONE.factor);
    this.counter = 0;
  }
}

const FLAT = { possibleAfterSeconds: 1, certainAfterSeconds: 8, upwardSpeed: 130 };

/** Kicks up a ball whose bounces have stayed in the lower half. */
export class FlatBounceKick extends EnergySystem {
  watch(ball: Ball): void {
    ball.lowSeconds = ball.y < 0 ? 0 : ball.lowSeconds + TICK_SECONDS;
  }

  apply(ball: Ball): void {
    this.counter = ball.lowSeconds;
    const overdue = progress(ball.lowSeconds, FLAT.possibleAfterSeconds, FLAT.certainAfterSeconds);
    if (!this.fires(quadIn(overdue))) return;
    ball.vy -= FLAT.upwardSpeed;
    ball.capSpeed();
  }
}

const HOP = {
  nearFloorPx: 20,
  belowSpeed: 15,
  soonestSeconds: 0.5,
  latestSeconds: 1.5,
  upwardSpeed: 313,
  forwardSpeed: 78,
};

/** Launches a ball that has settled on the floor. */
export class Hop extends EnergySystem {
  apply(ball: Ball, floorY: number): boolean {
    if (floorY - ball.y - ball.radius > HOP.nearFloorPx) {
      ball.restSeconds = 0;
      return false;
    }
    this.counter = ball.restSeconds += TICK_SECONDS;
    const due = ball.restSeconds > ball.hopAfterSeconds && Math.abs(ball.vy) < HOP.belowSpeed;
    this.chance = due ? 1 : 0;
    if (!due) return false;

    this.fired++;
    ball.vy -= HOP.upwardSpeed;
    ball.vx += (ball.vx < 0 ? -1 : 1) * this.random.between(0, HOP.forwardSpeed);
    ball.capSpeed();
    ball.restSeconds = 0;
    ball.hopAfterSeconds = this.random.between(HOP.soonestSeconds, HOP.latestSeconds);
    return true;
  }
}
