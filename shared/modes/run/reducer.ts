import { NOTHING_EARNED, totalOf } from '../../engine/score.ts';
import { InputError } from '../../input-error.ts';
import { Random } from '../../math/random.ts';
import { toTicks } from '../../track/ticks.ts';
import type { MatchResult } from '../match.ts';
import { TOP_LEVEL } from './card-face.ts';
import { isOpener } from './cards.ts';
import { CARD_PRICES, payFor, removalPrice, rerollPrice, upgradePrice } from './economy.ts';
import { type Nudge, NUDGE_GAP_TICKS, usualAimAt } from './launch.ts';
import type { Choice, Move } from './moves.ts';
import { draftOffers, shopOffers, draftOf } from './offers.ts';
import { deckOf } from './setup.ts';
import { whyNot } from './spots.ts';
import { cardOf, ownedOf, type RunState, seedFor, type Shoe } from './state.ts';
import { termsIn } from './terms-in.ts';

export const LARGEST_DECK = 40;
export const STALE = 'The run has moved on since then.';

export function newRun(shoe: Shoe): RunState {
  if (!shoe.content.cards.some(isOpener)) {
    throw new InputError('There is no ball among the cards that scores chips on its own.');
  }
  const counts = { version: 0, gold: 0, gained: 0, picks: 0, rerolls: 0, removals: 0, swaps: 0 };
  const lists = { deck: [], offers: [], pile: [], hand: [], table: [], rounds: [] };
  const state: RunState = { phase: 'draft', terms: termsIn(shoe, 1), ...counts, ...lists };
  const { setup } = shoe;
  const start = setup && { setup, gold: deckOf(setup).gold ?? 0 };
  return { ...state, ...start, offers: draftOffers(state, shoe) };
}

/** The phases in which each choice can be made. */
const PHASES: Record<Choice['kind'], RunState['phase'][]> = {
  draft: ['draft'],
  place: ['place'],
  lift: ['place'],
  aim: ['place'],
  swap: ['place'],
  play: ['place'],
  nudge: ['play'],
  finish: ['play'],
  collect: ['payout'],
  buy: ['shop'],
  reroll: ['shop'],
  upgrade: ['shop'],
  remove: ['shop'],
  leave: ['shop'],
  retire: ['draft', 'place', 'payout', 'shop'],
  'call-off': ['play'],
};

/** Throws an InputError unless the move was made in this very state, and suits its phase. */
export function checkTurn(state: RunState, { version, choice }: Move): void {
  insist(version === state.version, STALE);
  insist(PHASES[choice.kind].includes(state.phase), 'That cannot be done now.');
}

/**
 * The run after a move, or an InputError that says why there is none. It changes nothing that it is
 * given. To finish a round it needs the result of the round's match.
 */
export function reduce(before: RunState, move: Move, shoe: Shoe, result?: MatchResult): RunState {
  checkTurn(before, move);
  const state = { ...before, version: before.version + 1 };
  return { ...state, ...changesOf(state, move.choice, shoe, result) };
}

type Changes = Partial<RunState>;

function changesOf(state: RunState, choice: Choice, shoe: Shoe, result?: MatchResult): Changes {
  switch (choice.kind) {
    case 'draft':
      return draft(state, offerAt(state, choice.offer), shoe);
    case 'place':
      return place(state, choice, shoe);
    case 'lift':
      return lift(state, choice.key, shoe);
    case 'aim':
      return aim(state, choice);
    case 'nudge':
      return nudge(state, choice);
    case 'swap':
      return swap(state, shoe);
    case 'play':
      return { phase: 'play' };
    case 'finish':
      if (!result) throw new RangeError('A round is finished with its result');
      return finish(state, result, shoe);
    case 'collect':
      return stock({ ...state, terms: termsIn(shoe, state.terms.round + 1), rerolls: 0 }, shoe);
    case 'buy':
      return buy(state, choice.offer, shoe);
    case 'reroll':
      return stock(
        { ...state, ...spend(state, rerollPrice(state.rerolls)), rerolls: state.rerolls + 1 },
        shoe,
      );
    case 'upgrade':
      return upgrade(state, choice.key);
    case 'remove':
      return remove(state, choice.key, shoe);
    case 'leave':
      return dealHand(state, shoe);
    case 'retire':
      return { phase: 'over', offers: [] };
    case 'call-off':
      return { phase: 'over', calledOff: true };
  }
}

function insist(holds: unknown, reason: string): asserts holds {
  if (!holds) throw new InputError(reason);
}

function offerAt({ offers }: RunState, index: number): string {
  const card = offers[index];
  insist(card, 'That card is not on offer.');
  return card;
}

const gain = ({ deck, gained }: RunState, card: string, copies = 1) => ({
  deck: [
    ...deck,
    ...Array.from({ length: copies }, (_, i) => ({ key: gained + i, card, level: 1 })),
  ],
  gained: gained + copies,
});

function draft(before: RunState, card: string, shoe: Shoe): Changes {
  const gained = gain(before, card, draftOf(shoe)[before.picks]?.copies);
  const state = { ...before, ...gained, picks: before.picks + 1 };
  const done = state.picks >= draftOf(shoe).length;
  return { ...state, ...(done ? dealHand(state, shoe) : { offers: draftOffers(state, shoe) }) };
}

function dealHand({ deck, terms }: RunState, shoe: Shoe): Changes {
  const shuffled = new Random(seedFor(shoe, `deck ${terms.round}`)).shuffled(deck);
  const opener = shuffled.filter((owned) => isOpener(cardOf(shoe, owned))).slice(0, 1);
  const keys = [...new Set([...opener, ...shuffled])].map(({ key }) => key);
  const [hand, pile] = [keys.slice(0, terms.hand), keys.slice(terms.hand)];
  const unnudged = shoe.setup && { nudged: [] };
  return { phase: 'place', offers: [], hand, pile, table: [], swaps: terms.swaps, ...unnudged };
}

const cardsOnTable = (state: RunState, shoe: Shoe) =>
  state.table.map(({ key, at }) => {
    const card = cardOf(shoe, ownedOf(state, key));
    return { ...card, key, at, armed: card.weapon !== undefined };
  });

export const manaLeft = (state: RunState, shoe: Shoe): number =>
  cardsOnTable(state, shoe).reduce((left, { cost }) => left - cost, state.terms.mana);

function place(state: RunState, { key, at }: RunState['table'][number], shoe: Shoe): Changes {
  insist(state.hand.includes(key), 'That card is not in your hand.');
  const { kind, weapon, cost } = cardOf(shoe, ownedOf(state, key));
  insist(cost <= manaLeft(state, shoe), 'You do not have the mana for that.');
  const problem = whyNot({ kind, armed: weapon !== undefined }, at, cardsOnTable(state, shoe));
  insist(!problem, problem ?? '');
  const placed = { key, at, ...(shoe.setup && kind === 'ball' && { aim: usualAimAt(at) }) };
  return { hand: state.hand.filter((held) => held !== key), table: [...state.table, placed] };
}

function aim({ table }: RunState, { key, degrees }: { key: number; degrees: number }): Changes {
  const ball = table.find((each) => each.key === key);
  insist(ball?.aim !== undefined, 'Only a ball on the table can be aimed.');
  return { table: table.map((each) => (each === ball ? { ...each, aim: degrees } : each)) };
}

/** The first tick at which the round in play can be nudged again. */
export const nextNudgeTick = ({ nudged = [] }: Pick<RunState, 'nudged'>): number =>
  (nudged.at(-1)?.tick ?? -NUDGE_GAP_TICKS) + NUDGE_GAP_TICKS;

function nudge(state: RunState, { tick, way }: Nudge): Changes {
  const { nudged = [], terms } = state;
  insist(nudged.length < (terms.nudges ?? 0), 'You have no nudge left this round.');
  insist(tick >= nextNudgeTick(state), 'That is too soon after your last nudge.');
  insist(tick < toTicks(terms.seconds), 'The round is over.');
  return { nudged: [...nudged, { tick, way }] };
}

/** A ball's items come back with it. */
function lift(state: RunState, key: number, shoe: Shoe): Changes {
  const cards = cardsOnTable(state, shoe);
  const card = cards.find((each) => each.key === key);
  insist(card, 'That card is not on the table.');
  const lifted = card.kind === 'item' ? [card] : cards.filter(({ at }) => at === card.at);
  const keys = lifted.map((each) => each.key);
  return {
    hand: [...state.hand, ...keys],
    table: state.table.filter((each) => !keys.includes(each.key)),
  };
}

/** Puts the hand under the pile, and draws as many. */
function swap(state: RunState, shoe: Shoe): Changes {
  const { hand, pile, swaps } = state;
  insist(swaps > 0, 'You have no swap left this round.');
  insist(hand.length > 0 && pile.length > 0, 'There is nothing to swap.');
  const hasBall = cardsOnTable(state, shoe).some(({ kind }) => kind === 'ball');
  insist(hasBall, 'Place a ball first, so that you keep one.');
  const cards = [...pile, ...hand];
  return { hand: cards.slice(0, hand.length), pile: cards.slice(hand.length), swaps: swaps - 1 };
}

function finish(
  state: RunState,
  { earnings = [], cards = [], seconds, hash }: MatchResult,
  shoe: Shoe,
): Changes {
  const { terms, gold } = state;
  const growths = new Map(state.table.map(({ key }, i) => [key, cards[i]?.growth]));
  const lines = cardsOnTable(state, shoe).map(({ key, name, emoji }, i) => {
    const grew = (growths.get(key) ?? 0) - (ownedOf(state, key).growth ?? 0);
    const told = { fired: cards[i]?.fired, ...(grew > 0 && { grew }) };
    return { name, emoji, ...(earnings[i] ?? NOTHING_EARNED), ...told };
  });
  const total = totalOf(lines);
  const cleared = total.score >= terms.target;
  const pay = cleared ? payFor(terms, seconds, gold, total) : [];
  const { round, target } = terms;
  return {
    phase: cleared ? 'payout' : 'over',
    deck: state.deck.map((owned) => {
      const growth = growths.get(owned.key);
      return growth ? { ...owned, growth } : owned;
    }),
    gold: pay.reduce((held, line) => held + line.gold, gold),
    rounds: [...state.rounds, { round, target, score: total.score, seconds, hash, lines, pay }],
  };
}

const stock = (state: RunState, shoe: Shoe): Changes => ({
  ...state,
  phase: 'shop',
  offers: shopOffers(state, shoe),
  pile: [],
  hand: [],
  table: [],
});

function spend({ gold }: RunState, price: number): Changes {
  insist(price <= gold, 'You do not have the gold for that.');
  return { gold: gold - price };
}

function buy(state: RunState, offer: number, shoe: Shoe): Changes {
  const card = offerAt(state, offer);
  insist(state.deck.length < LARGEST_DECK, `A deck holds ${LARGEST_DECK} cards at most.`);
  const price = CARD_PRICES[cardOf(shoe, { card }).rarity];
  return { ...spend(state, price), ...gain(state, card), offers: state.offers.toSpliced(offer, 1) };
}

function upgrade(state: RunState, key: number): Changes {
  const { level } = ownedOf(state, key);
  insist(level < TOP_LEVEL, 'That card is at its top level.');
  const deck = state.deck.map((each) => (each.key === key ? { ...each, level: level + 1 } : each));
  return { ...spend(state, upgradePrice(level)), deck };
}

function remove(state: RunState, key: number, shoe: Shoe): Changes {
  const owned = ownedOf(state, key);
  const deck = state.deck.filter((each) => each !== owned);
  const canScore = deck.some((each) => isOpener(cardOf(shoe, each)));
  insist(canScore, 'That is your last ball that scores on its own.');
  return { ...spend(state, removalPrice(state.removals)), deck, removals: state.removals + 1 };
}
