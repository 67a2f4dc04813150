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

/** How far a weapon's `caps` can raise two of those. */
export const HIGHEST_LIMITS = { shots: 256, summons: 48 };

/** Whatever the fighters' own limits come to, the arena holds no more than this. */
export const ARENA_LIMITS = { balls: 128, shots: 512 };

/**
 * In a match with a budget, the fighters who are left share this much work a step, and each can save
 * up `atOnce`. An effect is one unit, and a new shot, zone or summon is `perBody` more.
 */
export const WORK = { perStep: 16, atOnce: 2048, perBody: 3 };

/** One fighter's share of the step, so that a runaway rule starves nobody but its owner. */
export class Allowance {
  shots = 0;
  summons = 0;
  waiting = 0;
  readonly most = { shots: LIMITS.shots, summons: LIMITS.summons };
  work = WORK.atOnce;
  private effects = LIMITS.effectsAtOnce;
  private tick = 0;

  canSpend({ tick, workShare }: World): boolean {
    if (tick > this.tick) {
      const steps = tick - this.tick;
      this.effects = Math.min(LIMITS.effectsAtOnce, this.effects + steps * LIMITS.effectsPerStep);
      this.work = Math.min(WORK.atOnce, this.work + steps * workShare);
      this.tick = tick;
    }
    return this.effects >= 1 && (this.work >= 1 || workShare === Infinity);
  }

  /** Pays for one effect, if there is anything left to pay with. */
  spend(world: World): boolean {
    if (!this.canSpend(world)) return false;
    this.effects--;
    this.work--;
    return true;
  }
}

export const hasRoomForShot = (world: World, owner: Ball, count = 1): boolean =>
  owner.allowance.shots + count <= owner.allowance.most.shots &&
  world.shots.length + world.zones.length + count <= ARENA_LIMITS.shots;

export const hasRoomForSummon = (world: World, summoner: Ball): boolean =>
  summoner.allowance.summons < summoner.allowance.most.summons &&
  world.balls.length < ARENA_LIMITS.balls;
