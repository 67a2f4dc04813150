import { z } from 'zod';
import type { ZoneLook } from '../../../track/look.ts';
import { toTicks } from '../../../track/ticks.ts';
import { STRONGEST_PULL } from '../../wells.ts';
import { Zone, type ZonePlan } from '../../zone.ts';
import { hasRoomForShot } from '../allowance.ts';
import { authorOf, type Context, makerOf } from '../context.ts';
import { inBrackets, withArticle } from '../english.ts';
import { bounded, counted, DURATION, type Range } from '../formula.ts';
import { creditOf, defineAction, oneLookEach, nameField, naming, tintField } from './action.ts';
import { describePlace, findPlace, placeField } from './places.ts';

const RADIUS_PX: Range = [4, 150];
const PULL: Range = [-STRONGEST_PULL, STRONGEST_PULL];

export const solidField = z.boolean().optional().describe('Enemy balls bounce off it; shots pass.');

/** What every zone, line and portal is made with. */
export const planOf = (context: Context, look: ZonePlan['look'], seconds: number): ZonePlan => ({
  look,
  owner: authorOf(context),
  maker: makerOf(context),
  endsAt: context.world.tick + toTicks(seconds),
});

function styleOf(solid: boolean | undefined, pull: number): Pick<ZoneLook, 'style'> {
  if (solid) return { style: 'solid' };
  return pull === 0 ? {} : { style: pull > 0 ? 'pulls' : 'pushes' };
}

export const zone = defineAction({
  summary: 'Leaves a lasting circle at the target, with rules of its own.',
  to: 'self',
  schema: (words) =>
    z.strictObject({
      name: nameField,
      radius: words.amount.describe('Pixels.'),
      seconds: words.amount.describe('How long it lasts.'),
      at: placeField('Where it is put, if not at the target.'),
      follows: z.boolean().optional().describe('It moves with the target.'),
      solid: solidField,
      pull: words.amount
        .optional()
        .describe('Makes it a well that draws enemies in; gravity is 384. Below 0 it repels them.'),
      tint: tintField,
      emoji: words.emoji.optional().describe('Shown inside it.'),
      rules: words.rules
        .optional()
        .describe('Most use `enter`, or `every` with the selector `occupants`.'),
    }),
  compile(params, compiler) {
    const { tint = 'green', emoji, follows, solid, at } = params;
    const radius = counted(params.radius, ...RADIUS_PX);
    const seconds = bounded(params.seconds, ...DURATION);
    const strength = bounded(params.pull ?? 0, ...PULL);
    const rules = compiler.rules(params.rules);
    const credit = creditOf(params);
    const lookOf = oneLookEach((size: number, way: number): ZoneLook => ({
      kind: 'zone',
      radius: size,
      tint,
      emoji,
      ...styleOf(solid, way),
    }));
    return (context, target) => {
      const { world } = context;
      if (!hasRoomForShot(world, authorOf(context))) return;
      const pull = strength(context);
      const plan = planOf(context, lookOf(radius(context), Math.sign(pull)), seconds(context));
      const made = new Zone({ ...plan, follows: follows ? target : undefined, solid, pull });
      const { x, y } = at && !follows ? findPlace(at, context, target) : target;
      made.x = x;
      made.y = y;
      world.rules.bindCarried(made, context, rules, credit);
      world.add(made, context.self);
    };
  },
  describe({ name = 'zone', radius, seconds, follows, at, solid, pull = 0, rules }, tell, whom) {
    const circle = withArticle(`${tell.whole(radius, RADIUS_PX)} px ${name}`);
    const what = `${follows ? 'raise' : 'leave'} ${circle}`;
    const where =
      at && !follows
        ? describePlace('at', at) + naming('for', whom)
        : naming(follows ? 'around' : 'at', whom);
    const strength = tell.constant(pull) ?? (tell.atFirst(pull) || 1);
    const force = strength !== 0 && (strength > 0 ? 'draws enemies in' : 'drives enemies out');
    const notes = inBrackets([solid && 'solid', force, ...tell.rules(rules, true)]);
    return `${what}${where} for ${tell.seconds(seconds)}${notes}`;
  },
});
