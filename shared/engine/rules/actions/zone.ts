import { z } from 'zod';
import { toTicks } from '../../../track/ticks.ts';
import { Zone } from '../../zone.ts';
import { hasRoomForShot } from '../allowance.ts';
import { authorOf, makerOf } from '../context.ts';
import { withArticle } from '../english.ts';
import { bounded, counted, DURATION, type Range } from '../formula.ts';
import { defineAction, naming, tintField } from './action.ts';

const RADIUS_PX: Range = [4, 150];

export const zone = defineAction({
  summary: 'Leaves a lasting circle at the target, with rules of its own.',
  to: 'self',
  schema: (words) =>
    z.strictObject({
      name: z.string().min(1).max(24).optional().describe('What descriptions call it.'),
      radius: words.amount.describe('Pixels.'),
      seconds: words.amount.describe('How long it lasts.'),
      follows: z.boolean().optional().describe('It moves with the target.'),
      tint: tintField,
      emoji: words.emoji.optional().describe('Shown inside it.'),
      rules: words.rules.describe('Most use `enter`, or `every` with the selector `occupants`.'),
    }),
  compile({ tint = 'green', emoji, follows, ...params }, compiler) {
    const radius = counted(params.radius, ...RADIUS_PX);
    const seconds = bounded(params.seconds, ...DURATION);
    const rules = compiler.rules(params.rules);
    return (context, target) => {
      const { world } = context;
      const owner = authorOf(context);
      if (!hasRoomForShot(world, owner)) return;
      const look = { kind: 'zone', radius: radius(context), tint, emoji } as const;
      const endsAt = world.tick + toTicks(seconds(context));
      const made = new Zone(look, owner, endsAt, follows ? target : undefined, makerOf(context));
      made.x = target.x;
      made.y = target.y;
      world.rules.bindCarried(made, context, rules);
      world.add(made, context.self);
    };
  },
  describe({ name = 'zone', radius, seconds, follows, rules }, tell, whom) {
    const circle = withArticle(`${tell.whole(radius, RADIUS_PX)} px ${name}`);
    const what = `${follows ? 'raise' : 'leave'} ${circle}`;
    const where = naming(follows ? 'around' : 'at', whom);
    return `${what}${where} for ${tell.seconds(seconds)} (${tell.rules(rules, true).join('; ')})`;
  },
});
