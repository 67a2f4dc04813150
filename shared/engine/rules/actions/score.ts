import type { Earnings } from '../../score.ts';
import { award } from '../../scoring.ts';
import { MOST_GROWTH } from '../card-kinds.ts';
import { cardOf } from '../context.ts';
import { type Amount, counted, type Range, unbounded } from '../formula.ts';
import type { RuleDescriber } from '../rule-describer.ts';
import { defineAction } from './action.ts';

const COMBO_HITS: Range = [0, 100];

const forEach = (whom: string | undefined): string => (whom ? ` for ${whom}` : '');

const earning = (
  what: keyof Earnings,
  summary: string,
  phrase: (amount: Amount, tell: RuleDescriber) => string,
) =>
  defineAction({
    summary: `In the card run: ${summary}`,
    to: 'self',
    schema: (words) => words.amount,
    compile(params) {
      const amount = unbounded(params);
      return (context, at) =>
        award(context.world, { card: cardOf(context), what, amount: amount(context), at });
    },
    describe: (amount, tell, whom) => phrase(amount, tell) + forEach(whom),
  });

export const chips = earning(
  'chips',
  'scores this many chips.',
  (amount, tell) => `+${tell.quantity(amount, 'chip', 'chips')}`,
);

export const mult = earning(
  'mult',
  'adds this to the mult, which starts at 1.',
  (amount, tell) => `+${tell.quantity(amount, 'mult')}`,
);

export const xmult = earning(
  'xmult',
  'multiplies the final mult by this, 1 at least.',
  (amount, tell) => `×${tell.number(amount, [1, Infinity])} mult`,
);

export const gold = earning(
  'gold',
  'pays this much gold for the shop.',
  (amount, tell) => `+${tell.quantity(amount, 'gold')}`,
);

export const combo = defineAction({
  summary: 'In the card run: counts as this many hits of the combo.',
  to: 'self',
  schema: (words) => words.amount,
  compile(params) {
    const hits = counted(params, ...COMBO_HITS);
    return (context) => {
      const { scoring } = context.world;
      if (scoring) scoring.combo += hits(context);
    };
  },
  describe: (hits, tell, whom) => `+${tell.whole(hits, COMBO_HITS)} combo${forEach(whom)}`,
});

const GROWTH: Range = [0, 1000];

export const grow = defineAction({
  summary:
    'In the card run: adds this to `grown_by`, which the card keeps for the rest of the run.',
  to: 'self',
  schema: (words) => words.amount,
  compile(params) {
    const amount = counted(params, ...GROWTH);
    return (context) => {
      const card = context.world.scoring?.cards?.[cardOf(context) ?? -1];
      if (card) card.growth = Math.min(MOST_GROWTH, card.growth + amount(context));
    };
  },
  describe: (amount, tell) => `+${tell.whole(amount, GROWTH)} growth, for good`,
});
