// Which sound each event of a track makes. It goes by kinds and deliveries, so any pack has sound.
import { clamp, lerp, progress } from '../../shared/math/easing.ts';
import { type Entity, isA } from '../../shared/track/entity.ts';
import { type EventKind, type EventOf, NOBODY, PROP_STEPS } from '../../shared/track/events.ts';
import type { Delivery } from '../../shared/track/look.ts';
import type { Scene } from '../../shared/track/scene.ts';
import type { SoundName } from './recipes.ts';

export interface SoundCue {
  sound: SoundName;
  /** These two multiply the recipe's own. */
  gain?: number;
  pitch?: number;
  /** From −1, the left, to 1. */
  pan?: number;
  /** Multiplies the pitch of every sound that is still ringing. */
  drag?: number;
}

/** A cue before it is placed: `x` is where on the stage it happened. */
type Heard = (SoundCue & { x?: number | undefined }) | undefined;

const WIDEST_PAN = 0.7;
/** From the softest bounce to the hardest. */
const BOUNCE = { speed: [60, 450], gain: [0.45, 1.2], pitch: [0.85, 1.3] } as const;
/** From the lightest blow to the heaviest. */
const BLOW = { damage: [1, 15], gain: [0.85, 1.25] } as const;
/** Each blow that follows the last this soon is a semitone higher, up to a point. */
const STREAK = { seconds: 1.5, semitones: 9 };

const SCORES = { chips: 'chips', mult: 'mult', xmult: 'xmult', gold: 'coin' } as const;
const REMOVALS = { pop: 'pop', stick: 'stick', caught: 'catch' } as const;
const LINES = { laser: 'laser', thread: 'thread', links: 'links', rail: 'rail' } as const;
const ZONES = {
  plain: 'zone',
  pulls: 'well',
  pushes: 'gust',
  solid: 'solid',
  portal: 'portal',
} as const;
/** A stat that grows all the time is heard no more often than this. */
const GROWTH_REST_SECONDS = 0.5;
/** A summon's bounces, wounds and knockout are this loud, so that a swarm does not drown its fighters. */
const SUMMON_GAIN = 0.5;

/** Turns events into cues. It remembers a little of one match: make another after a cut. */
export class Cues {
  private readonly streaks = new WeakMap<Entity, { blows: number; at: number }>();
  private readonly shotDeliveries = new WeakMap<Entity, Delivery>();
  private readonly statusCounts = new WeakMap<Entity, number>();
  private readonly grownAt = new WeakMap<Entity, number>();
  private readonly shields = new WeakMap<Entity, number>();

  /** `time` is in seconds on any steady clock. Bookkeeping makes no sound. */
  of(event: EventOf<EventKind>, scene: Scene, time: number): SoundCue | undefined {
    const heard = this.hear(event, scene, time);
    if (!heard) return undefined;
    const subject = 'id' in event ? scene.entities.get(event.id) : undefined;
    const { x = 'x' in event ? event.x : (subject?.x ?? 0), ...cue } = heard;
    if (isSummon(subject) && event.kind !== 'spawn') cue.gain = (cue.gain ?? 1) * SUMMON_GAIN;
    return { ...cue, pan: WIDEST_PAN * clamp(x / halfWidthOf(scene), -1, 1) };
  }

  private hear(event: EventOf<EventKind>, scene: Scene, time: number): Heard {
    const entity = (id: number) => scene.entities.get(id);
    switch (event.kind) {
      case 'look':
      case 'gauge':
        return undefined;
      case 'rearm':
        return { sound: event.how };
      case 'spawn':
        return this.spawn(entity(event.id), entity(event.parent));
      case 'remove':
        return event.how === 'fade' || event.how === 'knockout'
          ? undefined
          : { sound: REMOVALS[event.how] };
      case 'set':
        if (event.prop === 'place') return scene.outcome ? undefined : { sound: 'coin' };
        if (event.prop === 'stat') return this.growth(entity(event.id), time);
        if (event.prop === 'charge')
          return event.value * PROP_STEPS.charge >= 1 ? { sound: 'ready' } : undefined;
        return event.prop === 'shield' && rose(this.shields, entity(event.id), event.value)
          ? { sound: 'shield' }
          : undefined;
      case 'statuses':
        return rose(this.statusCounts, entity(event.id), event.looks.length)
          ? { sound: 'afflict' }
          : undefined;
      case 'wall':
        return wall(entity(event.id), event.normal);
      case 'bump':
        return bump(entity(event.a), entity(event.b));
      case 'windup':
        return { sound: this.deliveryOf(entity(event.id)) === 'drawn' ? 'draw' : 'charge' };
      case 'parry':
        return { sound: entity(event.b)?.look.kind === 'shot' ? 'deflect' : 'parry' };
      case 'hit':
        if (event.cause === 'strike') return this.blow(entity(event.by), event.amount, time);
        return { sound: event.cause === 'status' ? 'sting' : 'drain' };
      case 'land':
        return bounce('wall', event.speed / 2);
      case 'miss':
        return { sound: 'refuse' };
      case 'cleared':
        return { sound: 'finish' };
      case 'score':
        return { sound: SCORES[event.what] };
      case 'end':
        return { sound: event.winner === NOBODY ? 'stalemate' : 'finish' };
      default:
        return { sound: event.kind };
    }
  }

  private deliveryOf(entity: Entity | undefined): Delivery {
    if (!entity) return 'blunt';
    if (isA(entity, 'ball')) return entity.look.weapon?.delivery ?? 'blunt';
    return this.shotDeliveries.get(entity) ?? 'magic';
  }

  private spawn(entity: Entity | undefined, parent: Entity | undefined): Heard {
    if (!entity || isA(entity, 'arena') || isA(entity, 'paddle') || isA(entity, 'part'))
      return undefined;
    if (isA(entity, 'ball')) return { sound: 'summon' };
    if (isA(entity, 'line')) return { sound: LINES[entity.look.style] ?? 'laser' };
    if (isA(entity, 'zone')) return { sound: ZONES[entity.look.style ?? 'plain'] ?? 'zone' };
    const delivery = this.deliveryOf(parent);
    this.shotDeliveries.set(entity, delivery);
    return { sound: `shoot-${delivery}` };
  }

  private growth(ball: Entity | undefined, time: number): Heard {
    if (!ball || time - (this.grownAt.get(ball) ?? -Infinity) < GROWTH_REST_SECONDS)
      return undefined;
    this.grownAt.set(ball, time);
    return { sound: 'grow' };
  }

  private blow(by: Entity | undefined, damage: number, time: number): Heard {
    const last = by && this.streaks.get(by);
    const blows = last && time - last.at < STREAK.seconds ? last.blows + 1 : 0;
    if (by) this.streaks.set(by, { blows, at: time });
    return {
      sound: `hit-${this.deliveryOf(by)}`,
      gain: lerp(...BLOW.gain, progress(damage, ...BLOW.damage)),
      pitch: 2 ** (Math.min(blows, STREAK.semitones) / 12),
    };
  }
}

const isSummon = (entity: Entity | undefined): boolean =>
  entity?.look.kind === 'ball' && entity.look.role === 'summon';

/** Notes a count, and says whether it is above the last one noted. */
function rose(counts: WeakMap<Entity, number>, entity: Entity | undefined, count: number): boolean {
  if (!entity) return false;
  const before = counts.get(entity) ?? 0;
  counts.set(entity, count);
  return count > before;
}

function bounce(sound: SoundName, speed: number): SoundCue {
  const hardness = progress(speed, ...BOUNCE.speed);
  return { sound, gain: lerp(...BOUNCE.gain, hardness), pitch: lerp(...BOUNCE.pitch, hardness) };
}

function wall(entity: Entity | undefined, normal: number): Heard {
  if (!entity) return undefined;
  const speed = Math.abs(entity.vx * Math.cos(normal) + entity.vy * Math.sin(normal));
  return bounce(isA(entity, 'shot') ? 'ricochet' : 'wall', speed);
}

function bump(a: Entity | undefined, b: Entity | undefined): Heard {
  if (!a || !b) return undefined;
  return { ...bounce('bump', Math.hypot(a.vx - b.vx, a.vy - b.vy) / 2), x: (a.x + b.x) / 2 };
}

function halfWidthOf(scene: Scene): number {
  const arena = scene.looks.find((look) => look.kind === 'arena');
  return arena ? arena.radius * (arena.aspect ?? 1) : Infinity;
}
