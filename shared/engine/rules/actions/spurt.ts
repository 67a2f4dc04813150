import { z } from 'zod';
import { bounded, counted, type Range } from '../formula.ts';
import { defineAction } from './action.ts';

const CHANCE: Range = [0, 1];
const TIMES: Range = [1, 20];

export const spurt = defineAction({
  summary:
    'Runs its steps once or, with luck, many times over, which viewers see as a growth spurt.',
  to: 'self',
  schema: (words) =>
    z.strictObject({
      chance: words.amount.describe('How likely the spurt is, from 0 to 1.'),
      times: words.amount.describe(`How many times they then run, ${TIMES[1]} at most.`),
      do: words.steps.describe('What grows.'),
    }),
  compile(params, compiler) {
    const chance = bounded(params.chance, ...CHANCE);
    const times = counted(params.times, ...TIMES);
    const steps = compiler.steps(params.do);
    return (context) => {
      const { world, self } = context;
      const lucky = world.random.chance(chance(context));
      if (lucky && self.holder.alive) world.track?.emit({ kind: 'spurt', id: self.holder.id });
      for (let left = lucky ? times(context) : 1; left > 0; left--) steps(context);
    };
  },
  describe: ({ chance, times, ...params }, tell) =>
    `${tell.steps(params.do)} (${tell.whole(times, TIMES)} times over, ${tell.percent(chance, CHANCE)} of the time)`,
});
