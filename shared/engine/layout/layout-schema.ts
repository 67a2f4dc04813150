// Arenas and courses, as a pack writes them.
import { z } from 'zod';
import { cornersField, partSchema, type PartWords } from '../layout/part-schema.ts';
import { sizeOf } from './plans.ts';

/** An arena is drawn for a duel, within this far of its centre. A larger field enlarges it. */
export const ARENA_RADIUS_PX = 120;
export const COURSE_WIDTH_PX = 320;
/** The radius of a marble in a small field. */
export const LARGEST_MARBLE_PX = 9;
const LAYOUT_LIMITS = {
  arena: { parts: 60, bars: 160 },
  course: { parts: 500, bars: 2000 },
  coursePx: 8000,
};
const MOST_WRITTEN = 40;

const colour = z.string().regex(/^#[\da-f]{6}$/i, "must be a colour in quotes, such as '#87ceeb'");

function refuseTooMany(
  check: z.RefinementCtx,
  found: { parts: number; bars: number },
  most: typeof found,
): void {
  if (found.parts <= most.parts && found.bars <= most.bars) return;
  const message = `has ${found.parts} parts with ${found.bars} bars and posts in all, and may have ${most.parts} and ${most.bars}`;
  check.addIssue({ code: 'custom', message });
}

/** `common` is the fields that name any piece. */
export function layoutSchemas<Common extends z.ZodRawShape>(common: Common, words: PartWords) {
  const parts = z.array(partSchema(words)).max(MOST_WRITTEN);
  const shared = {
    gravity: z.number().min(0.2).max(2).optional().describe('Times the usual.'),
    colours: z
      .strictObject({ sky: colour, horizon: colour, floor: colour, wall: colour })
      .optional()
      .describe("Of the picture, each such as '#87ceeb', in quotes."),
    decor: z.array(words.emoji).min(1).max(6).optional().describe('Emoji for its background.'),
  };
  const stretch = z.strictObject({
    height: z.number().min(20).max(2000),
    parts,
    repeat: z.int().min(1).max(12).optional(),
    flip: z.boolean().optional(),
  });

  const arena = z.strictObject({
    ...shared,
    outline: cornersField(3)
      .optional()
      .describe(
        `Its corners in order, within ${ARENA_RADIUS_PX} of the centre. A box unless given.`,
      ),
    parts: parts.optional().describe('What stands in it.'),
  });
  const course = z.strictObject({
    ...shared,
    stretches: z
      .array(stretch)
      .min(1)
      .max(MOST_WRITTEN)
      .describe(
        `From the start down. In each, x runs from -${COURSE_WIDTH_PX / 2} to ${COURSE_WIDTH_PX / 2}, and y from 0 to its \`height\`. \`repeat\` lays it that many times, and \`flip\` mirrors every second one.`,
      ),
  });

  return {
    arenas: z.strictObject({ ...common, ...arena.shape }).superRefine((given, check) => {
      const written = given as z.output<typeof arena>;
      refuseTooMany(check, sizeOf([{ parts: written.parts ?? [] }]), LAYOUT_LIMITS.arena);
    }),
    courses: z.strictObject({ ...common, ...course.shape }).superRefine((given, check) => {
      const { stretches } = given as z.output<typeof course>;
      const found = sizeOf(stretches);
      refuseTooMany(check, found, LAYOUT_LIMITS.course);
      if (found.height <= LAYOUT_LIMITS.coursePx) return;
      const message = `is ${found.height} pixels long, and may be ${LAYOUT_LIMITS.coursePx} at most`;
      check.addIssue({ code: 'custom', message });
    }),
  };
}
