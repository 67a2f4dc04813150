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
      const { weapon, borrowing } = ball;
      const release = (): void => {
        if (!ball.alive) return;
        // Its own meter waits while it holds another weapon. A borrowed one's goes back with it.
        if (ball.borrowing && !borrowing) {
          world.rules.later(context, WARNING_SECONDS, release);
          return;
        }
        if (ball.weapon !== weapon || ball.meter < FULL) return;
        ball.meter = 0;
        ball.revision++;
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
