import { bounded, type Range } from '../formula.ts';
import { defineAction, naming, onBall } from './action.ts';

const FULL = 100;
const CHARGE: Range = [-FULL, FULL];
/** A full meter is in plain view for this long before it is released. */
const WARNING_SECONDS = 0.6;

export const charge = defineAction({
  summary: `Fills the meter of a weapon that has an \`ultimate\` by this many percent. ${WARNING_SECONDS} s after it is full, the ball hears \`ultimate\`.`,
  to: 'self',
  schema: (words) => words.amount,
  compile(params) {
    const amount = bounded(params, ...CHARGE);
    return onBall((context, ball) => {
      const { world } = context;
      if (!ball.weapon?.ultimate || ball.meter >= FULL) return;
      const meter = Math.max(0, ball.meter + amount(context));
      const release = () => {
        ball.meter = 0;
        ball.revision++;
        if (!ball.alive || !ball.weapon?.ultimate) return;
        world.track?.emit({ kind: 'ultimate', id: ball.id });
        world.rules.fire('ultimate', ball);
      };
      if (meter >= FULL && !world.rules.later(context, WARNING_SECONDS, release)) return;
      ball.meter = Math.min(FULL, meter);
      ball.revision++;
    });
  },
  describe: (amount, tell, whom) => `charge ${tell.number(amount, CHARGE)}%${naming('on', whom)}`,
});
