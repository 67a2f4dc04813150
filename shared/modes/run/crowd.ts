// A run's choices as questions for a room. A vote on every single placement would take all night,
// so whole tables are proposed.
import type { Content } from '../../engine/rules/content.ts';
import type { Question } from '../series-board.ts';
import { idleCardIn, rankOffers } from './bots/best-choice.ts';
import { farSighted, shortSighted } from './bots/outlook.ts';
import { type Planned, planTable, withRules } from './bots/plan.ts';
import type { CardFace } from './card-face.ts';
import { choicesIn } from './choices.ts';
import type { Choice } from './moves.ts';
import type { RunView } from './view.ts';

const MOST_TABLES = 3;
const MOST_UPGRADES = 2;

/** An option, and what voting it in does. */
export type Motion = Question['options'][number] & { choices: Choice[] };

/** What the room could do next. With one motion there is nothing to vote on. */
export function motionsIn(view: RunView, codex: Content): { title: string; motions: Motion[] } {
  const { phase, terms, gold, draft } = view;
  const goal = `Round ${terms.round} needs ${terms.target.toLocaleString('en')}`;
  if (phase === 'place')
    return { title: `${goal}. What do we play?`, motions: tables(view, codex) };
  if (phase === 'shop')
    return { title: `Shop with $${gold}. ${goal}`, motions: purchases(view, codex) };
  const motions = view.offers.map(({ name, emoji, ...card }, offer): Motion => {
    return { name, emoji, text: aboutCard(card), choices: [{ kind: 'draft', offer }] };
  });
  return { title: `Card run draft, ${draft?.pick} of ${draft?.picks}`, motions };
}

const aboutCard = ({ kind, cost, text }: Pick<CardFace, 'kind' | 'cost' | 'text'>): string =>
  `${cost} mana ${kind}. ${text}`;

const namesOf = (cards: readonly CardFace[]): string => cards.map(({ name }) => name).join(', ');
const placing = (cards: readonly Planned[]): Choice[] =>
  cards.map(({ key, at }) => ({ kind: 'place', key, at }));

/** The table that looks best, and then the best without each of its cards in turn. */
function tables(view: RunView, codex: Content): Motion[] {
  const laid = view.table.map((card) => withRules(card, codex));
  const hand = view.hand.map((card) => withRules(card, codex));
  const planWithout = (id?: string) =>
    planTable(
      farSighted(view),
      hand.filter((card) => card.id !== id),
      view.mana,
      laid,
    ).table.slice(laid.length);
  const best = planWithout();
  const plans = [
    best,
    ...best
      .toReversed()
      .map(({ id }) => planWithout(id))
      .filter(({ length }) => length > 0),
  ];
  const distinct = Map.groupBy(plans, (plan) => String(plan.map(({ id }) => id).toSorted()));

  const motions = [...distinct.values()].slice(0, MOST_TABLES).map(([plan = []]): Motion => {
    const star = plan.find(({ id }) => best.every((card) => card.id !== id)) ?? plan.at(-1);
    return {
      name: star ? `With ${star.name}` : 'As it is',
      emoji: star?.emoji ?? '▶️',
      text: `Play ${namesOf([...laid, ...plan])}.`,
      choices: [...placing(plan), { kind: 'play' }],
    };
  });
  const kept = best.slice(0, Math.ceil(best.length / 2));
  const hasBall = [...laid, ...kept].some(({ kind }) => kind === 'ball');
  if (view.swaps > 0 && view.pile > 0 && hasBall && kept.length < hand.length) {
    const text = `Place ${namesOf(kept)}, swap the rest of the hand, and vote again.`;
    motions.push({
      name: 'Swap',
      emoji: '🔀',
      text,
      choices: [...placing(kept), { kind: 'swap' }],
    });
  }
  return motions;
}

function purchases(view: RunView, codex: Content): Motion[] {
  const { offers, deck, shop, terms } = view;
  // Planning a whole deck for each offer would hold up the room.
  const outlook = shortSighted();
  const upgrades = rankOffers(view, codex, outlook)
    .flatMap(({ choice }) => (choice.kind === 'upgrade' ? choice.key : []))
    .slice(0, MOST_UPGRADES);
  const idle = idleCardIn(view, codex, outlook);

  const motionOf = (choice: Choice): Omit<Motion, 'choices'> | undefined => {
    const offer = choice.kind === 'buy' && offers[choice.offer];
    if (offer)
      return {
        name: `Buy ${offer.name}, $${offer.price}`,
        emoji: offer.emoji,
        text: aboutCard(offer),
      };
    const card = 'key' in choice && deck.find(({ key }) => key === choice.key);
    if (card && card.upgrade && choice.kind === 'upgrade' && upgrades.includes(card.key)) {
      return {
        name: `Upgrade ${card.name}, $${card.upgrade.price}`,
        emoji: card.emoji,
        text: card.upgrade.text,
      };
    }
    if (card && card === idle && choice.kind === 'remove') {
      return {
        name: `Remove ${card.name}, $${shop.removal}`,
        emoji: '🗑️',
        text: 'A thinner deck draws its best cards more often.',
      };
    }
    if (choice.kind === 'reroll')
      return { name: `Reroll, $${shop.reroll}`, emoji: '🎲', text: 'New cards for sale.' };
    if (choice.kind !== 'leave') return undefined;
    return {
      name: `On to round ${terms.round}`,
      emoji: '➡️',
      text: terms.twist?.text ?? 'Gold that is kept earns interest.',
    };
  };
  const motions = choicesIn(view).flatMap((choice) => {
    const motion = motionOf(choice);
    return motion ? { ...motion, choices: [choice] } : [];
  });
  // Loose change that could only buy a reroll is not worth a vote.
  const canGain = motions.some(
    ({ choices: [choice] }) => choice?.kind === 'buy' || choice?.kind === 'upgrade',
  );
  // Leaving comes first, where a long ballot on a phone cannot hide it.
  return [...motions.slice(-1), ...(canGain ? motions.slice(0, -1) : [])];
}
