import { revive as reviveBall } from '../../health.ts';
import { bounded, type Range } from '../formula.ts';
import { defineAction, onBall } from './action.ts';

const HEALTH: Range = [1, Infinity];

export const revive = defineAction({
  summary: 'Gets a ball that is down back up with this much health. Use it with `death`.',
  to: 'self',
  schema: (words) => words.amount,
  compile(params) {
    const health = bounded(params, ...HEALTH);
    return onBall((context, ball) => reviveBall(context.world, ball, health(context)));
  },
  describe: (health, tell, whom) =>
    `${whom ? `revive ${whom}` : 'get back up'} with ${tell.number(health, HEALTH)} health`,
});
