import { z } from 'zod';
import { cos, sin } from '../../../math/trig.ts';
import type { EffectLook } from '../../../track/look.ts';
import { Capsule, compare, NO_ARM } from '../../sweep.ts';
import { bounded, type Range } from '../formula.ts';
import { against, defineAction, tintField } from './action.ts';
import { aimField, angleOf, describeAim } from './aim.ts';

const USUAL_WIDTH_PX = 4;
const WIDTH_PX: Range = [1, 80];

export const beam = defineAction({
  summary: 'An instant line to the wall. Its steps run on each enemy that it crosses.',
  to: 'other',
  aims: true,
  schema: (words) =>
    z.strictObject({
      aim: aimField('weapon'),
      width: words.amount.optional().describe(`Pixels; ${USUAL_WIDTH_PX} unless given.`),
      tint: tintField,
      do: words.steps.describe('What happens to each enemy.'),
    }),
  compile({ aim = 'weapon', tint = 'red', ...params }, compiler) {
    const look: EffectLook = { kind: 'effect', tint };
    const thickness = bounded(params.width ?? USUAL_WIDTH_PX, ...WIDTH_PX);
    const steps = compiler.steps(params.do);
    return (context, target) => {
      const { world, self } = context;
      const { x, y } = self;
      const angle = angleOf(aim, context, target);
      const span = world.arena.rayLength(self, cos(angle), sin(angle));
      const [dx, dy, width] = [cos(angle) * span, sin(angle) * span, thickness(context)];
      const { track } = world;
      track?.emit({ kind: 'beam', look: track.look(look), x, y, toX: x + dx, toY: y + dy, width });

      const line = Object.assign(new Capsule(), { x, y, dx, dy, radius: width / 2 });
      const shape = new Capsule();
      for (const ball of world.balls) {
        shape.fit(ball, NO_ARM, 0);
        if (ball.side !== self.side && compare(line, shape) <= 0) steps(against(context, ball));
      }
    };
  },
  describe({ aim = 'weapon', width = USUAL_WIDTH_PX, ...params }, tell, whom) {
    const line = `fire a beam ${tell.number(width, WIDTH_PX)} px wide${describeAim(aim, whom)}`;
    return line + tell.aside(params.do);
  },
});
