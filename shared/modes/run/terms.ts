import type { Side } from '../../content/side.ts';
import { HIGHEST_SCORE } from '../../engine/score.ts';
import type { BossName } from './bosses.ts';

export const ROUND_SECONDS = 20;
export const ROUNDS_TO_WIN = 8;
const ROUNDS_BETWEEN_TWISTS = 3;

/** A round's two outcomes, as the sides of its match. */
export const CLEARED = 0;
export const FELL_SHORT = 1;
export const OUTCOME_SIDES: Side[] = [
  { name: 'Clears it', emoji: '🎉' },
  { name: 'Falls short', emoji: '💀' },
].map(({ name, emoji }) => ({
  name,
  fighters: [{ name, emoji, look: { kind: 'ball', role: 'plain', radius: 10, emoji } }],
}));

export const clearedIn = (rounds: readonly { score: number; target: number }[]): number =>
  rounds.filter(({ score, target }) => score >= target).length;

// Round by round. Past the end of its list, mana and the hand stay as they are.
const TARGETS = [100, 600, 2000, 9000, 22_000, 36_000, 85_000, 170_000];
const MANA = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const HAND = [5, 6, 6, 7, 7, 8, 8, 8, 9];
/** What each endless round multiplies the target by. */
const ENDLESS_GROWTH = 2.5;

/** All that is set for one round before a card is drawn. */
export interface Terms {
  round: number;
  target: number;
  seconds: number;
  mana: number;
  hand: number;
  swaps: number;
  /** Multiply the usual. */
  gravity: number;
  pace: number;
  /** Gold on top of the usual pay. */
  bounty: number;
  /** A twist or a boss, as the player is told of it. */
  twist?: { name: string; emoji: string; text: string };
  // A run that began with no setup has none of the rest.
  boss?: BossName;
  nudges?: number;
  /** It pays for each time that the score doubles past the target. */
  overkill?: true;
  noInterest?: true;
}

type Twist = NonNullable<Terms['twist']> & { change(terms: Terms): Partial<Terms> };

export const TWISTS: readonly Twist[] = [
  {
    name: 'Short fuse',
    emoji: '⏱️',
    text: 'The round lasts 16 s.',
    change: () => ({ seconds: 16 }),
  },
  {
    name: 'Treacle',
    emoji: '🍯',
    text: 'Every ball flies 20% slower.',
    change: () => ({ pace: 0.8 }),
  },
  {
    name: 'Lead boots',
    emoji: '🥾',
    text: 'Triple gravity, and a 20% higher target.',
    change: ({ target }) => ({ gravity: 3, target: readable(target * 1.2) }),
  },
  {
    name: 'Drought',
    emoji: '🏜️',
    text: '2 mana less.',
    change: ({ mana }) => ({ mana: mana - 2 }),
  },
  {
    name: 'Cold hands',
    emoji: '🧤',
    text: 'No swap this round.',
    change: () => ({ swaps: 0 }),
  },
  {
    name: 'High stakes',
    emoji: '🎰',
    text: 'A 50% higher target, for $8 more.',
    change: ({ target }) => ({ target: readable(target * 1.5), bounty: 8 }),
  },
];

export const readable = (target: number): number => Number(target.toPrecision(2));
const inRound = (list: number[], round: number): number => list[round - 1] ?? list.at(-1) ?? 0;

/** It stops just past the highest score there is, so that even the best endless run ends. */
export function targetOf(round: number, targets = TARGETS): number {
  let target = inRound(targets, round);
  for (let at = targets.length; at < round && target <= HIGHEST_SCORE; at++) {
    target = readable(target * ENDLESS_GROWTH);
  }
  return target;
}

/** The terms of a run that has no setup. `twists` is the order in which it meets them. */
export function termsOf(round: number, twists: readonly Twist[]): Terms {
  const terms = {
    round,
    target: targetOf(round),
    seconds: ROUND_SECONDS,
    mana: inRound(MANA, round),
    hand: inRound(HAND, round),
    swaps: 1,
    gravity: 1,
    pace: 1,
    bounty: 0,
  };
  return withTwist(terms, twists[(round / ROUNDS_BETWEEN_TWISTS - 1) % twists.length]);
}

export function withTwist(terms: Terms, twist: Twist | undefined): Terms {
  if (!twist) return terms;
  const { name, emoji, text } = twist;
  return { ...terms, ...twist.change(terms), twist: { name, emoji, text } };
}

/** The third, the sixth, the last, and each third round of an endless run. */
export const isBossRound = (round: number): boolean =>
  round === ROUNDS_TO_WIN || (round % ROUNDS_BETWEEN_TWISTS === 0 && round !== ROUNDS_TO_WIN + 1);
