import { heal as healBall } from '../../health.ts';
import { bounded } from '../formula.ts';
import { defineAction, onBall } from './action.ts';

export const heal = defineAction({
  summary: 'Gives back this much health, up to the maximum.',
  to: 'self',
  schema: (words) => words.amount,
  compile(params) {
    const amount = bounded(params, 0, Infinity);
    return onBall((context, ball) => healBall(context.world, ball, amount(context)));
  },
  describe: (amount, tell, whom) => `heal ${whom ? `${whom} by ` : ''}${tell.quantity(amount)}`,
});
