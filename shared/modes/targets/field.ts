import type { Ball, Kit } from '../../engine/ball.ts';
import { addBall } from '../../engine/equip.ts';
import type { World } from '../../engine/world.ts';
import { lerp } from '../../math/easing.ts';
import { length } from '../../math/trig.ts';
import { toTicks } from '../../track/ticks.ts';
import { FIELD_RADIUS } from './controls.ts';

const TARGET_SIDE = 1;
const TARGET_RADIUS = 12;
const TARGET: Kit = {
  look: { kind: 'ball', role: 'summon', radius: TARGET_RADIUS, emoji: '🎯' },
  unit: { id: 'target', name: 'Target', emoji: '🎯', moves: 'still', stats: { maxHealth: 3 } },
  driven: true,
};
/** How many there are, at the start of a round and at its end. */
const COUNT = { first: 6, last: 12 };
const APART_PX = 48;
/** They keep off the walls, and out of the plants. */
const SPAN_PX = FIELD_RADIUS - 22;
const ARRIVES_EVERY_TICKS = toTicks(0.15);
/** A finger is wider than a pointer, and the band round a target looks like part of it. */
const CLICK_SLACK_PX = 4;
/** A click at a target that had only just gone is no miss: nobody could have held it back. */
const JUST_GONE_TICKS = toTicks(0.3);

export interface Point {
  x: number;
  y: number;
}

const apart = (a: Point, b: Point): number => length(a.x - b.x, a.y - b.y);

/** The targets of a round: those that stand, and those that have gone. */
export class Field {
  private readonly world: World;
  private readonly stays: { ball: Ball; from: number; until: number }[] = [];
  private arrivedAt = -Infinity;

  constructor(world: World) {
    this.world = world;
  }

  get standing(): Ball[] {
    return this.stays.map(({ ball }) => ball).filter(({ alive }) => alive);
  }

  /** `share` is how much of the round has passed. */
  step(share: number): void {
    const { world, stays } = this;
    const { tick, random } = world;
    for (const stay of stays) if (!stay.ball.alive) stay.until = Math.min(stay.until, tick);
    if (tick < this.arrivedAt + ARRIVES_EVERY_TICKS) return;
    if (this.standing.length >= Math.floor(lerp(COUNT.first, COUNT.last + 1, share))) return;
    const place = { x: random.between(-SPAN_PX, SPAN_PX), y: random.between(-SPAN_PX, SPAN_PX) };
    if (this.standing.some((ball) => apart(ball, place) < APART_PX)) return;
    this.arrivedAt = tick;
    const ball = addBall(world, TARGET, { side: TARGET_SIDE, ...place });
    stays.push({ ball, from: tick, until: Infinity });
  }

  /** What a click came to, for a player who was seeing the tick `seen`. */
  judge(click: Point, seen: number): Ball | 'gone' | 'miss' {
    const under = this.stays.filter(
      ({ ball, until }) =>
        until >= seen - JUST_GONE_TICKS && apart(ball, click) <= TARGET_RADIUS + CLICK_SLACK_PX,
    );
    const hit = under.find(({ ball, from }) => from <= seen && ball.alive && ball.hp > 0);
    return hit?.ball ?? (under.length > 0 ? 'gone' : 'miss');
  }
}
