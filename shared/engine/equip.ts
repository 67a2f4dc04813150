import { TAU } from '../math/trig.ts';
import { Ball, type Kit } from './ball.ts';
import type { Item } from './rules/content.ts';
import type { Source } from './rules/engine.ts';
import type { Charm } from './scoring.ts';
import { kickSpin } from './spin.ts';
import { BUILT_IN_STATS, type BuiltInStat } from './stats.ts';
import { arm } from './wield.ts';
import type { World } from './world.ts';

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
  if (weapon) arm(world, ball, weapon);
  if (unit) {
    ball.stats.setBases(unit.stats);
    world.rules.bind(ball, { kind: 'unit', stacks: 1, credit: summoner && unit }, unit.rules);
  }
  const { health } = world.plan;
  if (health !== undefined && kit.look.role === 'fighter' && !unit) {
    const share = health / BUILT_IN_STATS.maxHealth.start;
    ball.stats.setBase('maxHealth', ball.stats.base('maxHealth') * share);
  }
  for (const item of new Set(items)) {
    const stacks = items.filter((other) => other === item).length;
    giveItem(world, ball, item, { kind: 'item', stacks, credit: item });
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
  ball.stats.setBases(item.stats);
  ball.stats.grant(item.grants, source.stacks);
  world.rules.bind(ball, source, item.rules);
}

/** A mode's handicap, for good. */
export function multiplyStats(ball: Ball, factors: Partial<Record<BuiltInStat, number>>): void {
  for (const [stat, times] of Object.entries(factors)) ball.stats.attach({ stat, add: 0, times });
  ball.fitToStats();
}
