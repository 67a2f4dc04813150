import { playedAgainst } from './bosses.ts';
import { type CardFace, TOP_LEVEL } from './card-face.ts';
import { faceOf, isOpener } from './cards.ts';
import { CARD_PRICES, removalPrice, rerollPrice, upgradePrice } from './economy.ts';
import { draftOf } from './offers.ts';
import { LARGEST_DECK, manaLeft } from './reducer.ts';
import type { SpotName } from './spots.ts';
import { cardOf, type Owned, ownedOf, type RunState, type Shoe } from './state.ts';

export interface DeckCard extends CardFace {
  key: number;
  /** Its text a level up, and the price of that. */
  upgrade?: { text: string; price: number };
  removable: boolean;
  growth?: number;
}

/** All that a player, or anyone watching, may know of a run. */
export interface RunView extends Pick<
  RunState,
  'version' | 'phase' | 'terms' | 'gold' | 'swaps' | 'rounds' | 'calledOff' | 'nudged' | 'setup'
> {
  /** In the order in which the cards were gained. */
  deck: DeckCard[];
  hand: DeckCard[];
  table: (DeckCard & { at: SpotName; aim?: number; attacked?: boolean })[];
  /** How many cards are still to draw, and never which. */
  pile: number;
  mana: number;
  offers: (CardFace & { price: number })[];
  draft?: { pick: number; picks: number; prompt: string };
  shop: { reroll: number; removal: number; full: boolean };
}

/** The one way out of a run's state. It names what it lets through, so nothing new can slip by. */
export function viewOf(state: RunState, shoe: Shoe): RunView {
  const { version, phase, terms, gold, swaps, rounds, calledOff, picks, nudged, setup } = state;
  const openers = state.deck.filter((owned) => isOpener(cardOf(shoe, owned)));
  const face = (card: string, level?: number) =>
    faceOf(cardOf(shoe, { card }), shoe.content, level);
  const show = (owned: Owned): DeckCard => {
    const { key, card, level, growth } = owned;
    const upgrade =
      level < TOP_LEVEL
        ? { text: face(card, level + 1).text, price: upgradePrice(level) }
        : undefined;
    return {
      ...face(card, level),
      key,
      growth,
      upgrade,
      removable: openers.some((other) => other !== owned),
    };
  };
  const prompt = phase === 'draft' ? draftOf(shoe)[picks]?.prompt : undefined;
  const laid = state.table.map(({ key, at }) => {
    const owned = ownedOf(state, key);
    return { ...owned, at, card: cardOf(shoe, owned) };
  });
  const played = playedAgainst(terms.boss, laid);
  return {
    version,
    phase,
    terms,
    gold,
    swaps,
    rounds,
    calledOff,
    nudged,
    setup,
    deck: state.deck.map(show),
    hand: state.hand.map((key) => show(ownedOf(state, key))),
    table: state.table.map(({ key, at, aim }, i) => ({
      ...show(ownedOf(state, key)),
      at,
      aim,
      attacked: played[i]?.attacked,
    })),
    pile: state.pile.length,
    mana: manaLeft(state, shoe),
    offers: state.offers
      .map((id) => face(id))
      .map((card) => ({ ...card, price: CARD_PRICES[card.rarity] })),
    draft:
      prompt === undefined ? undefined : { pick: picks + 1, picks: draftOf(shoe).length, prompt },
    shop: {
      reroll: rerollPrice(state.rerolls),
      removal: removalPrice(state.removals),
      full: state.deck.length >= LARGEST_DECK,
    },
  };
}
