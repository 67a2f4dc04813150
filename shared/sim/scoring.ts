import { clamp } from '../math/easing.ts';
import type { Grants, Rule } from '../rules/content.ts';
import { type Earnings, HIGHEST_SCORE, toHundredths } from '../run/score.ts';
import { NOBODY } from '../track/events.ts';
import type { Body } from './body.ts';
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

/** What a round of the card run adds to the world. */
export interface Scoring {
  /** One for each card played. */
  lines: Earnings[];
  /** Every bouncing ball gets these, whenever it arrives. */
  auras: Charm[];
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
export function award(world: World, { card = NOBODY, what, amount, at }: Award): void {
  const line = world.scoring?.lines[card];
  if (!line) return;
  const before = line[what];
  line[what] = ADDITIONS[what](before, amount);
  if (line[what] === before) return;
  const shown = what === 'xmult' ? amount : line[what] - before;
  world.track?.emit({ kind: 'score', id: at.alive ? at.id : at.holder.id, what, amount: shown });
}
