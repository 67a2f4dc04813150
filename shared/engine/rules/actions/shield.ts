import { counted } from '../formula.ts';
import { defineAction, naming, onBall } from './action.ts';

const MOST_SHIELDS = 9;

export const shield = defineAction({
  summary: `Blocks this many more blows, ${MOST_SHIELDS} at most.`,
  to: 'self',
  schema: (words) => words.amount,
  compile(params) {
    const blows = counted(params, 0, MOST_SHIELDS);
    return onBall((context, ball) => {
      ball.shield = Math.min(MOST_SHIELDS, ball.shield + blows(context));
    });
  },
  describe(blows, tell, whom) {
    const count = tell.whole(blows, [0, MOST_SHIELDS]);
    return `block the next ${count === '1' ? 'blow' : `${count} blows`}${naming('on', whom)}`;
  },
});
