import { z } from 'zod';
import type { EffectLook } from '../../../track/look.ts';
import { withArticle } from '../english.ts';
import { bounded, type Range } from '../formula.ts';
import { isWithin } from '../selectors.ts';
import { against, defineAction, naming, tintField } from './action.ts';

const RADIUS_PX: Range = [0, 300];

export const area = defineAction({
  summary: 'A blast around the target. Its steps run on each enemy caught in it.',
  to: 'self',
  schema: (words) =>
    z.strictObject({
      radius: words.amount.describe('Pixels.'),
      tint: tintField,
      emoji: words.emoji.optional().describe('Shown in the blast.'),
      do: words.steps.describe('What happens to each enemy.'),
    }),
  compile(params, compiler) {
    const look: EffectLook = { kind: 'effect', tint: params.tint ?? 'orange', emoji: params.emoji };
    const size = bounded(params.radius, ...RADIUS_PX);
    const steps = compiler.steps(params.do);
    return (context, centre) => {
      const { track, balls } = context.world;
      const radius = size(context);
      track?.emit({ kind: 'area', look: track.look(look), x: centre.x, y: centre.y, radius });
      for (const ball of balls) {
        if (ball.side !== context.self.side && isWithin(ball, centre, radius)) {
          steps(against(context, ball));
        }
      }
    };
  },
  describe(params, tell, whom) {
    const blast = withArticle(`${tell.number(params.radius, RADIUS_PX)} px blast`);
    return `set off ${blast}${naming('on', whom)}${tell.aside(params.do)}`;
  },
});
