import { z } from 'zod';
import { bounded, DURATION, unbounded } from '../formula.ts';
import { defineAction, naming, onBall } from './action.ts';

export const change = defineAction({
  summary: 'Changes a stat, for good or for a time.',
  to: 'self',
  schema: (words) =>
    z
      .strictObject({
        stat: words.stat.describe('A built-in stat, or one declared under `stats`.'),
        add: words.amount.optional().describe('Adds this.'),
        times: words.amount.optional().describe('Multiplies by this, after adding.'),
        set: words.amount.optional().describe('Makes it this, for good.'),
        seconds: words.amount.optional().describe('Undoes `add` and `times` after this long.'),
      })
      .refine(({ add, times, set }) => (add ?? times ?? set) !== undefined, {
        error: 'needs add, times or set',
      }),
  compile({ stat, ...params }) {
    const add = unbounded(params.add ?? 0);
    const times = unbounded(params.times ?? 1);
    const set = params.set === undefined ? undefined : unbounded(params.set);
    const seconds = params.seconds === undefined ? undefined : bounded(params.seconds, ...DURATION);
    return onBall((context, ball) => {
      const { stats } = ball;
      const modifier = { stat, add: add(context), times: times(context) };
      if (set) stats.setBase(stat, set(context));
      if (seconds) {
        const undo = () => {
          stats.detach(modifier);
          ball.fitToStats();
        };
        if (context.world.rules.later(context, seconds(context), undo)) stats.attach(modifier);
      } else {
        stats.setBase(stat, (stats.base(stat) + modifier.add) * modifier.times);
      }
      ball.fitToStats();
    });
  },
  describe({ stat, add, times, set, seconds }, tell, whom) {
    const lasting = seconds === undefined ? '' : ` for ${tell.seconds(seconds)}`;
    const parts = [
      ...(set === undefined ? [] : [`set ${tell.stat(stat)} to ${tell.number(set)}`]),
      ...((add ?? times) === undefined ? [] : [tell.change(stat, { add, times }) + lasting]),
    ];
    return parts.join(', ') + naming('on', whom);
  },
});
