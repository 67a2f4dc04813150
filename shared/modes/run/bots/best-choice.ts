import type { Content } from '../../../engine/rules/content.ts';
import { canSwap, choicesIn } from '../choices.ts';
import type { Choice } from '../moves.ts';
import type { DeckCard, RunView } from '../view.ts';
import type { Outlook } from './outlook.ts';
import { type Held, planTable, withRules } from './plan.ts';

/** It shops for a round with this much more mana than the next. */
const SPARE_MANA = 1;
/** It buys nothing that adds less than this share of its score for each gold. */
const LEAST_GAIN = 0.015;
/** Beyond the hand and a swap of this many, a card only gets in the way. */
const DRAWN_BY_SWAP = 4;
const RICH_GOLD = 8;

/** Takes whatever looks best, as far as its outlook goes. */
export function bestChoice(view: RunView, codex: Content, outlook: Outlook): Choice {
  if (view.phase === 'place') return placeNext(view, codex, outlook);
  const choices = choicesIn(view);
  const [best] = rankOffers(view, codex, outlook);
  if (view.phase !== 'shop') return best?.choice ?? choices[0] ?? { kind: 'retire' };
  if (best && best.gain >= LEAST_GAIN) return best.choice;

  const { gold, shop } = view;
  if (gold >= shop.reroll + RICH_GOLD) return { kind: 'reroll' };
  const idle = gold >= shop.removal && idleCardIn(view, codex, outlook);
  return idle ? { kind: 'remove', key: idle.key } : { kind: 'leave' };
}

/** A card that would not be played, in a deck too large to draw the rest from. */
export function idleCardIn(view: RunView, codex: Content, outlook: Outlook): DeckCard | undefined {
  const { deck, terms } = view;
  if (deck.length <= terms.hand + DRAWN_BY_SWAP) return undefined;
  const { table } = bestOf(deck, view, codex, outlook);
  return deck.find(({ key, removable }) => removable && table.every((used) => used.key !== key));
}

/** Places the cards that it hoped for, swaps the rest, and then spends what is left. */
function placeNext(view: RunView, codex: Content, outlook: Outlook): Choice {
  const table = view.table.map((card) => withRules(card, codex));
  const hand = view.hand.map((card) => withRules(card, codex));
  const next = planTable(outlook, hand, view.mana, table).table[table.length];
  const wanted =
    next && bestOf(view.deck, view, codex, outlook).table.some(({ key }) => key === next.key);
  if (!wanted && view.mana > 0 && canSwap(view)) return { kind: 'swap' };
  return next ? { kind: 'place', key: next.key, at: next.at } : { kind: 'play' };
}

function bestOf(
  deck: readonly Held[],
  { phase, terms }: RunView,
  codex: Content,
  outlook: Outlook,
) {
  const cards = deck.map((card) => withRules(card, codex));
  return planTable(outlook, cards, terms.mana + (phase === 'place' ? 0 : SPARE_MANA));
}

/** The cards that could be gained or upgraded, best first, by the share of score that a gold adds. */
export function rankOffers(
  view: RunView,
  codex: Content,
  outlook: Outlook,
): { choice: Choice; gain: number }[] {
  const { deck, offers } = view;
  const now = bestOf(deck, view, codex, outlook);
  const gainOf = (cards: Held[], price: number) =>
    (bestOf(cards, view, codex, outlook).worth / Math.max(1, now.worth) - 1) / price;

  const ranked = choicesIn(view).flatMap((choice) => {
    const offer = 'offer' in choice && offers[choice.offer];
    if (offer) {
      const price = choice.kind === 'buy' ? offer.price : 1;
      return { choice, gain: gainOf([...deck, { ...offer, key: -1 }], price) };
    }
    const used = choice.kind === 'upgrade' && now.table.some(({ key }) => key === choice.key);
    const card = used && deck.find(({ key }) => key === choice.key);
    if (!card || !card.upgrade) return [];
    const upgraded = deck.map((each) =>
      each === card ? { ...card, level: card.level + 1 } : each,
    );
    return { choice, gain: gainOf(upgraded, card.upgrade.price) };
  });
  return ranked.toSorted((a, b) => b.gain - a.gain);
}
