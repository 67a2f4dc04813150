import { progress } from '../../shared/math/easing.ts';
import { type Entity, isA } from '../../shared/track/entity.ts';
import type { PartKind } from '../../shared/track/look.ts';
import { arenaOf, type Scene } from '../../shared/track/scene.ts';
import { isCharged } from './appearance.ts';
import { Camera } from './camera.ts';
import { type Cue, cueAt, cueOn } from './cue.ts';
import type { Effect } from './effects.ts';
import { Garden } from './garden.ts';
import { Particles } from './particles.ts';
import { around } from './range.ts';
import { Reaction } from './reaction.ts';
import { type RecipeName, RECIPES } from './recipes.ts';
import { type Theme, THEMES } from './themes.ts';

/** Effects keep this much of their pace through a hit stop, so that the impact blooms in it. */
const LEAST_TIME_SCALE = 0.4;
/** Firings a second of the recipes that go on for as long as their cause does. */
const RATES = { afterimage: 33, ailing: 12, sweat: 2.5, wisp: 8, ember: 40, charged: 25 };
const SWEATS_BELOW_HEALTH = 0.25;
/** Among more balls than this, each event shakes the camera less and sheds fewer sparks and numbers. */
const CROWD = 6;
/** A summon counts for little, so that a duel among dozens of them still shows its numbers. */
const SUMMON_SHARE = 0.1;
/** As the particles in the air go from the first number to the second, new sparks thin out to none. */
const BUSY_AIR = [120, 420] as const;
const REACTING_PARTS: ReadonlySet<PartKind> = new Set(['bumper', 'block']);
/** What keeps its full force in a crowd. */
const UNDILUTED: ReadonlySet<RecipeName> = new Set([
  'score',
  'finalBlow',
  'verdict',
  'overtime',
  'victory',
  'firstHome',
  'tumble',
]);

/** Everything that moves on the stage and is not in the track. It knows nothing of drawing. */
export class Juice {
  readonly particles = new Particles();
  readonly camera = new Camera();
  garden: Garden | undefined;
  theme: Theme = THEMES.emoji;
  /** No shake, zoom or flashes. */
  reducedMotion = false;
  /** Seconds, slowed along with the picture. */
  now = 0;
  /** Since the match was decided. */
  sinceEnd = 0;
  /** 1 in a duel, falling as the crowd grows. */
  restraint = 1;

  private reactions = new WeakMap<Entity, Reaction>();

  reactionOf(entity: Entity): Reaction {
    let reaction = this.reactions.get(entity);
    if (!reaction) this.reactions.set(entity, (reaction = new Reaction(entity)));
    return reaction;
  }

  fire(name: RecipeName, cue: Cue): void {
    const undiluted = UNDILUTED.has(name);
    const restraint = undiluted ? 1 : this.restraint;
    const room = undiluted ? 1 : 1 - progress(this.particles.count, ...BUSY_AIR);
    for (const effect of RECIPES[name]) this.apply(effect, cue, restraint, room);
  }

  /** Drops everything in flight. */
  clear(): void {
    this.particles.clear();
    this.camera.rest();
    this.sinceEnd = Infinity;
    this.reactions = new WeakMap();
  }

  advance(scene: Scene, elapsed: number, timeScale: number): void {
    const seconds = elapsed * Math.max(LEAST_TIME_SCALE, Math.min(1, timeScale));
    this.now += seconds;
    this.sinceEnd = scene.outcome ? this.sinceEnd + seconds : 0;
    if (this.reducedMotion) this.camera.rest();
    else this.camera.advance(elapsed);

    const arena = arenaOf(scene);
    if (arena !== this.garden?.arena) this.garden = arena && new Garden(arena, elapsed === 0);

    let balls = 0;
    for (const entity of scene.entities.values()) {
      if (isA(entity, 'arena') || (isA(entity, 'part') && !REACTING_PARTS.has(entity.look.style)))
        continue;
      this.reactionOf(entity).advance(entity, seconds);
      this.linger(entity, seconds);
      if (isA(entity, 'ball')) balls += entity.look.role === 'summon' ? SUMMON_SHARE : 1;
    }
    this.restraint = Math.min(1, CROWD / balls);
    this.smoulder(seconds);
    this.particles.advance(seconds);
    this.tend(seconds);
  }

  private apply(effect: Effect, cue: Cue, restraint: number, room: number): void {
    if (this.reducedMotion && (effect.do === 'flash' || effect.do === 'burst')) return;
    switch (effect.do) {
      case 'pop':
      case 'squash':
      case 'flash':
      case 'wince':
      case 'recoil':
      case 'telegraph':
      case 'dash':
        for (const body of cue.bodies) this.reactionOf(body).apply(effect, cue);
        return;
      case 'jitter':
      case 'trauma':
      case 'push':
      case 'punch':
        return this.camera.apply(effect, cue, restraint * restraint);
      case 'gust':
        if (this.theme.plants) this.garden?.gust(cue, effect.radius, cue.power);
        return;
      case 'text':
      case 'ring':
        if (Math.random() < restraint * 1.5) this.particles.emit(effect, cue);
        return;
      case 'circle':
        if (Math.random() < room) this.particles.emit(effect, cue);
        return;
      case 'streaks':
      case 'puffs':
      case 'emoji':
        if (Math.random() >= Math.sqrt(restraint) * room) return;
        return this.particles.emit(
          effect,
          cue,
          effect.do === 'streaks' ? this.theme.sparks.boost : 1,
        );
      default:
        return this.particles.emit(effect, cue);
    }
  }

  private linger(entity: Entity, seconds: number): void {
    if (isA(entity, 'line') || isA(entity, 'part')) return;
    if (isA(entity, 'zone')) {
      if (entity.look.style === 'solid' || !due('wisp', seconds)) return;
      const spread = entity.radius * 0.7;
      this.fire(
        'wisp',
        cueOn(entity, { x: entity.x + around(spread), y: entity.y + around(spread) }),
      );
      return;
    }
    if (this.theme.plants) this.garden?.brush(entity);
    if (this.reactionOf(entity).dashing > 0 && due('afterimage', seconds)) {
      this.fire('afterimage', cueOn(entity));
    }
    if (isCharged(entity) && due('charged', seconds)) this.fire('charged', cueOn(entity));
    for (const { tint } of entity.statuses) {
      if (due('ailing', seconds)) this.fire('ailing', cueOn(entity, { tint }));
    }
    if (entity.hp < entity.maxHp * SWEATS_BELOW_HEALTH && due('sweat', seconds)) {
      this.fire('sweat', cueOn(entity, { y: entity.y - entity.radius }));
    }
  }

  private smoulder(seconds: number): void {
    const { pool, count } = this.particles;
    for (let i = 0; i < count; i++) {
      const particle = pool[i];
      if (particle?.smoulders && due('ember', seconds))
        this.fire('ember', cueAt(particle.x, particle.y));
    }
  }

  private tend(seconds: number): void {
    const { garden } = this;
    if (!garden || !this.theme.plants) return;
    for (const { x: along, size, emoji } of garden.advance(seconds)) {
      const { x, y } = garden.place(along, size / 2);
      this.fire('uproot', cueAt(x, y, { emoji, size }));
    }
  }
}

const due = (recipe: keyof typeof RATES, seconds: number): boolean =>
  Math.random() < RATES[recipe] * seconds;
