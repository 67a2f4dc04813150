import { z } from 'zod';
import { cos, sin } from '../../../math/trig.ts';
import { bounded, type Range } from '../formula.ts';
import { SELECTORS } from '../selectors.ts';
import { defineAction, onBall } from './action.ts';
import { aimField, angleOf, describeAim } from './aim.ts';

const SPEED: Range = [-1000, 1000];

export const impulse = defineAction({
  summary: 'Pushes a ball. With the aim `target` that is away from the rule, and `away` pulls.',
  to: 'other',
  schema: (words) =>
    z.strictObject({
      speed: words.amount.describe('Pixels a second, added to its velocity.'),
      aim: aimField('target'),
    }),
  compile({ aim = 'target', ...params }) {
    const speed = bounded(params.speed, ...SPEED);
    return onBall((context, ball) => {
      const angle = angleOf(aim, context, ball);
      const push = speed(context) * ball.stats.now.pace;
      ball.vx += cos(angle) * push;
      ball.vy += sin(angle) * push;
      ball.capSpeed();
    });
  },
  describe({ speed, aim = 'target' }, tell, whom = 'the enemy') {
    const by = tell.force('by', speed, SPEED);
    if (whom === SELECTORS.self.phrase)
      return `push itself${aim === 'target' || aim === 'away' ? '' : describeAim(aim)}${by}`;
    if (aim === 'target') return `knock ${whom} back${by}`;
    return aim === 'away' ? `pull ${whom} in${by}` : `push ${whom}${describeAim(aim)}${by}`;
  },
});
