import type { Rarity } from '../../engine/rules/card-kinds.ts';
import type { Card } from '../../engine/rules/content.ts';
import { Random } from '../../math/random.ts';
import { givesMult, isOpener } from './cards.ts';
import { deckOf } from './setup.ts';
import { cardOf, type RunState, seedFor, type Shoe } from './state.ts';

const DRAFT_OFFERS = 3;
const SHOP_OFFERS = 4;
/** How often each card is offered, against a common one. */
const WEIGHTS: Record<Rarity, number> = { common: 1, uncommon: 0.8, rare: 0.5 };

/** The first pick is what makes sure that every deck can score. */
const DRAFT: { prompt: string; copies: number; allows(card: Card): boolean }[] = [
  {
    prompt: 'Pick a ball. You get two of it.',
    copies: 2,
    allows: (card) => isOpener(card) && card.cost === 1,
  },
  { prompt: 'Pick a source of mult.', copies: 1, allows: givesMult },
  { prompt: 'Pick another ball.', copies: 1, allows: ({ kind }) => kind === 'ball' },
  { prompt: 'Pick any card.', copies: 1, allows: () => true },
  { prompt: 'Pick your last card.', copies: 1, allows: () => true },
];

/** The picks of a run's draft, which its starting deck may change. */
export function draftOf({ setup }: Pick<Shoe, 'setup'>): typeof DRAFT {
  const { fewerPicks = 0, lastPicks = [] } = deckOf(setup);
  return [
    ...DRAFT.slice(0, DRAFT.length - fewerPicks - lastPicks.length),
    ...lastPicks.map((family) => ({
      prompt: `Pick a card of the ${family} family.`,
      copies: 1,
      allows: ({ archetype }: Card) => archetype === family,
    })),
  ];
}

/** The first offer is from the deck's commonest archetype, so that a plan can be built on. */
function deal(state: RunState, shoe: Shoe, pool: Card[], count: number, purpose: string): string[] {
  const random = new Random(seedFor(shoe, purpose));
  const archetypes = state.deck.map((owned) => cardOf(shoe, owned).archetype);
  const copiesOf = (archetype: string) => archetypes.filter((each) => each === archetype).length;
  const [favourite] = random.shuffled(archetypes).toSorted((a, b) => copiesOf(b) - copiesOf(a));
  const kindred = pool.filter(({ archetype }) => archetype === favourite);

  const dealt: Card[] = [];
  while (dealt.length < Math.min(count, pool.length)) {
    const card = random.pick(dealt.length === 0 && kindred.length > 0 ? kindred : pool);
    if (!dealt.includes(card) && random.chance(WEIGHTS[card.rarity])) dealt.push(card);
  }
  return dealt.map(({ id }) => id);
}

export function draftOffers(state: RunState, shoe: Shoe): string[] {
  const { cards } = shoe.content;
  const fitting = cards.filter(
    (card) => card.rarity !== 'rare' && draftOf(shoe)[state.picks]?.allows(card),
  );
  const pool = fitting.length > 0 ? fitting : cards.filter(isOpener);
  return deal(state, shoe, pool, DRAFT_OFFERS, `draft ${state.picks}`);
}

export const shopOffers = (state: RunState, shoe: Shoe): string[] =>
  deal(state, shoe, shoe.content.cards, SHOP_OFFERS, `shop ${state.terms.round} ${state.rerolls}`);
