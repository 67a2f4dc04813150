// Guesses a table's score from the rules on its cards, as a player does who has seen a few rounds.
import type { Card, Grants, Rule } from '../../../engine/rules/content.ts';
import type { Amount } from '../../../engine/rules/formula.ts';
import type { Trigger } from '../../../engine/rules/triggers.ts';
import { COMBO } from '../../../engine/score.ts';
import { clamp } from '../../../math/easing.ts';
import { estimate } from '../estimate.ts';
import type { Linked } from '../linked-table.ts';
import { ROUND_SECONDS } from '../terms.ts';

/** How often things happen in a round, for each ball or each pair of bodies. */
const USUAL = { walls: 42, floors: 15, bumps: 10, blows: 9, pads: 7.5, chamber: 52, entries: 0.45 };
const USUAL_SPEED = 310;
const CHAMBER_WALLS = 2.3;
/** A summon is small and comes late, so it counts as this much of a ball. */
const SUMMON = { early: 0.8, late: 0.4, most: 4, chips: 55 };
/** A ball that splits is this many, over a round. */
const SPLIT_INTO = 2.5;
/** So many hits in a round keep a combo from ever breaking. */
const UNBROKEN_HITS = 70;

/** What the cards do for each other. Each pass over them makes the next one's picture. */
interface Picture {
  balls: number;
  bodies: number;
  blows: number;
  pace: number;
  combo: number;
  roundsAhead: number;
}

const NO_HAUL = { chips: 0, mult: 0, xmult: 1, gold: 0, combo: 0, grow: 0, summons: 0, shots: 0 };
type Haul = typeof NO_HAUL;

/** A gold counts as this share of the score. */
const GOLD_WORTH = 0.03;

/** `roundsAhead` is how many more rounds of growth it counts on. */
export function appraise(table: readonly Linked[], roundsAhead = 0): number {
  const count = (holds: (card: Card) => unknown) => table.filter(({ card }) => holds(card)).length;
  const [balls, units] = [
    count(({ kind }) => kind === 'ball'),
    count(({ kind }) => kind === 'unit'),
  ];
  if (balls === 0) return 0;
  const boosts = table.map(
    (laid) => ownPace(laid) / balls + paceIn(laid.card.aura?.grants, laid.level),
  );
  const pace = Math.min(
    1.5,
    boosts.reduce((sum, boost) => sum + boost, 1),
  );

  let picture: Picture = { balls, bodies: balls + units, blows: 0, pace, combo: 0, roundsAhead };
  const first = haulOf(table, picture);
  const crowd = balls + Math.min(SUMMON.most, first.summons);
  const bodies = crowd + units;
  const blows = count(({ weapon }) => weapon) * USUAL.blows * (bodies - 1) + first.shots;
  const hits = (USUAL.bumps * pace * crowd * (bodies + units - 1)) / 2 + blows + first.combo;
  picture = {
    balls: crowd,
    bodies,
    blows,
    pace,
    roundsAhead,
    combo: (hits / 2) * Math.min(1, hits / UNBROKEN_HITS),
  };

  const { chips, mult, xmult, gold } = haulOf(table, picture);
  // The 1 gives a first ball some worth, even against a boss that leaves it nothing.
  return (
    (1 + chips + (crowd - balls) * SUMMON.chips) * (1 + mult) * xmult * (1 + gold * GOLD_WORTH)
  );
}

const paceIn = (grants: Grants | undefined, level: number): number =>
  (grants?.pace?.add ?? 0) * level;
const ownPace = ({ card, level }: Linked): number =>
  (card.stats?.pace ?? 1) - 1 + paceIn(card.grants, level);

function haulOf(table: readonly Linked[], picture: Picture): Haul {
  const haul = { ...NO_HAUL };
  for (const laid of table) {
    const { rules = [], aura } = laid.card;
    const rates = ratesFor(laid, table, picture);
    const copies = rules.some((rule) => rule.do.some((step) => step.split)) ? SPLIT_INTO : 1;
    const grows = rules.filter((rule) => rule.do.some((step) => step.grow));
    const growing = { ...NO_HAUL };
    for (const rule of grows) weigh(rule, rates, laid, picture, growing);
    const grown = { ...laid, growth: laid.growth + growing.grow * picture.roundsAhead };
    for (const rule of rules) weigh(rule, rates, grown, picture, haul, rule.if ? 1 : copies);
    if (!aura?.rules) continue;
    const anyBall = {
      ...rates,
      ...ballRates(table, picture, 1),
      hit: picture.blows / picture.balls,
    };
    for (const rule of aura.rules) weigh(rule, anyBall, laid, picture, haul, picture.balls);
  }
  return haul;
}

type Rates = Partial<Record<Trigger, number>> & { pace: number };

function ballRates(table: readonly Linked[], picture: Picture, pace: number): Rates {
  const walls = pace * (table.some(({ card }) => card.chamber) ? CHAMBER_WALLS : 1);
  const bump = USUAL.bumps * picture.pace * (picture.bodies - 1);
  return {
    pace,
    wall: USUAL.walls * walls,
    floor: USUAL.floors * walls,
    bump,
    hurt: picture.blows / picture.bodies,
  };
}

function ratesFor(laid: Linked, table: readonly Linked[], picture: Picture): Rates {
  const { card, at } = laid;
  const { balls, bodies, combo } = picture;
  const always = {
    start: 1,
    'round-end': 1,
    nudge: 3,
    'tier-up': Math.min(9, (2 * combo) / COMBO.hitsPerTier),
    'combo-break': combo < UNBROKEN_HITS / 2 ? 3 : 0.2,
  };
  if (card.kind === 'ball' || card.kind === 'item') {
    const pile = table.filter((other) => other.at === at);
    const pace = Math.min(
      1.5,
      pile.reduce((sum, each) => sum + ownPace(each), (1 + picture.pace) / 2),
    );
    const hit = pile.some((each) => each.card.weapon) ? USUAL.blows * (bodies - 1) : 0;
    return { ...always, ...ballRates(table, picture, pace), hit };
  }
  const visits = balls * picture.pace;
  const bump = 1.3 * USUAL.bumps * visits;
  return {
    ...always,
    pace: picture.pace,
    bump,
    death: bump / 3,
    hurt: picture.blows / bodies,
    hit: card.rules?.some((rule) => rule.do.some((step) => step.shoot)) ? 1.7 * USUAL.blows : 0,
    touch: (card.chamber ? USUAL.chamber : USUAL.pads) * visits,
    enter: USUAL.entries * (card.radius ?? 0) * visits,
  };
}

function weigh(
  rule: Rule,
  rates: Rates,
  laid: Linked,
  picture: Picture,
  haul: Haul,
  carriers = 1,
): void {
  const { when, if: conditions = {} } = rule;
  const combo = picture.combo * (when === 'round-end' || when === 'combo-break' ? 2 : 1);
  const numbers: Record<string, number> = {
    ...laid.card.stats,
    level: laid.level,
    speed: USUAL_SPEED * rates.pace,
    balls: picture.bodies,
    bouncing_balls: picture.balls,
    combo,
    tier: Math.min(10, 0.8 + combo / COMBO.hitsPerTier),
    gold: 5,
    time: ROUND_SECONDS / 2,
    round: 5,
    neighbour_count: laid.neighbours,
    cards_before: laid.before,
    family_count: laid.largestFamily,
    grown_by: laid.growth,
  };
  const value = (amount: unknown = 0) => estimate(amount as Amount, numbers, 1);

  let times =
    typeof when === 'string' ? (rates[when] ?? 0) : Math.floor(ROUND_SECONDS / value(when.every));
  times *= value(conditions.chance ?? 1) / value(conditions.nth ?? 1);
  if (conditions.test !== undefined) {
    // A test of how the table is laid has one answer all round. Any other is usually of speed.
    const isSure = /neighbour_count|cards_before/.test(String(conditions.test));
    times *= isSure ? value(conditions.test) : clamp(rates.pace - 0.7, 0.2, 0.8);
  }
  if (conditions.cooldown !== undefined)
    times /= 1 + (times * value(conditions.cooldown)) / ROUND_SECONDS;
  if (conditions.once) times = Math.min(1, times);

  const all = times * carriers * laid.repeats.reduce((sum, { share }) => sum + share, 1);
  for (const step of rule.do) {
    const change = step.change as { stat: string; add?: Amount } | undefined;
    const summon = (step.summon ?? step.split) as { count?: Amount } | undefined;
    if (change)
      numbers[change.stat] = (numbers[change.stat] ?? 0) + (value(change.add) * times) / 2;
    if (summon)
      haul.summons +=
        all * value(summon.count ?? 1) * (when === 'start' ? SUMMON.early : SUMMON.late);
    if (step.shoot) haul.shots += all / 2;
    for (const what of ['chips', 'mult', 'gold'] as const)
      haul[what] += all * value(step[what]) * (laid.keeps?.[what] ?? 1);
    for (const what of ['combo', 'grow'] as const) haul[what] += all * value(step[what]);
    for (let left = step.xmult ? Math.min(all, 100) : 0; left > 0; left--) {
      haul.xmult *= 1 + (value(step.xmult) - 1) * (laid.keeps?.xmult ?? 1) * Math.min(1, left);
    }
  }
}
