// What a pack may put in an arena or on a course.
import { z } from 'zod';
import { TINTS } from '../../track/look.ts';

const FARTHEST_PX = 2000;
const MOST_CORNERS = 64;
const MOST_IN_A_LINE = 16;

const between = (least: number, most: number) => z.number().min(least).max(most);
const coordinate = between(-FARTHEST_PX, FARTHEST_PX);
const pair = z.array(coordinate).length(2, 'must be two numbers, such as [0, 40]');
export const cornersField = (least: number) =>
  z.array(pair).min(least, `needs ${least} points at least`).max(MOST_CORNERS);

const at = pair.describe('Where it is: [x, y], with y down.');
const to = pair.describe('Its other end.');
const radius = between(3, 80).optional().describe('Half its thickness.');
const tint = z.enum(TINTS).optional().describe('Its colour.');
const mirror = z.boolean().optional().describe('Adds its mirror image, across the middle.');
const phase = between(0, 1).optional().describe('How far through its cycle it starts.');
const slide = z
  .strictObject({ by: pair, seconds: between(0.5, 60), phase })
  .optional()
  .describe('It moves `by` so much and back again in these `seconds`.');
const grid = z
  .strictObject({
    columns: z.int().min(1).max(MOST_IN_A_LINE),
    rows: z.int().min(1).max(MOST_IN_A_LINE),
    gap: pair,
    stagger: z.boolean().optional(),
  })
  .optional()
  .describe(
    'Makes rows of it, `gap` apart, with `at` in the middle of the first. With `stagger`, every second row has one fewer.',
  );
const arms = {
  at: at.describe('Its pivot.'),
  length: between(8, 200).describe('Of each arm.'),
  arms: z.int().min(1).max(8).optional().describe('2 unless given.'),
  angle: between(-360, 360).optional().describe('Where its first arm starts, in degrees.'),
  radius,
};

export interface PartWords {
  emoji: z.ZodType<string>;
  status: z.ZodType<string>;
  unknownWord: (what: string, word: string, valid: readonly string[]) => string;
}

export function partSchema(words: PartWords) {
  const emoji = words.emoji.optional().describe('Drawn on it.');
  const part = <Kind extends string, Shape extends z.ZodRawShape>(
    kind: Kind,
    summary: string,
    shape: Shape,
  ) => z.strictObject({ kind: z.literal(kind), ...shape, mirror, tint }).describe(summary);

  const kinds = [
    part('wall', 'A wall, a ramp or a platform.', {
      through: cornersField(2).describe('The points that it joins.'),
      radius,
      slide,
    }),
    part('peg', 'A round post.', { at, radius, grid, slide, emoji }),
    part('bumper', 'Throws off whatever touches it.', {
      at,
      to: to.optional().describe('Makes it a springboard that ends here.'),
      radius,
      kick: between(50, 448).optional().describe('The speed that it gives; 300 unless given.'),
      grid,
      slide,
      emoji,
    }),
    part('paddle', 'Arms that turn at a steady rate.', {
      ...arms,
      spin: between(-360, 360).describe('Degrees a second, clockwise.'),
      emoji,
    }),
    part('seesaw', 'Arms on a hinge, which only balls move.', {
      ...arms,
      tilt: between(1, 180)
        .optional()
        .describe('How far it can go each way, in degrees. Without this it turns right round.'),
      emoji,
    }),
    part('gate', 'A wall that opens for a part of each cycle.', {
      at,
      to,
      radius,
      seconds: between(0.5, 20).describe('Its whole cycle.'),
      waits: z
        .boolean()
        .optional()
        .describe(
          'It has no cycle: it opens for good, `seconds` after it is first touched. That bunches a field.',
        ),
      open: between(0.1, 0.9).optional().describe('The last share of it; a half unless given.'),
      phase,
    }),
    part('block', 'It breaks.', {
      at,
      width: between(0, 200).optional().describe('Makes it this much wider than it is high.'),
      radius,
      hits: z.int().min(1).max(99).optional().describe('How many it takes; 3 unless given.'),
      grid,
      emoji,
    }),
    part('conveyor', 'A belt.', {
      at,
      to,
      radius,
      speed: between(-400, 400).describe('Of its upper side, to the right.'),
    }),
    part('portal', 'Whatever goes in comes out elsewhere, flying the same way.', {
      at,
      to: to.describe('Its way out.'),
      radius: radius.describe('Of its mouth.'),
    }),
    part('zone', 'Acts on the balls that are in it.', {
      at,
      radius: between(8, 200).optional().describe('For a round one.'),
      size: z
        .array(between(8, FARTHEST_PX))
        .length(2, 'must be a width and a height, such as [60, 40]')
        .optional()
        .describe('Makes it a box of [width, height].'),
      wind: pair.optional().describe('An acceleration, [x, y].'),
      pull: between(-2000, 2000).optional().describe('An acceleration towards its middle.'),
      drag: between(0, 8).optional().describe('How quickly it slows a ball: 2 is like water.'),
      status: words.status
        .optional()
        .describe('Given to a fighter as it enters, and each second. Marbles take none.'),
      emoji,
    }),
  ] as const;
  const names = kinds.map(({ shape }) => shape.kind.value);
  return z
    .discriminatedUnion('kind', kinds, {
      error(issue) {
        if (issue.code !== 'invalid_union') return undefined;
        const { kind } = issue.input as { kind?: unknown };
        return typeof kind === 'string'
          ? words.unknownWord('kind', kind, names)
          : `must be one of ${names.join(', ')}`;
      },
    })
    .meta({ id: 'part' });
}

export type WrittenPart = z.output<ReturnType<typeof partSchema>>;
