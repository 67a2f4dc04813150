import { harm } from '../../health.ts';
import { authorOf } from '../context.ts';
import { unbounded } from '../formula.ts';
import { SELECTORS } from '../selectors.ts';
import { defineAction, naming, onBall } from './action.ts';

export const damage = defineAction({
  summary: 'Takes this much health.',
  to: 'other',
  schema: (words) => words.amount,
  compile(params) {
    const amount = unbounded(params);
    return onBall((context, ball) => {
      const by = authorOf(context);
      const blow = !context.secondary && by.side !== ball.side;
      harm(context.world, ball, { amount: amount(context), by, blow, credit: context.credit });
    });
  },
  describe(amount, tell, whom) {
    const harmed = tell.quantity(amount, 'damage');
    return whom === SELECTORS.self.phrase
      ? `take ${harmed}`
      : `deal ${harmed}${naming('to', whom)}`;
  },
});
