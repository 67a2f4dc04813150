import type { Side } from '../../content/side.ts';
import { HIGHEST_SCORE } from '../../engine/score.ts';

export const ROUND_SECONDS = 20;
export const ROUNDS_TO_WIN = 8;
export const ROUNDS_BETWEEN_TWISTS = 3;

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
  twist?: { name: string; emoji: string; text: string };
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

const readable = (target: number): number => Number(target.toPrecision(2));
const inRound = (list: number[], round: number): number => list[round - 1] ?? list.at(-1) ?? 0;

/** It stops just past the highest score there is, so that even the best endless run ends. */
export function targetOf(round: number): number {
  let target = inRound(TARGETS, round);
  for (let at = TARGETS.length; at < round && target <= HIGHEST_SCORE; at++) {
    target = readable(target * ENDLESS_GROWTH);
  }
  return target;
}

/** `twists` is the order in which this run meets them. */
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
  const twist = twists[(round / ROUNDS_BETWEEN_TWISTS - 1) % twists.length];
  if (!twist) return terms;
  const { name, emoji, text } = twist;
  return { ...terms, ...twist.change(terms), twist: { name, emoji, text } };
}
