import { z } from 'zod';
import { bounded, DURATION } from '../formula.ts';
import { defineAction } from './action.ts';

export const after = defineAction({
  summary: 'Winds up in plain view, then runs its steps with the target as the other.',
  to: 'other',
  aims: true,
  schema: (words) =>
    z.strictObject({
      seconds: words.amount.describe('How long it waits.'),
      do: words.steps.describe('What happens then, unless its ball has been knocked out.'),
    }),
  compile(params, compiler) {
    const wait = bounded(params.seconds, ...DURATION);
    const steps = compiler.steps(params.do);
    return (context, target) => {
      const { world, self } = context;
      const seconds = wait(context);
      const waiting = world.rules.later(context, seconds, () => {
        if (self.holder.alive) steps({ ...context, other: target.holder });
      });
      if (waiting && self.alive) world.track?.emit({ kind: 'windup', id: self.id, seconds });
    };
  },
  describe: (params, tell, whom) =>
    `wait ${tell.seconds(params.seconds)}, then ${whom ? `against ${whom}, ` : ''}${tell.steps(params.do)}`,
});
