import { TAU } from '../../shared/math/trig.ts';
import type { Tint } from '../../shared/track/look.ts';
import type { Cue } from './cue.ts';
import type { ParticleEffect, ParticleShape } from './effects.ts';
import { around, roll } from './range.ts';

export const MAX_PARTICLES = 700;

/** These say what happened. The rest are decoration. */
const TELLING: ReadonlySet<ParticleShape> = new Set(['text', 'area', 'beam', 'bolt']);

export class Particle {
  shape: ParticleShape = 'circle';
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  toX = 0;
  toY = 0;
  gravity = 0;
  angle = 0;
  spin = 0;
  size = 0;
  /** Negative while it waits to appear. */
  age = 0;
  life = 0;
  /** In [0, 1), for whatever should differ from one particle to the next. */
  luck = 0;
  tint: Tint = 'white';
  fadesTo: Tint | undefined;
  emoji: string | undefined;
  arrow = false;
  text = '';
  smoulders = false;
  cue: Cue | undefined;
}

/** A fixed pool. When it is full, decoration is left out and gives way to what tells of the fight. */
export class Particles {
  /** The first `count` are alive, oldest first. */
  readonly pool = Array.from({ length: MAX_PARTICLES }, () => new Particle());
  count = 0;
  private nextReplaced = 0;

  /** `boost` multiplies speed and, more gently, size. */
  emit(effect: ParticleEffect, cue: Cue, boost = 1): void {
    for (let left = Math.round(roll(effect.count ?? 1)); left > 0; left--) {
      const particle = this.take(effect.do);
      if (!particle) return;
      const heading = (effect.heading ?? cue.direction) + around(effect.cone ?? Math.PI);
      const speed = roll(effect.speed ?? 0) * boost;
      particle.cue = cue;
      particle.shape = effect.do;
      particle.x = cue.x + around(effect.scatter ?? 0);
      particle.y = cue.y + around(effect.scatter ?? 0);
      particle.vx = Math.cos(heading) * speed;
      particle.vy = Math.sin(heading) * speed;
      particle.toX = cue.toX ?? cue.x;
      particle.toY = cue.toY ?? cue.y;
      particle.gravity = effect.gravity ?? 0;
      particle.angle = effect.do === 'streaks' ? heading : (cue.angle ?? 0) % TAU;
      particle.spin = around(effect.spin ?? 0);
      particle.size = roll(effect.size ?? cue.size) * Math.sqrt(boost);
      particle.age = -roll(effect.delay ?? 0);
      particle.life = roll(effect.life);
      particle.luck = Math.random();
      particle.tint = effect.tint ?? cue.tint;
      particle.fadesTo = effect.fadesTo;
      particle.emoji = effect.emoji ?? cue.emoji;
      particle.arrow = cue.arrow ?? false;
      particle.text = effect.text ?? cue.text ?? '';
      particle.smoulders = effect.smoulders ?? false;
    }
  }

  advance(seconds: number): void {
    const { pool } = this;
    let kept = 0;
    for (let i = 0; i < this.count; i++) {
      const particle = pool[i] as Particle;
      particle.age += seconds;
      if (particle.age >= particle.life) continue;
      if (particle.age > 0) fly(particle, seconds);
      pool[i] = pool[kept] as Particle;
      pool[kept++] = particle;
    }
    this.count = kept;
  }

  /** Ends whatever this cue set off. */
  retire(cue: Cue): void {
    for (const particle of this.pool) if (particle.cue === cue) particle.age = particle.life;
  }

  clear(): void {
    this.count = 0;
  }

  private take(shape: ParticleShape): Particle | undefined {
    const { pool } = this;
    if (this.count < MAX_PARTICLES) return pool[this.count++];
    if (!TELLING.has(shape)) return undefined;
    return pool.find((old) => !TELLING.has(old.shape)) ?? pool[this.nextReplaced++ % MAX_PARTICLES];
  }
}

function fly(particle: Particle, seconds: number): void {
  const pace = particle.gravity === 0 ? 1 - particle.age / particle.life : 1;
  particle.vy += particle.gravity * seconds;
  particle.x += particle.vx * pace * seconds;
  particle.y += particle.vy * pace * seconds;
  particle.angle += particle.spin * pace * seconds;
}
