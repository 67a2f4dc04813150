import { z } from 'zod';
import type { Ball } from '../../ball.ts';
import { borrow, likenessOf } from '../../wield.ts';
import { bounded, DURATION } from '../formula.ts';
import { defineAction, onBall } from './action.ts';

function disarm(ball: Ball): () => void {
  const modifier = { stat: 'disarmed', add: 1, times: 1 };
  ball.stats.attach(modifier);
  ball.fitToStats();
  return () => {
    ball.stats.detach(modifier);
    ball.fitToStats();
  };
}

export const steal = defineAction({
  summary:
    "Wields the target's weapon for a time, as it has grown, in place of its own. Both must hold their own. A shot still reads its maker's stats as they are when it lands.",
  to: 'other',
  schema: (words) =>
    z.strictObject({
      seconds: words.amount.describe('How long, before each has its own back as it was.'),
      how: z
        .enum(['take', 'copy', 'swap'])
        .optional()
        .describe(
          "The target is left unarmed, keeps its weapon, or gets the thief's; `take` unless given.",
        ),
    }),
  compile({ how = 'take', ...params }) {
    const seconds = bounded(params.seconds, ...DURATION);
    return onBall((context, victim) => {
      const { world } = context;
      const thief = context.self.holder;
      if (!thief.alive || thief === victim || thief.borrowing || victim.borrowing) return;
      if (how === 'take' && victim.stats.now.disarmed > 0) return;
      const [own, theirs] = [likenessOf(world, thief), likenessOf(world, victim)];
      const undo: (() => void)[] = [];
      const giveBack = () => undo.forEach((step) => step());
      if (!own || !theirs || !world.rules.later(context, seconds(context), giveBack)) return;
      undo.push(borrow(world, thief, theirs));
      if (how === 'swap') undo.push(borrow(world, victim, own));
      if (how === 'take') undo.push(disarm(victim));
    });
  },
  describe({ how = 'take', seconds }, tell, whom = 'the enemy') {
    const deed = how === 'swap' ? `swap weapons with ${whom}` : `${how} the weapon of ${whom}`;
    return `${deed} for ${tell.seconds(seconds)}`;
  },
});
