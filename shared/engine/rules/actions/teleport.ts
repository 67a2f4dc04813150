import { z } from 'zod';
import { cos, sin, TAU } from '../../../math/trig.ts';
import { bounded, type Range } from '../formula.ts';
import { defineAction } from './action.ts';

const DISTANCE_PX: Range = [0, 1000];

export const teleport = defineAction({
  summary: 'Moves the ball that has the rule to a random spot around the target.',
  to: 'self',
  schema: (words) =>
    z.strictObject({
      near: words.amount.describe('The least distance from the target, in pixels.'),
      far: words.amount.optional().describe('The greatest; the same as `near` unless given.'),
    }),
  compile(params) {
    const near = bounded(params.near, ...DISTANCE_PX);
    const far = bounded(params.far ?? params.near, ...DISTANCE_PX);
    return (context, target) => {
      const { world } = context;
      const ball = context.self.holder;
      if (!ball.alive) return;
      const angle = world.random.between(0, TAU);
      const distance = world.random.between(near(context), far(context));
      world.track?.emit({ kind: 'teleport', id: ball.id, x: ball.x, y: ball.y });
      ball.x = target.x + cos(angle) * distance;
      ball.y = target.y + sin(angle) * distance;
      world.arena.keepInside(ball, ball.radius);
    };
  },
  describe({ near, far }, tell, whom) {
    const range =
      tell.number(near, DISTANCE_PX) +
      (far === undefined ? '' : `–${tell.number(far, DISTANCE_PX)}`);
    return `teleport ${whom ? 'to ' : ''}${range} px ${whom ? `from ${whom}` : 'away'}`;
  },
});
