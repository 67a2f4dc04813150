import { circIn, clamp, cubicInOut, lerp, progress } from '../../shared/math/easing.ts';
import { CLEARED } from '../../shared/modes/run/terms.ts';
import { type Entity, isA, isFighter } from '../../shared/track/entity.ts';
import type { EventOf, TrackEvent } from '../../shared/track/events.ts';
import { gaugeIn } from '../../shared/track/gauges.ts';
import type { Delivery, Tint } from '../../shared/track/look.ts';
import type { Scene } from '../../shared/track/scene.ts';
import { artWidth, grimace, shotAngle } from './appearance.ts';
import { type Cue, cueAt, cueOn, UP } from './cue.ts';
import type { Juice } from './juice.ts';
import type { RecipeName } from './recipes.ts';
import { sideStyle } from './sides.ts';

/** The speed at which a bounce has its full effect, in px/s. */
const FULL_SPEED = 800;
/** Even a gentle bounce squashes enough to be seen. */
const LEAST_SQUASH = 0.35;
/** In points of health. */
const HEAVY_HIT = 12;
const BIGGEST_NUMBER_AT = 25;
const TALLY_SECONDS = 0.15;
/** A fighter's numbers start this far above it, clear of its name. */
const NAME_CLEARANCE = 19;
const NUMBER_SIZES = [12, 19] as const;
/** For a summon, or a fighter in a great crowd. */
const SMALLER_NUMBER = 0.7;
/** A parry bursts this often straight after another, and always after a lull. */
const FLURRY_BURST_CHANCE = 0.35;
const PARRY_LULL_SECONDS = 1.5;

/** The least time between two of these on one ball. A hail of shots would otherwise keep it white. */
const PAUSE_SECONDS = { hit: 0.4, parry: 0.2, firing: 0.08, grow: 0.25 };

/** From the final blow towards the middle, so that the word leaves the blow in view. */
const VERDICT_OFFSET = { x: 20, y: 58 };

const FIRING: Record<Delivery, RecipeName> = {
  blade: 'loose',
  blunt: 'loose',
  drawn: 'loose',
  fired: 'shot',
  thrown: 'loose',
  magic: 'cast',
};

/** Each kind starts at its own height, since one bounce often earns several. */
const SCORES: Record<EventOf<'score'>['what'], { sign: string; tint: Tint; lift: number }> = {
  chips: { sign: '+', tint: 'blue', lift: 0 },
  mult: { sign: '+', tint: 'red', lift: 11 },
  xmult: { sign: '×', tint: 'purple', lift: 22 },
  gold: { sign: '+', tint: 'orange', lift: -11 },
};

const figure = new Intl.NumberFormat('en', {
  notation: 'compact',
  maximumSignificantDigits: 3,
  useGrouping: false,
});

const speedOf = (entity: Entity): number => Math.hypot(entity.vx, entity.vy);

/** Picks the recipes for each event, and says where they go off. */
export class Director {
  private readonly juice: Juice;
  private readonly tallies = new WeakMap<Entity, { at: number; total: number; cue: Cue }>();
  private readonly lastShown = new WeakMap<Entity, Partial<typeof PAUSE_SECONDS>>();
  private lastParryAt = -Infinity;
  private lastKnockout: { at: number; cue: Cue } | undefined;

  constructor(juice: Juice) {
    this.juice = juice;
  }

  hear(event: TrackEvent, scene: Scene): void {
    const { juice } = this;
    switch (event.kind) {
      case 'look':
      case 'gauge':
        return;
      case 'bump': {
        const bodies = present(scene, event.a, event.b);
        const power = bodies.reduce((sum, body) => sum + speedOf(body), 0) / FULL_SPEED;
        return juice.fire('bump', cueAt(0, 0, { bodies, power }));
      }
      case 'parry': {
        const freshness = progress(juice.now - this.lastParryAt, 0, PARRY_LULL_SECONDS);
        const bursts = Math.random() < lerp(FLURRY_BURST_CHANCE, 1, freshness);
        this.lastParryAt = juice.now;
        const bodies = present(scene, event.a, event.b);
        if (bodies[0] && !this.isDue(bodies[0], 'parry'))
          return juice.fire('pop', cueAt(event.x, event.y, { tint: 'yellow' }));
        return juice.fire(bursts ? 'parry' : 'flurry', cueAt(event.x, event.y, { bodies }));
      }
      case 'area':
      case 'beam':
      case 'bolt':
        return this.attack(event, scene);
      case 'overtime':
        return juice.fire('overtime', cueAt(0, 0));
      case 'miss':
        return juice.fire('miss', cueAt(event.atX, event.atY));
      case 'cleared':
        return this.lastKnockout && juice.fire('finalBlow', this.lastKnockout.cue);
      case 'end':
        return this.end(scene);
      default: {
        const entity = scene.entities.get(event.id);
        if (entity) this.befall(entity, event, scene);
      }
    }
  }

  private befall(entity: Entity, event: Extract<TrackEvent, { id: number }>, scene: Scene): void {
    const { juice } = this;
    const fire = (name: RecipeName, details?: Partial<Cue>) =>
      juice.fire(name, cueOn(entity, details));
    switch (event.kind) {
      case 'spawn':
        return this.spawn(entity, scene.entities.get(event.parent));
      case 'remove':
        if (isA(entity, 'line')) return;
        if (isA(entity, 'part')) return fire('shatter');
        if (event.how === 'stick') return fire('stick', remainsOf(entity));
        if (event.how !== 'knockout') return fire(event.how);
        return fire(isFighter(entity) ? 'tumble' : 'topple', remainsOf(entity));
      case 'set':
        if (event.prop === 'armed' || (event.prop === 'stat' && this.isDue(entity, 'grow')))
          fire('grow');
        else if (event.prop === 'blinks' && event.value > 0) fire('heartLost');
        else if (event.prop === 'hp' && isA(entity, 'part')) fire('crack');
        else if (event.prop === 'place' && !scene.outcome)
          fire(event.value === 1 && gaugeIn(scene, 'wins') !== 'last' ? 'firstHome' : 'home');
        else if (event.prop === 'shield' && event.value > 0) fire('shield');
        return;
      case 'statuses': {
        const reaction = juice.reactionOf(entity);
        for (const status of entity.statuses) {
          const { tint, emoji } = status;
          if (!reaction.statuses.includes(status)) fire('afflict', { tint, emoji });
        }
        reaction.statuses = entity.statuses;
        return;
      }
      case 'wall':
        if (!isA(entity, 'ball')) return fire('ricochet', { direction: event.normal });
        return fire('wall', { direction: event.normal, power: squashFor(speedOf(entity)) });
      case 'hop':
        return fire('hop', { direction: UP, y: entity.y + entity.radius });
      case 'land': {
        const power = squashFor(event.speed);
        return fire('land', { direction: UP, y: entity.y + entity.radius, power });
      }
      case 'windup':
      case 'dash':
        return fire(event.kind, { seconds: event.seconds });
      case 'hit':
        return this.hit(entity, event, scene.entities.get(event.by));
      case 'heal':
        return fire('heal', { text: `+${figure.format(event.amount)}` });
      case 'block':
      case 'revive':
      case 'ultimate':
      case 'spurt':
        return fire(event.kind);
      case 'knockout':
        this.lastKnockout = { at: juice.now, cue: cueOn(entity) };
        return fire(isFighter(entity) ? 'knockout' : 'pop');
      case 'teleport':
        juice.reactionOf(entity).trail.length = 0;
        fire('vanish', { x: event.x, y: event.y, toX: entity.x, toY: entity.y });
        return fire('spawn', { tint: 'purple' });
      case 'passage':
        juice.reactionOf(entity).trail.length = 0;
        fire('passage', { x: event.x, y: event.y });
        return fire('passage');
      case 'rearm':
        return fire(event.how, {
          emoji: isA(entity, 'ball') ? entity.look.weapon?.emoji : undefined,
        });
      case 'score': {
        const { sign, tint, lift } = SCORES[event.what];
        return fire('score', {
          y: entity.y - lift,
          tint,
          text: (event.amount < 0 ? '' : sign) + figure.format(event.amount),
        });
      }
    }
  }

  private spawn(entity: Entity, parent: Entity | undefined): void {
    const { juice } = this;
    if (isA(entity, 'zone')) juice.fire('zone', cueOn(entity));
    else if (isA(entity, 'line')) juice.fire('line', cueOn(entity));
    else if (isA(entity, 'ball')) juice.fire('spawn', cueOn(entity));
    else if (isA(entity, 'shot') && parent && isA(parent, 'ball') && this.isDue(parent, 'firing')) {
      const recipe = FIRING[parent.look.weapon?.delivery ?? 'magic'];
      juice.fire(recipe, cueOn(entity, { bodies: [parent] }));
    }
  }

  private hit(victim: Entity, { amount, cause }: EventOf<'hit'>, by: Entity | undefined): void {
    const { juice } = this;
    if (cause !== 'strike') {
      const tint = cause === 'overtime' ? 'red' : (victim.statuses[0]?.tint ?? 'purple');
      const y = overhead(victim);
      return juice.fire('wear', cueOn(victim, { text: figure.format(amount), tint, y }));
    }
    const direction = by ? Math.atan2(victim.y - by.y, victim.x - by.x) : UP;
    const x = victim.x - Math.cos(direction) * victim.radius;
    const y = victim.y - Math.sin(direction) * victim.radius;
    const fresh = this.isDue(victim, 'hit');
    const blow = isFighter(victim) ? 'hit' : 'graze';
    juice.fire(fresh ? blow : 'pelt', cueOn(victim, { x, y, direction }));
    if (fresh && isFighter(victim) && amount >= HEAVY_HIT)
      juice.fire('heavyHit', cueOn(victim, { direction }));
    // A ball that cannot be hurt shows the blow, but no number. Nor does a lost heart, or a hit that already shows what it scored.
    const isTold =
      (isA(victim, 'ball') && victim.look.hearts) || (by && isA(by, 'ball') && by.look.pointer);
    if (amount > 0 && victim.maxHp > 0 && !isTold) this.count(victim, amount);
  }

  /** Whether the pause since the last of these on this entity is over. If so, a new one starts. */
  private isDue(entity: Entity, what: keyof typeof PAUSE_SECONDS): boolean {
    const { now } = this.juice;
    const shown = this.lastShown.get(entity);
    if (now - (shown?.[what] ?? -Infinity) < PAUSE_SECONDS[what]) return false;
    this.lastShown.set(entity, { ...shown, [what]: now });
    return true;
  }

  /** Blows that land together add up to one number: an 8 beside an 8 would read as 88. */
  private count(victim: Entity, amount: number): void {
    const { juice } = this;
    const last = this.tallies.get(victim);
    let total = amount;
    if (last && juice.now - last.at < TALLY_SECONDS) {
      total += last.total;
      juice.particles.retire(last.cue);
    }
    const size =
      lerp(...NUMBER_SIZES, progress(total, 0, BIGGEST_NUMBER_AT)) *
      (isFighter(victim) ? lerp(SMALLER_NUMBER, 1, juice.restraint) : SMALLER_NUMBER);
    const cue = cueOn(victim, { text: figure.format(total), size, y: overhead(victim) });
    this.tallies.set(victim, { at: juice.now, total, cue });
    juice.fire('damage', cue);
  }

  private attack(event: EventOf<'area' | 'beam' | 'bolt'>, scene: Scene): void {
    const look = scene.looks[event.look];
    const dress = look?.kind === 'effect' ? { tint: look.tint, emoji: look.emoji } : {};
    const { x, y } = event;
    if (event.kind === 'area') {
      return this.juice.fire('area', cueAt(x, y, { ...dress, size: event.radius }));
    }
    const { toX, toY } = event;
    const direction = Math.atan2(toY - y, toX - x);
    const size = event.kind === 'beam' ? event.width : 0;
    this.juice.fire(event.kind, cueAt(x, y, { ...dress, toX, toY, direction, size }));
    this.juice.fire('struck', cueAt(toX, toY, dress));
  }

  private end(scene: Scene): void {
    const { juice, lastKnockout } = this;
    if (lastKnockout?.at === juice.now) {
      const { x, y } = lastKnockout.cue;
      juice.fire('finalBlow', lastKnockout.cue);
      juice.fire(
        'verdict',
        cueAt(
          x - clamp(x, -VERDICT_OFFSET.x, VERDICT_OFFSET.x),
          y + (y < 0 ? 1 : -1) * VERDICT_OFFSET.y,
        ),
      );
    }
    if (scene.outcome?.winner === null) return;
    if (gaugeIn(scene, 'board') === 'run' && scene.outcome?.winner !== CLEARED) return;
    const { radius = 0, look } = juice.garden?.arena ?? {};
    const [across, foot] = [radius * (look?.aspect ?? 1), look?.finish ?? radius * 0.9];
    for (const side of [-1, 1]) {
      juice.fire('victory', cueAt(side * across * 0.9, foot, { direction: UP - side * 0.4 }));
    }
  }
}

const overhead = (ball: Entity): number =>
  ball.y - ball.radius - (isFighter(ball) ? NAME_CLEARANCE : 0);

const present = (scene: Scene, ...ids: number[]): Entity[] =>
  ids.flatMap((id) => scene.entities.get(id) ?? []);

function squashFor(speed: number): number {
  const force = clamp(speed / FULL_SPEED, 0, 1);
  const eased = force < 0.5 ? cubicInOut(force) : 0.5 + circIn(force * 2 - 1) / 2;
  return lerp(LEAST_SQUASH, 1.4, eased);
}

function remainsOf(entity: Entity): Partial<Cue> {
  const size = artWidth(entity);
  if (isA(entity, 'shot')) {
    const { emoji, aims } = entity.look;
    return {
      size,
      emoji,
      arrow: aims,
      angle: shotAngle(entity),
      tint: sideStyle(entity.side, entity.colour).tint,
    };
  }
  return isA(entity, 'ball') ? { size, emoji: grimace(entity.look.emoji, '😵') } : {};
}
