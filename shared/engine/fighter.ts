import { z } from 'zod';
import { SIDE_COLOURS } from '../track/colours.ts';
import { MOST_ITEMS, MOST_MARBLES } from './limits.ts';

export const fighterSchema = z.object({
  name: z.string().max(200),
  face: z.string().max(32),
  /** Fighters of one side win together. Sides are numbered from 0. */
  side: z
    .int()
    .min(0)
    .max(MOST_MARBLES - 1),
  /** Tells a viewer's page that this fighter is theirs. */
  badge: z.string().max(32).optional(),
  /** In place of its side's usual one, where each fighter is a side. */
  colour: z.enum(SIDE_COLOURS).optional(),
  weapon: z.string().optional(),
  items: z.array(z.string()).max(MOST_ITEMS).optional(),
});
export type FighterSpec = z.output<typeof fighterSchema>;
