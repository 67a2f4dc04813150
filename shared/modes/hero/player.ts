import type { Ball, Kit } from '../../engine/ball.ts';
import { addBall } from '../../engine/equip.ts';
import type { FighterSpec } from '../../engine/fighter.ts';
import { type Content, type Item, itemsFor } from '../../engine/rules/content.ts';
import type { World } from '../../engine/world.ts';
import { InputError } from '../../input-error.ts';
import { atan2, DEGREE, TAU } from '../../math/trig.ts';
import { TICK_SECONDS } from '../../track/ticks.ts';
import { BOT_TAKES_OVER } from '../controls.ts';
import { itemsOf } from '../games/cast.ts';
import type { Customer } from '../games/counter.ts';
import { DEFENDERS } from '../invasion/about.ts';
import { BOT_LOOKS_EVERY_TICKS, botIntent } from './bot.ts';
import { AT_REST, intentOf, MOVE, moveNumberOf, NEAREST } from './controls.ts';
import { GROUND, HERO_RADIUS, moveHero } from './ground.ts';

const HEARTS = 5;
const SAFE_SECONDS = 2;
/** A hero who fell is back for the next wave with this many. */
const HEARTS_ON_RETURN = 2;

export const isStartingWeapon = ({ points }: Item): boolean => points !== undefined;

/** A pack's weapon comes after the built-in one, and so takes its place. */
export function heroKit(content: Content, fighter: FighterSpec, items: readonly Item[] = []): Kit {
  const held = itemsFor(content, 'hero').findLast(isStartingWeapon);
  if (!held)
    throw new InputError('mode hero: no item of the hero has `points`, so it has no weapon');
  const { name, emoji, points } = held;
  const grows = { stat: 'power', label: 'Power' };
  return {
    look: {
      kind: 'ball',
      role: 'fighter',
      radius: HERO_RADIUS,
      hearts: true,
      emoji: fighter.face,
      name: fighter.name,
      ...(fighter.badge && { badge: fighter.badge }),
      weapon: { name, emoji, points, delivery: 'fired', grows: grows.label },
    },
    // With no reach it parries nothing, or aiming at an invader would stop all that it fires.
    weapon: {
      ...held,
      face: fighter.face,
      grows,
      stats: { ...held.stats, reach: 0, maxHealth: HEARTS },
    },
    items,
    driven: true,
    safeSeconds: SAFE_SECONDS,
  };
}

/** One seat of the game, and the hero that it steers. */
export class Player implements Customer {
  gold = 0;
  readonly items: Item[];
  isBot: boolean;
  ball: Ball;
  private readonly world: World;
  private readonly fighter: FighterSpec;
  private intent = AT_REST;
  private heard = { move: 0, tick: 0 };

  constructor(world: World, fighter: FighterSpec, x: number) {
    this.world = world;
    this.fighter = fighter;
    this.items = itemsOf(world.content, fighter).filter((item) => !isStartingWeapon(item));
    this.isBot = fighter.badge === undefined;
    this.ball = this.enter(x, GROUND.halfHeight - HERO_RADIUS);
  }

  hear([kind, ...values]: readonly number[]): void {
    this.isBot = kind === BOT_TAKES_OVER;
    if (kind !== MOVE) return;
    this.intent = intentOf(values);
    this.heard = { move: moveNumberOf(values[4]), tick: this.world.tick };
  }

  /** Comes back where it stands, with all that it has gained and with the hearts that it had lost still lost. */
  rearm(): void {
    const { x, y, hp, alive, stats } = this.ball;
    this.world.remove(this.ball, 'fade');
    const ball = (this.ball = this.enter(x, y));
    ball.hp = alive ? ball.hp - (stats.now.maxHealth - hp) : HEARTS_ON_RETURN;
  }

  /** Moves the hero on, aims and fires. */
  step(): void {
    const { world, ball } = this;
    const { track, tick, rules } = world;
    if (!ball.alive) return;
    if (this.isBot && tick % BOT_LOOKS_EVERY_TICKS === 0)
      this.intent = world.fighting ? botIntent(world, ball, this.intent) : AT_REST;

    const { vx, vy } = ball;
    const happening = moveHero(ball, this.intent);
    // Hints for the track, which a kick or a landing would mislead.
    ball.ax = (ball.vx - vx) / TICK_SECONDS;
    ball.ay = ball.vy === 0 || vy === 0 || happening ? 0 : (ball.vy - vy) / TICK_SECONDS;
    if (happening === 'jump') track?.emit({ kind: 'hop', id: ball.id });
    if (happening === 'land') track?.emit({ kind: 'land', id: ball.id, speed: vy });

    const { aim, fire } = this.intent;
    const prey = aim === NEAREST ? world.nearestEnemy(ball) : undefined;
    if (aim !== NEAREST) ball.angle = aim * DEGREE;
    else if (prey) ball.angle = (atan2(prey.y - ball.y, prey.x - ball.x) + TAU) % TAU;
    if (fire) rules.fire('fire', ball);
    for (const other of world.balls) {
      if (other.side === ball.side || !ball.covers(other)) continue;
      rules.fire('bump', other, ball);
      rules.fire('bump', ball, other);
    }

    if (!track || !ball.seen) return;
    track.show(ball.seen, 'blinks', Number(tick < ball.safeUntil));
    track.show(ball.seen, 'heard', this.heard.move);
    track.show(ball.seen, 'heardAt', this.heard.tick);
  }

  private enter(x: number, y: number): Ball {
    const { world } = this;
    const kit = heroKit(world.content, this.fighter, [...this.items]);
    return Object.assign(addBall(world, kit, { side: DEFENDERS, x, y }), {
      spin: 0,
      angle: TAU * 0.75,
    });
  }
}
