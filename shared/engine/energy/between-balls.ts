import { clamp, cubicInOut, lerp } from '../../math/easing.ts';
import { type Ball, MAX_SPEED } from '../ball.ts';
import { boost, EnergySystem } from './system.ts';

/** Pixels a second above which a hit counts towards a calm beat. */
export const WILD_SPEED = 0.78 * MAX_SPEED;

const CALM = { certainAfterHits: 9, factor: 0.7 };

/** After a run of wild hits, slows both balls, so that fights have quiet spells. */
export class CalmBeat extends EnergySystem {
  apply(a: Ball, b: Ball): boolean {
    if (Math.max(a.speed, b.speed) > WILD_SPEED) this.counter++;
    if (!this.fires(cubicInOut(Math.min(1, this.counter / CALM.certainAfterHits)))) return false;
    boost(a, CALM.factor);
    boost(b, CALM.factor);
    this.counter = 0;
    return true;
  }
}

const SHARE = { low: 0.05, high: 0.95, spreadWhenSlow: 0.3, spreadWhenFast: 0.1 };
const AT_REST_SPEED = 0.01;

/** Evens out the two balls' energy, the more surely the harder they meet. */
export class Redistribution extends EnergySystem {
  apply(a: Ball, b: Ball): void {
    const speedA = a.speed;
    const speedB = b.speed;
    if (Math.min(speedA, speedB) < AT_REST_SPEED) return;
    this.counter = Math.max(speedA, speedB);
    const strength = Math.min(1, this.counter / MAX_SPEED);
    if (!this.fires(strength)) return;

    const total = speedA * speedA + speedB * speedB;
    const drawn = this.random.normal(
      0.5,
      lerp(SHARE.spreadWhenSlow, SHARE.spreadWhenFast, strength),
    );
    const share = clamp(lerp((speedA * speedA) / total, drawn, strength), SHARE.low, SHARE.high);
    boost(a, Math.sqrt(total * share) / speedA);
    boost(b, Math.sqrt(total * (1 - share)) / speedB);
  }
}

export const BALL_BOOST_FACTOR = 1.09;
export const PARRY_BOOST_FACTOR = 1.14;

/** Speeds both balls up, every time. */
export class PairBoost extends EnergySystem {
  apply(a: Ball, b: Ball, factor: number): void {
    this.chance = 1;
    this.counter = ++this.fired;
    boost(a, factor);
    boost(b, factor);
  }
}

const KICK = { belowSpeed: 0.25 * MAX_SPEED, certainAfterHits: 4, low: 100, high: 200 };

/** Throws apart two balls that keep bouncing on top of each other. */
export class SidewaysKick extends EnergySystem {
  apply(a: Ball, b: Ball): void {
    this.counter = Math.abs(a.vx) + Math.abs(b.vx) < KICK.belowSpeed ? this.counter + 1 : 0;
    if (!this.fires(this.counter / KICK.certainAfterHits)) return;
    for (const ball of [a, b]) {
      ball.vx = this.random.sign() * this.random.between(KICK.low, KICK.high);
      ball.capSpeed();
    }
    this.counter = 0;
  }
}
