import { z } from 'zod';
import { BUILT_IN_STATS } from '../../stats.ts';
import { hasRoomForSummon } from '../allowance.ts';
import { bounded, counted, type Range } from '../formula.ts';
import { defineAction, naming, onBall } from './action.ts';
import { addBeside, SUMMONS } from './summon.ts';

const COPY_SIZE = 0.7;
const HEALTH: Range = [1, BUILT_IN_STATS.maxHealth.high];

export const split = defineAction({
  summary: 'Buds off smaller copies, with its stats and rules as they now stand, as its summons.',
  to: 'self',
  schema: (words) =>
    z.strictObject({
      health: words.amount.describe('The health of each copy.'),
      count: words.amount.optional().describe(`How many, ${SUMMONS[1]} at most; 1 unless given.`),
    }),
  compile(params) {
    const health = bounded(params.health, ...HEALTH);
    const count = counted(params.count ?? 1, ...SUMMONS);
    return onBall((context, ball) => {
      const { world } = context;
      const size = ball.radius * COPY_SIZE;
      if (size < BUILT_IN_STATS.size.low || ball.borrowing) return;
      const kit = { ...ball.kit, look: { ...ball.look, role: 'summon' as const } };
      for (let i = count(context); i > 0 && hasRoomForSummon(world, ball); i--) {
        const copy = addBeside(world, kit, ball, ball);
        copy.stats.copyBases(ball.stats);
        copy.stats.setBase('size', size);
        copy.stats.setBase('maxHealth', health(context));
        copy.fitToStats();
        // A rule that the original has used up stays used up.
        copy.bindings.forEach((binding, at) => (binding.readyAt = ball.bindings[at]?.readyAt ?? 0));
      }
    });
  },
  describe: ({ health, count = 1 }, tell, whom) =>
    `split off ${tell.some(count, 'small copy', SUMMONS)}${naming('of', whom)} with ${tell.number(health, HEALTH)} health`,
});
