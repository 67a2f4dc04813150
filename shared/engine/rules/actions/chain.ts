import { z } from 'zod';
import type { EffectLook } from '../../../track/look.ts';
import type { Ball } from '../../ball.ts';
import { type Body, nearestOf } from '../../body.ts';
import { authorOf } from '../context.ts';
import { bounded, counted, type Range } from '../formula.ts';
import { isWithin } from '../selectors.ts';
import { against, defineAction, tintField } from './action.ts';

const LEAP_PX: Range = [0, 1000];
const JUMPS: Range = [0, 16];

export const chain = defineAction({
  summary: 'Lightning to the target, then on to the nearest enemy that it has not yet struck.',
  to: 'other',
  schema: (words) =>
    z.strictObject({
      range: words.amount.describe('The longest leap, the first one included, in pixels.'),
      jumps: words.amount.optional().describe('Leaps after the first; none unless given.'),
      tint: tintField,
      do: words.steps.describe('What happens to each ball struck.'),
    }),
  compile(params, compiler) {
    const look: EffectLook = { kind: 'effect', tint: params.tint ?? 'yellow' };
    const range = bounded(params.range, ...LEAP_PX);
    const jumps = counted(params.jumps ?? 0, ...JUMPS);
    const steps = compiler.steps(params.do);
    return (context, target) => {
      const { track, balls } = context.world;
      const struck: Ball[] = [];
      const isFresh = (ball: Ball) => ball.side !== context.self.side && !struck.includes(ball);
      let from: Body = context.self;
      let next: Ball | undefined = target.holder;
      while (
        next?.alive &&
        struck.length <= jumps(context) &&
        isWithin(next, from, range(context)) &&
        // The step has paid for the first leap.
        (struck.length === 0 || authorOf(context).allowance.spend(context.world))
      ) {
        const { x, y } = from;
        track?.emit({ kind: 'bolt', look: track.look(look), x, y, toX: next.x, toY: next.y });
        struck.push(next);
        steps(against(context, next));
        from = next;
        next = nearestOf(balls, from, isFresh);
      }
    };
  },
  describe({ range, jumps = 0, ...params }, tell, whom = 'the enemy') {
    const more = tell.whole(jumps, JUMPS);
    const onward = more === '0' ? '' : ` and up to ${more} more`;
    return `zap ${whom}${onward} within ${tell.number(range, LEAP_PX)} px${tell.aside(params.do)}`;
  },
});
