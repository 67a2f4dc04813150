import { z } from 'zod';
import { afflict } from '../../statuses.ts';
import { authorOf } from '../context.ts';
import { bounded, counted, DURATION } from '../formula.ts';
import { SELECTORS } from '../selectors.ts';
import { defineAction, naming, onBall } from './action.ts';

export const status = defineAction({
  summary: 'Puts a status on a ball, or adds to its stacks and starts its time again.',
  to: 'other',
  schema: (words) =>
    z.strictObject({
      id: words.status.describe('Which status.'),
      stacks: words.amount.optional().describe('How many stacks; 1 unless given.'),
      seconds: words.amount.optional().describe("How long, in place of the status's own time."),
    }),
  compile(params) {
    const stacks = counted(params.stacks ?? 1, 0, 1000);
    const seconds = params.seconds === undefined ? undefined : bounded(params.seconds, ...DURATION);
    return onBall((context, ball) => {
      const found = context.world.content.statuses.find(({ id }) => id === params.id);
      if (!found || stacks(context) === 0) return;
      afflict(context.world, ball, {
        status: found,
        stacks: stacks(context),
        seconds: seconds?.(context) ?? found.seconds,
        by: authorOf(context),
      });
    });
  },
  describe({ id, stacks = 1, seconds }, tell, whom) {
    const most = tell.content.statuses.find((known) => known.id === id)?.maxStacks ?? 1;
    const count = tell.whole(stacks, [0, most]);
    const dose = `${count === '1' ? '' : `${count} `}${tell.status(id)}`;
    const lasting = seconds === undefined ? '' : ` for ${tell.seconds(seconds)}`;
    return whom === SELECTORS.self.phrase
      ? `gain ${dose}${lasting}`
      : `apply ${dose}${naming('to', whom)}${lasting}`;
  },
});
