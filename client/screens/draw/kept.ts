// What this browser keeps of its draws, so that a reload loses nothing. None of it is sent anywhere.
import { z } from 'zod';
import type { Heats } from '../../../shared/modes/race/heats.ts';
import { remembered } from '../../show/remembered.ts';
import { USUAL_RULES } from '../../widgets/draw-rules.tsx';

/** A draw that is under way or over. Its seed was chosen at the start, so a reload cannot change it. */
export interface Draw {
  seed: string;
  heats: Heats;
}

const fits = (schema: z.ZodType) => (value: unknown) => schema.safeParse(value).success;
const heatsSchema = z.object({ marbles: z.array(z.unknown()), results: z.array(z.array(z.int())) });
const rulesSchema = z.object({
  winners: z.int(),
  wins: z.enum(['first', 'last']),
  course: z.string(),
});

export const listText = remembered('draw-list', '', fits(z.string()));
export const rules = remembered('draw-rules', USUAL_RULES, fits(rulesSchema));
export const latest = remembered<Draw | null>(
  'draw-latest',
  null,
  fits(z.object({ seed: z.string(), heats: heatsSchema }).nullable()),
);
/** The list that the latest was drawn from, with those who were left out. */
export const latestNames = remembered<string[]>('draw-names', [], fits(z.array(z.string())));
/** The winners of the draws before the latest. */
export const earlierWinners = remembered<string[]>('draw-winners', [], fits(z.array(z.string())));
export const leavingOutWinners = remembered('draw-leave-out', true, fits(z.boolean()));

export function forgetNames(): void {
  listText.value = '';
  latest.value = null;
  latestNames.value = [];
  earlierWinners.value = [];
  leavingOutWinners.value = true;
}
