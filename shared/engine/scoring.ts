import { clamp, lerp } from '../math/easing.ts';
import { type EventOf, NOBODY } from '../track/events.ts';
import type { Body } from './body.ts';
import type { Grants, Rule } from './rules/content.ts';
import type { Trigger } from './rules/triggers.ts';
import { type Earnings, HIGHEST_SCORE, toHundredths } from './score.ts';
import type { World } from './world.ts';

/** What a card puts on a ball. */
export interface Charm {
  /** The card's place in the order of play. */
  card: number;
  level: number;
  tags?: string[];
  stats?: Record<string, number>;
  grants?: Grants;
  rules?: Rule[];
}

/** What a round knows of one card on the table. */
export interface CardInPlay {
  neighbours: number;
  /** How many were placed before it. */
  before: number;
  largestFamily: number;
  /** It is kept from round to round. */
  growth: number;
  /** The cards that make its rules run again, how often, and how near each is to doing so. */
  repeats: { by: number; share: number; owed: number }[];
  /** The part of each kind of earning that a boss leaves it. */
  keeps?: Partial<Record<keyof Earnings, number>>;
  /** How often its rules have run, by what set them off. For a card that repeats others, `repeat`. */
  fired: Partial<Record<Firing, number>>;
}
export type Firing = Trigger | 'every' | 'repeat';

/** What a round of the card run adds to the world. */
export interface Scoring {
  /** One for each card played. */
  lines: Earnings[];
  /** The same cards. Targets has none. */
  cards?: CardInPlay[];
  /** Every bouncing ball gets these, whenever it arrives. */
  auras: Charm[];
  /** What has been earned in this step, for the track: one figure for each body and kind. */
  news: EventOf<'score'>[];
  combo: number;
  round: number;
  /** What the player held as the round began. */
  gold: number;
}

const MOST_GOLD_FROM_A_CARD = 99;

/** Nothing takes away from a score, so a round that is past its target stays past it. */
const ADDITIONS: Record<keyof Earnings, (held: number, amount: number) => number> = {
  chips: (held, amount) => Math.min(HIGHEST_SCORE, held + Math.round(Math.max(0, amount))),
  mult: (held, amount) => toHundredths(held + Math.max(0, amount)),
  xmult: (held, amount) => toHundredths(held * Math.max(1, amount)),
  gold: (held, amount) => clamp(held + Math.round(amount), held, MOST_GOLD_FROM_A_CARD),
};

export interface Award {
  card: number | undefined;
  what: keyof Earnings;
  amount: number;
  /** Where viewers see it come from. */
  at: Body;
}

/** Credits a card. Outside the card run there is none, and nothing happens. */
export function award(world: World, { card = NOBODY, what, amount: due, at }: Award): void {
  const { scoring, track } = world;
  const line = scoring?.lines[card];
  if (!scoring || !line) return;
  const kept = scoring.cards?.[card]?.keeps?.[what];
  const nothing = what === 'xmult' ? 1 : 0;
  const amount = kept === undefined ? due : lerp(nothing, due, kept);
  const before = line[what];
  line[what] = ADDITIONS[what](before, amount);
  if (!track || line[what] === before) return;

  const { id } = at.alive ? at : at.holder;
  const shown = what === 'xmult' ? amount : line[what] - before;
  const earlier = scoring.news.find((event) => event.id === id && event.what === what);
  if (earlier) earlier.amount = ADDITIONS[what](earlier.amount, shown);
  else scoring.news.push({ kind: 'score', id, what, amount: shown });
}

/** Counts a run of one of a card's rules, and says how many more times it is to run. */
export function countFiring({ cards = [] }: Scoring, card = NOBODY, firing: Firing): number {
  const count = (of: CardInPlay | undefined, what: Firing, times: number) => {
    if (of && times > 0) of.fired[what] = (of.fired[what] ?? 0) + times;
  };
  let again = 0;
  for (const repeat of cards[card]?.repeats ?? []) {
    repeat.owed += repeat.share;
    const times = Math.floor(repeat.owed + 1e-9);
    repeat.owed -= times;
    again += times;
    count(cards[repeat.by], 'repeat', times);
  }
  count(cards[card], firing, 1 + again);
  return again;
}
