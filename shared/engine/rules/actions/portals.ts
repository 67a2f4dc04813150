import { z } from 'zod';
import { Portal } from '../../portal.ts';
import { hasRoomForShot } from '../allowance.ts';
import { authorOf } from '../context.ts';
import { inBrackets } from '../english.ts';
import { bounded, counted, DURATION, type Range } from '../formula.ts';
import { creditOf, defineAction, nameField, naming, tintField } from './action.ts';
import { describePlace, findPlace, placeField } from './places.ts';
import { planOf } from './zone.ts';

const RADIUS_PX: Range = [6, 60];

export const portals = defineAction({
  summary: 'Opens two linked portals. Any ball or shot that goes into one comes out of the other.',
  to: 'other',
  aims: true,
  schema: (words) =>
    z.strictObject({
      name: nameField,
      radius: words.amount.describe('Pixels.'),
      seconds: words.amount.describe('How long they last.'),
      first: placeField('Where one opens; `here` unless given.'),
      second: placeField('Where the other opens; `anywhere` unless given.'),
      tint: tintField,
      rules: words.rules.optional().describe('Of each: `enter` is an enemy coming out of it.'),
    }),
  compile(params, compiler) {
    const { first = 'here', second = 'anywhere', tint = 'purple' } = params;
    const size = counted(params.radius, ...RADIUS_PX);
    const seconds = bounded(params.seconds, ...DURATION);
    const rules = compiler.rules(params.rules);
    const credit = creditOf(params);
    return (context, target) => {
      const { world } = context;
      if (!hasRoomForShot(world, authorOf(context), 2)) return;
      const radius = size(context);
      const plan = planOf(
        context,
        { kind: 'zone', radius, tint, style: 'portal' },
        seconds(context),
      );
      const open = (at: typeof first) =>
        Object.assign(new Portal(plan), findPlace(at, context, target, radius));
      const [one, other] = [open(first), open(second)];
      [one.twin, other.twin] = [other, one];
      for (const portal of [one, other]) {
        world.rules.bindCarried(portal, context, rules, credit);
        world.add(portal, context.self);
      }
    };
  },
  describe({ radius, seconds, first = 'here', second = 'anywhere', rules }, tell, whom) {
    const where = `${describePlace('at', first)} and${describePlace('at', second)}${naming('for', whom)}`;
    const notes = inBrackets(tell.rules(rules, true));
    return `open linked ${tell.whole(radius, RADIUS_PX)} px portals${where} for ${tell.seconds(seconds)}${notes}`;
  },
});
