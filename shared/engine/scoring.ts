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
  /** The cards that make its rules run again, and how often. */
  repeats: { by: number; share: number }[];
  /** The part of each kind of earning that a boss leaves it. */
  keeps?: Partial<Record<keyof Earnings, number>>;
  /** Chips are whole, so the part of one that a boss has left over waits for the next. */
  oddChips: number;
  /** How often each of its rules has been set off, and by what. */
  runs: Map<Rule, { firing: Firing; times: number; again: number }>;
  /** How often it has made another card's rule run again. */
  repeated: number;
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

function leftByBoss(card: CardInPlay | undefined, what: keyof Earnings, due: number): number {
  const kept = card?.keeps?.[what];
  if (!card || kept === undefined) return due;
  if (what !== 'chips') return lerp(what === 'xmult' ? 1 : 0, due, kept);
  const chips = Math.round((card.oddChips += Math.max(0, due) * kept));
  card.oddChips -= chips;
  return chips;
}

/** Credits a card. Outside the card run there is none, and nothing happens. */
export function award(world: World, { card = NOBODY, what, amount: due, at }: Award): void {
  const { scoring, track } = world;
  const line = scoring?.lines[card];
  if (!scoring || !line) return;
  const amount = leftByBoss(scoring.cards?.[card], what, due);
  const before = line[what];
  line[what] = ADDITIONS[what](before, amount);
  if (!track || line[what] === before) return;

  const { id } = at.alive ? at : at.holder;
  const shown = what === 'xmult' ? amount : line[what] - before;
  const earlier = scoring.news.find((event) => event.id === id && event.what === what);
  if (earlier) earlier.amount = ADDITIONS[what](earlier.amount, shown);
  else scoring.news.push({ kind: 'score', id, what, amount: shown });
}

/**
 * Counts a run of one of a card's rules, and says how many more times it is to run. Repeats are
 * rounded to the nearest, so a rule that runs once is repeated by a share of a half.
 */
export function countFiring({ cards = [] }: Scoring, card = NOBODY, rule: Rule): number {
  const own = cards[card];
  if (!own) return 0;
  const firing = typeof rule.when === 'string' ? rule.when : 'every';
  const runs = own.runs.get(rule) ?? { firing, times: 0, again: 0 };
  own.runs.set(rule, runs);
  const times = ++runs.times;
  let again = 0;
  for (const { by, share } of own.repeats) {
    const due = Math.round(share * times) - Math.round(share * (times - 1));
    const repeater = cards[by];
    if (repeater) repeater.repeated += due;
    again += due;
  }
  runs.again += again;
  return again;
}

export type Firings = Partial<Record<Firing, number>>;

/** How often a card fired, by what set it off. Two rules that one event sets off count once. */
export function firingsOf({ runs, repeated }: CardInPlay): Firings {
  const firings: Firings = repeated > 0 ? { repeat: repeated } : {};
  for (const { firing, times, again } of runs.values())
    firings[firing] = Math.max(firings[firing] ?? 0, times + again);
  return firings;
}
