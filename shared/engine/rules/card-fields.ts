import { z } from 'zod';
import { tintField } from './actions/action.ts';
import { CARD_KINDS, type CardKind, MOST_MANA_COST, RARITIES } from './card-kinds.ts';
import type { Words } from './words.ts';

/** The fields that only a card has. */
export const cardFields = (id: z.ZodString, { amount }: Words) => ({
  kind: z.enum(CARD_KINDS).describe('Where it is placed, and what it becomes.'),
  archetype: id.describe('The family that it plays well with. The shop favours your own.'),
  rarity: z.enum(RARITIES).describe('Sets its price, and how often it is offered.'),
  cost: z.int().min(0).max(MOST_MANA_COST).describe('Mana.'),
  tint: tintField,
  radius: z
    .number()
    .min(8)
    .max(60)
    .optional()
    .describe("A spell's reach in pixels, for `enter` and `occupants`."),
  links: z
    .strictObject({
      to: z
        .enum(['neighbours', 'previous'])
        .describe('The cards on its spot and the next ones, or the last one placed before it.'),
      only: z.enum(CARD_KINDS).optional().describe('Only cards of this kind.'),
      repeats: amount
        .optional()
        .describe('How many more times their rules run: 0.5 is every second time.'),
      levels: amount.optional().describe('How many levels higher they play.'),
      copies: z
        .literal(true)
        .optional()
        .describe(
          'It has the rules, links and weapon of the previous card of its own kind, at that level and any upgrades of its own.',
        ),
    })
    .refine(
      ({ repeats, levels, copies }) => [repeats, levels, copies].filter(Boolean).length === 1,
      {
        error: 'needs one of repeats, levels and copies',
      },
    )
    .refine(({ copies, to, only }) => !copies || (to === 'previous' && !only), {
      error: 'copies needs "to: previous", and no "only"',
    })
    .optional()
    .describe('What it does to other cards on the table. Its amounts can read `level`.'),
  chamber: z
    .strictObject({
      sides: z.int().min(4).max(8).describe('How many walls.'),
      spin: z.number().min(-0.5).max(0.5).describe('Turns a second, clockwise.'),
      gate: z
        .number()
        .min(24)
        .max(40)
        .optional()
        .describe('The width of its opening; none unless given.'),
    })
    .optional()
    .describe('The turning polygon that a chamber is.'),
});

const ONLY_FOR: Record<string, CardKind[]> = {
  weapon: ['ball', 'item', 'unit'],
  grants: ['ball', 'item', 'unit'],
  moves: ['unit'],
  radius: ['spell'],
  chamber: ['chamber'],
};

/** Refuses a field that this kind of card would ignore. */
export function checkKind(
  card: Record<string, unknown> & { kind: CardKind },
  check: z.RefinementCtx,
) {
  const refuse = (field: string, message: string) =>
    check.addIssue({ code: 'custom', message, path: [field] });
  for (const [field, kinds] of Object.entries(ONLY_FOR)) {
    if (card[field] !== undefined && !kinds.includes(card.kind)) {
      refuse(field, `is only for a card of kind ${kinds.join(' or ')}`);
    }
  }
  if (card.kind === 'chamber' && !card.chamber) refuse('chamber', 'is missing');
}
