import { z } from 'zod';
import { atan2, cos, length, sin, TAU } from '../../../math/trig.ts';
import { LINE_STYLES, type LineLook } from '../../../track/look.ts';
import type { Point } from '../../arena.ts';
import { Body } from '../../body.ts';
import { type Ends, Line } from '../../line.ts';
import { hasRoomForShot } from '../allowance.ts';
import { authorOf, type Context } from '../context.ts';
import { inBrackets, withArticle } from '../english.ts';
import { bounded, counted, DURATION, type Range } from '../formula.ts';
import type { Words } from '../words.ts';
import { creditOf, defineAction, oneLookEach, nameField, tintField } from './action.ts';
import { aimField, angleOf, describeAim } from './aim.ts';
import { findPlace, PLACE_NAMES, PLACES } from './places.ts';
import { planOf, solidField } from './zone.ts';

const USUAL_WIDTH_PX = 2;
const WIDTH_PX: Range = [1, 24];
const LENGTH_PX: Range = [0, 1000];
const END_NAMES = ['self', 'target', ...PLACE_NAMES] as const;
type EndName = (typeof END_NAMES)[number];

const isBody = (name: EndName | undefined): boolean => name === 'self' || name === 'target';

function lineSchema(words: Words) {
  const end = (summary: string) => z.enum(END_NAMES).optional().describe(summary);
  const amount = (summary: string) => words.amount.optional().describe(summary);
  return z
    .strictObject({
      name: nameField,
      start: end('A place, or `self` or `target` to tie it to that body; `here` unless given.'),
      end: end('The same for its other end. Without one, it points along `aim`.'),
      aim: aimField('weapon'),
      length: amount('Pixels along `aim`; to the wall unless given.'),
      spin: amount('Turns a second about its start, for a line with no `end`.'),
      leash: amount('What it is tied to is reeled in when further away than this, in pixels.'),
      seconds: words.amount.describe('How long it lasts, unless what it is tied to goes first.'),
      width: amount(`Pixels; ${USUAL_WIDTH_PX} unless given.`),
      solid: solidField,
      style: z
        .enum(LINE_STYLES)
        .optional()
        .describe('`rail` if solid and `laser` if not, unless given.'),
      tint: tintField,
      rules: words.rules.optional().describe('As for a zone: `enter` is an enemy crossing it.'),
    })
    .refine(
      (given) => given.end === undefined || (given.aim ?? given.length ?? given.spin) === undefined,
      {
        error: 'a line with an end takes no aim, length or spin',
      },
    )
    .refine(({ start, end }) => end !== undefined || !isBody(start), {
      error: 'a line that is tied to a body needs an end',
    })
    .refine(({ start, end, leash }) => leash === undefined || [start, end].some(isBody), {
      error: 'a leash needs an end that is self or target',
    });
}
type LineTraits = z.output<ReturnType<typeof lineSchema>>;

function findEnd(name: EndName, context: Context, target: Body): Point | Body {
  if (name === 'self') return context.self;
  return name === 'target' ? target : findPlace(name, context, target);
}

function compileEnds(traits: LineTraits): (context: Context, target: Body) => Ends {
  const span = traits.length === undefined ? undefined : bounded(traits.length, ...LENGTH_PX);
  const spin = bounded(traits.spin ?? 0, -4, 4);
  const slack = bounded(traits.leash ?? LENGTH_PX[1], ...LENGTH_PX);
  return (context, target) => {
    const start = findEnd(traits.start ?? 'here', context, target);
    if (traits.end === undefined) {
      const angle = angleOf(traits.aim ?? 'weapon', context, target, start);
      const reach = span?.(context) ?? context.world.arena.rayLength(start, cos(angle), sin(angle));
      return { start, end: { angle, length: reach, spin: spin(context) * TAU } };
    }
    const end = findEnd(traits.end, context, target);
    context.self.holder.lastLineEnd = { x: end.x, y: end.y };
    const leash = slack(context);
    if (end instanceof Body) return { start, end, leash };
    if (start instanceof Body) return { start: end, end: start, leash };
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    return { start, end: { angle: atan2(dy, dx), length: length(dx, dy), spin: 0 } };
  };
}

export const line = defineAction({
  summary: 'Strings a lasting line between two places or bodies, with rules of its own.',
  to: 'other',
  aims: true,
  schema: lineSchema,
  compile(traits, compiler) {
    const { solid, tint = 'red', style = solid ? 'rail' : 'laser' } = traits;
    const endsOf = compileEnds(traits);
    const width = counted(traits.width ?? USUAL_WIDTH_PX, ...WIDTH_PX);
    const seconds = bounded(traits.seconds, ...DURATION);
    const rules = compiler.rules(traits.rules);
    const credit = creditOf(traits);
    const lookOf = oneLookEach((radius): LineLook => ({ kind: 'line', radius, tint, style }));
    return (context, target) => {
      const { world } = context;
      const ends = endsOf(context, target);
      const isGone = (end: object) => end instanceof Body && !end.alive;
      if (isGone(ends.start) || isGone(ends.end) || !hasRoomForShot(world, authorOf(context)))
        return;
      const look = lookOf(width(context) / 2);
      const made = new Line({ ...planOf(context, look, seconds(context)), solid }, ends);
      world.rules.bindCarried(made, context, rules, credit);
      world.add(made, context.self);
    };
  },
  describe(traits, tell, whom) {
    const { name = 'line', start = 'here', end, aim = 'weapon', leash, spin = 0 } = traits;
    const phrase = (which: EndName) => {
      if (which === 'self') return 'itself';
      return which === 'target' ? (whom ?? 'the enemy') : PLACES[which].phrase;
    };
    const notes = inBrackets([
      traits.length !== undefined && `${tell.number(traits.length, LENGTH_PX)} px long`,
      tell.constant(spin) !== 0 && 'turns',
      traits.solid && 'solid',
      leash !== undefined && `reels in beyond ${tell.number(leash, LENGTH_PX)} px`,
      ...tell.rules(traits.rules, true),
    ]);
    const course = `from ${phrase(start)}${end ? ` to ${phrase(end)}` : describeAim(aim, whom)}`;
    return `run ${withArticle(name)} ${course} for ${tell.seconds(traits.seconds)}${notes}`;
  },
});
