import { clamp, cubicOut, lerp, progress } from '../../shared/math/easing.ts';
import type { Entity } from '../../shared/track/entity.ts';
import type { StatusLook } from '../../shared/track/look.ts';
import type { Cue } from './cue.ts';
import type { BodyEffect } from './effects.ts';
import { roll } from './range.ts';
import { Spring } from './spring.ts';

const HEALTH_DROP_SECONDS = 0.06;
const HEALTH_LAG_SECONDS = 0.5;
/** Pulls add up, and a ball hit by a whole volley must not fill the screen. */
const MAX_POP = 0.7;
const TRAIL_STEP_SECONDS = 0.025;
export const TRAIL_POINTS = 7;

/** How one entity is taking what has happened to it. Timers count down the seconds left. */
export class Reaction {
  readonly pops = { body: new Spring(), weapon: new Spring() };
  readonly flashes = { body: 0, weapon: 0 };
  readonly squash = new Spring();
  squashAxis = 0;
  squashAcross = 1;
  wincing = 0;
  dashing = 0;
  /** Health as its bar shows it, and the paler bar that follows. */
  health: number;
  laggingHealth: number;
  /** Those that it had before the latest change. */
  statuses: readonly StatusLook[];
  /** Where it has been: x and y in turn, newest first. */
  readonly trail: number[] = [];

  private recoil = { angle: 0, out: 0, back: 0, age: Infinity };
  private telegraph = { swell: 0, seconds: 0, age: Infinity };
  private sinceTrailPoint = 0;

  constructor(entity: Entity) {
    this.health = this.laggingHealth = entity.hp;
    this.statuses = entity.statuses;
  }

  /** From 0 to 1 as its weapon gets ready to go off. */
  get tension(): number {
    const { age, seconds } = this.telegraph;
    return age < seconds ? age / seconds : 0;
  }

  get weaponTurn(): number {
    const { angle, out, back, age } = this.recoil;
    if (age >= out + back) return 0;
    return angle * (age < out ? age / out : 1 - cubicOut(progress(age, out, out + back)));
  }

  scaleOf(part: 'body' | 'weapon'): number {
    return (1 + this.pops[part].value) * (1 + this.telegraph.swell * this.tension);
  }

  apply(effect: BodyEffect, cue: Cue): void {
    switch (effect.do) {
      case 'pop': {
        const spring = this.pops[effect.part];
        spring.pull(effect.amount * cue.power, effect);
        spring.value = clamp(spring.value, -1, MAX_POP);
        break;
      }
      case 'squash':
        // A new axis replaces the old one, whose leftover wobble would point the wrong way.
        this.squash.value = 0;
        this.squash.pull((effect.amount * cue.power) / Math.max(1, effect.across), effect);
        this.squashAxis = cue.direction;
        this.squashAcross = effect.across;
        break;
      case 'flash':
        this.flashes[effect.part] = roll(effect.seconds);
        break;
      case 'wince':
        this.wincing = roll(effect.seconds);
        break;
      case 'recoil':
        this.recoil = { angle: effect.angle, out: effect.out, back: effect.back, age: 0 };
        break;
      case 'telegraph':
        this.telegraph = { swell: effect.swell, seconds: cue.seconds ?? 0, age: 0 };
        break;
      case 'dash':
        this.dashing = cue.seconds ?? 0;
    }
  }

  advance(entity: Entity, seconds: number): void {
    this.pops.body.advance(seconds);
    this.pops.weapon.advance(seconds);
    this.squash.advance(seconds);
    this.flashes.body -= seconds;
    this.flashes.weapon -= seconds;
    this.wincing -= seconds;
    this.dashing -= seconds;
    this.recoil.age += seconds;
    this.telegraph.age += seconds;
    this.health = lerp(entity.hp, this.health, Math.exp(-seconds / HEALTH_DROP_SECONDS));
    this.laggingHealth = lerp(
      entity.hp,
      this.laggingHealth,
      Math.exp(-seconds / HEALTH_LAG_SECONDS),
    );

    this.sinceTrailPoint += seconds;
    if (this.sinceTrailPoint < TRAIL_STEP_SECONDS) return;
    this.sinceTrailPoint %= TRAIL_STEP_SECONDS;
    if (this.trail.unshift(entity.x, entity.y) > TRAIL_POINTS * 2) this.trail.length -= 2;
  }
}
