import { z } from 'zod';
import { cos, sin } from '../../../math/trig.ts';
import { toTicks } from '../../../track/ticks.ts';
import { bounded, type Range } from '../formula.ts';
import { defineAction } from './action.ts';
import { aimField, angleOf, describeAim } from './aim.ts';

const USUAL_SECONDS = 0.4;
const SPEED: Range = [0, 600];

export const dash = defineAction({
  summary: 'Flies straight, weapon first and past the top speed, until it meets something.',
  to: 'other',
  aims: true,
  schema: (words) =>
    z.strictObject({
      speed: words.amount.describe('Pixels a second, 600 at most.'),
      seconds: words.amount
        .optional()
        .describe(`The longest it lasts; ${USUAL_SECONDS} unless given.`),
      aim: aimField('target'),
    }),
  compile({ aim = 'target', ...params }) {
    const speed = bounded(params.speed, ...SPEED);
    const duration = bounded(params.seconds ?? USUAL_SECONDS, 0.05, 2);
    return (context, target) => {
      const { world } = context;
      const ball = context.self.holder;
      if (!ball.alive) return;
      const angle = angleOf(aim, context, target);
      const seconds = duration(context);
      if (ball.dashUntil === 0) ball.speedBeforeDash = ball.speed;
      ball.vx = cos(angle) * speed(context) * ball.stats.now.pace;
      ball.vy = sin(angle) * speed(context) * ball.stats.now.pace;
      ball.dashUntil = world.tick + toTicks(seconds);
      if (ball.kit.weapon) {
        ball.angle = angle;
        ball.spin = ball.spinStrayed = 0;
      }
      world.track?.emit({ kind: 'dash', id: ball.id, seconds });
    };
  },
  describe: ({ speed, aim = 'target' }, tell, whom) =>
    `dash${describeAim(aim, whom)}${tell.force('at speed', speed, SPEED)}`,
});
