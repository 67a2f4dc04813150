import type { Ball } from '../ball.ts';
import type { World } from '../world.ts';

/** What keeps any valid pack from running away. All but the first are counted for each fighter. */
export const LIMITS = {
  /** How many rules deep one event may set off others. */
  cascadeDepth: 8,
  /** Effects in one step, and how many of them come back with each step. */
  effectsAtOnce: 256,
  effectsPerStep: 4,
  /** Shots and zones. */
  shots: 48,
  summons: 8,
  /** Different statuses on one ball, each with rules and timers of its own. */
  statuses: 16,
  /** Effects that are waiting: staggered shots, delays, stat changes to be undone. */
  waiting: 128,
};

/** Whatever the fighters' own limits come to, the arena holds no more than this. */
export const ARENA_LIMITS = { balls: 128, shots: 512 };

/** One fighter's share of the step, so that a runaway rule starves nobody but its owner. */
export class Allowance {
  shots = 0;
  summons = 0;
  waiting = 0;
  private effects = LIMITS.effectsAtOnce;
  private tick = 0;

  canSpend(tick: number): boolean {
    const regained = (tick - this.tick) * LIMITS.effectsPerStep;
    this.effects = Math.min(LIMITS.effectsAtOnce, this.effects + regained);
    this.tick = tick;
    return this.effects >= 1;
  }

  /** Pays for one effect, if there is anything left to pay with. */
  spend(tick: number): boolean {
    if (!this.canSpend(tick)) return false;
    this.effects--;
    return true;
  }
}

export const hasRoomForShot = (world: World, owner: Ball): boolean =>
  owner.allowance.shots < LIMITS.shots &&
  world.shots.length + world.zones.length < ARENA_LIMITS.shots;

export const hasRoomForSummon = (world: World, summoner: Ball): boolean =>
  summoner.allowance.summons < LIMITS.summons && world.balls.length < ARENA_LIMITS.balls;
