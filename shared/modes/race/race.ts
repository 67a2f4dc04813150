import { z } from 'zod';
import { MOST_MARBLES } from '../../engine/limits.ts';
import { lookUp } from '../../engine/rules/catalog.ts';
import { NO_CONTENT } from '../../engine/rules/content.ts';
import { InputError } from '../../input-error.ts';
import type { BallLook } from '../../track/look.ts';
import { layoutOption } from '../layouts.ts';
import { type Mode, optionsOf } from '../mode.ts';
import { fieldSize, racerLooks, sidesOf } from '../racers.ts';
import type { MatchSpec } from '../spec.ts';
import { about } from './about.ts';
import { Course, marbleRadius } from './course.ts';
import { RaceReferee } from './referee.ts';

const GRAVITY = 300;
const MATERIAL = { restitution: 0.35, friction: 0.1 };

function count(least: number) {
  const error = `must be a whole number from ${least} to ${MOST_MARBLES}`;
  return z.int(error).min(least, error).max(MOST_MARBLES, error);
}

const options = z.object({
  course: layoutOption,
  balls: count(2).optional(),
  /** Whether the first or the last to finish does best. */
  wins: z.enum(['first', 'last'], 'must be first or last').default('first'),
  /** It runs until this many different names have been placed. */
  winners: count(1).default(1),
  /** It takes only the first half of the course. */
  heat: z.boolean().default(false),
});

function looksOf(spec: MatchSpec): BallLook[] {
  const size = fieldSize(spec, optionsOf(spec, options).balls, about.fighters.usual);
  return racerLooks(spec, size, marbleRadius(size)).map((look) => ({ ...look, rolls: true }));
}

/** Equal marbles run down a course. */
export const race: Mode = {
  fighters: { least: 0, usual: 0, most: MOST_MARBLES },
  options,
  cast: (spec) => ({
    ...spec,
    fighters: spec.fighters.map(({ name, face, badge, colour }, side) => ({
      name,
      face,
      side,
      ...(badge && { badge }),
      ...(colour && { colour }),
    })),
    content: NO_CONTENT,
  }),
  sides: (spec) => sidesOf(spec, looksOf(spec)),
  layOut(spec) {
    const { course: id, ...rules } = optionsOf(spec, options);
    if (id === undefined) throw new InputError('mode race needs a course');
    const layout = lookUp(spec.content, 'courses', id);
    const looks = looksOf(spec);
    const course = new Course(layout, looks.length, rules.heat);
    const gravity = GRAVITY * (layout.gravity ?? 1);
    return {
      plan: {
        arena: course.look,
        gravity,
        material: MATERIAL,
        energySystems: false,
        overtime: false,
      },
      begin: (world) => new RaceReferee(world, course, looks, rules),
    };
  },
};
