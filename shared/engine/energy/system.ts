import { clamp } from '../../math/easing.ts';
import type { Random } from '../../math/random.ts';
import type { Ball } from '../ball.ts';

/** One way of keeping the balls lively. Its fields are the readout that the workshop shows. */
export class EnergySystem {
  readonly name: string;
  /** What it counts towards its next chance: hits, seconds or speed. */
  counter = 0;
  /** The chance that it had when last asked. */
  chance = 0;
  fired = 0;
  protected readonly random: Random;

  constructor(name: string, random: Random) {
    this.name = name;
    this.random = random;
  }

  protected fires(chance: number): boolean {
    this.chance = clamp(chance, 0, 1);
    if (!this.random.chance(this.chance)) return false;
    this.fired++;
    return true;
  }
}

export function boost(ball: Ball, factor: number): void {
  ball.scaleVelocity(factor);
  ball.capSpeed();
}
