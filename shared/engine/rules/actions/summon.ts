import { z } from 'zod';
import { cos, sin, TAU } from '../../../math/trig.ts';
import type { Ball, Kit } from '../../ball.ts';
import type { Body } from '../../body.ts';
import { addBall } from '../../equip.ts';
import { unitKit } from '../../kit.ts';
import type { World } from '../../world.ts';
import { hasRoomForSummon, LIMITS } from '../allowance.ts';
import { authorOf, cardOf } from '../context.ts';
import { bounded, counted, DURATION, type Range } from '../formula.ts';
import { defineAction, naming } from './action.ts';

const ARRIVAL_SPEED = 160;
export const SUMMONS: Range = [0, LIMITS.summons];

export const summon = defineAction({
  summary: 'Calls units to fight for it, beside the target. They leave when their summoner does.',
  to: 'self',
  schema: (words) =>
    z.strictObject({
      unit: words.unit.describe('Which unit.'),
      count: words.amount.optional().describe(`How many, ${SUMMONS[1]} at most; 1 unless given.`),
      seconds: words.amount.optional().describe('How long they stay; for good unless given.'),
    }),
  compile(params) {
    const count = counted(params.count ?? 1, ...SUMMONS);
    const seconds = params.seconds === undefined ? undefined : bounded(params.seconds, ...DURATION);
    return (context, target) => {
      const { world } = context;
      const summoner = authorOf(context);
      const kit = { ...unitKit(world.content, params.unit), card: cardOf(context) };
      for (
        let i = count(context);
        i > 0 && summoner.alive && hasRoomForSummon(world, summoner);
        i--
      ) {
        const ball = addBeside(world, kit, target, summoner);
        const dismiss = () => world.remove(ball, 'pop');
        if (seconds && !world.rules.later(context, seconds(context), dismiss)) dismiss();
      }
    };
  },
  describe({ unit, count = 1, seconds }, tell, whom) {
    const lasting = seconds === undefined ? '' : ` for ${tell.seconds(seconds)}`;
    const called = tell.content.units.find(({ id }) => id === unit);
    const units = tell.some(count, called?.name ?? unit, SUMMONS);
    return `summon ${units}${naming('beside', whom)}${lasting}${tell.explain(called)}`;
  },
});

export function addBeside(world: World, kit: Kit, beside: Body, summoner: Ball): Ball {
  const angle = world.random.between(0, TAU);
  const distance = beside.radius + kit.look.radius + 1;
  const speed = kit.unit?.moves === 'still' ? 0 : ARRIVAL_SPEED;
  return addBall(world, kit, {
    side: summoner.side,
    summoner,
    x: beside.x + cos(angle) * distance,
    y: beside.y + sin(angle) * distance,
    vx: cos(angle) * speed,
    vy: sin(angle) * speed,
  });
}
