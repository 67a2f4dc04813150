import { TAU } from '../math/trig.ts';
import { Ball, type Kit } from './ball.ts';
import type { Grants, Item } from './rules/content.ts';
import type { Source } from './rules/engine.ts';
import type { Charm } from './scoring.ts';
import { kickSpin } from './spin.ts';
import type { BuiltInStat, Modifier } from './stats.ts';
import type { World } from './world.ts';

/** For a weapon that does not say. */
export const DEFAULT_REACH_PX = 18;

export interface Placement {
  side: number;
  x: number;
  y: number;
  vx?: number;
  vy?: number;
  summoner?: Ball;
}

/** Makes a ball from its kit and puts it in the arena. */
export function addBall(world: World, kit: Kit, { summoner, ...placement }: Placement): Ball {
  const ball = Object.assign(new Ball(kit, summoner), placement);
  const { unit, weapon, items = [] } = kit;
  ball.stats.setBase('size', kit.look.radius);
  if (weapon) ball.stats.setBase('reach', DEFAULT_REACH_PX);
  for (const piece of [weapon, unit]) {
    if (!piece) continue;
    setStats(ball, piece.stats);
    const kind = piece === weapon ? 'weapon' : 'unit';
    world.rules.bind(ball, { kind, stacks: 1 }, piece.rules);
  }
  for (const item of new Set(items)) {
    const stacks = items.filter((other) => other === item).length;
    giveItem(world, ball, item, { kind: 'item', stacks });
  }
  const auras = (ball.bounces && world.scoring?.auras) || [];
  for (const charm of [...(kit.charms ?? []), ...auras]) {
    giveItem(world, ball, charm, { kind: 'item', stacks: charm.level, card: charm.card });
  }
  ball.fitToStats();

  if (weapon) {
    ball.angle = world.random.between(0, TAU);
    kickSpin(ball, world.random.sign(), 1);
  }
  world.arena.keepInside(ball, ball.radius);
  world.add(ball, summoner);
  return ball;
}

function giveItem(world: World, ball: Ball, item: Item | Charm, source: Source): void {
  setStats(ball, item.stats);
  grant(ball, item.grants, source.stacks);
  world.rules.bind(ball, source, item.rules);
}

function setStats(ball: Ball, stats: Record<string, number> = {}): void {
  for (const [name, value] of Object.entries(stats)) ball.stats.setBase(name, value);
}

/** Applies what an item or a status grants, once for each stack. */
export function grant(ball: Ball, grants: Grants | undefined, stacks: number): Modifier[] {
  return Object.entries(grants ?? {}).map(([stat, { add = 0, times = 1 }]) => {
    const modifier = { stat, add: add * stacks, times: 1 };
    for (let i = 0; i < stacks; i++) modifier.times *= times;
    ball.stats.attach(modifier);
    return modifier;
  });
}

/** A mode's handicap, for good. */
export function multiplyStats(ball: Ball, factors: Partial<Record<BuiltInStat, number>>): void {
  for (const [stat, times] of Object.entries(factors)) ball.stats.attach({ stat, add: 0, times });
  ball.fitToStats();
}
