// What keeps any match's track small enough to store, to send and to open. It is counted in the
// numbers of its records, of which each takes about a byte and a half.
import type { EventKind } from './events.ts';

/** A royale of 64 writes about a fifth of this rate. */
const RATE = { perTick: 160, atOnce: 200_000 };
/** Thinning keeps a fight of two minutes below this, so only a longer match can be stopped by it. */
const MOST_NUMBERS = 8_000_000;
/** What an event costs besides its fields. */
export const EVENT_COST = 3;
/** In a thinned track, a ball or anything else is put right only once in this many ticks. */
export const THINNED_TICKS = { ball: 12, other: 24 };

/** They change nothing that lasts, so a thinned track leaves them out. */
export const PASSING_EVENTS: ReadonlySet<EventKind> = new Set([
  'wall',
  'bump',
  'parry',
  'hop',
  'windup',
  'block',
  'area',
  'beam',
  'bolt',
  'score',
  'passage',
  'spurt',
  'land',
  'miss',
] as const);

export class TrackBudget {
  /** The track has been writing faster than its rate, and leaves out what it can. */
  thinned = false;
  private spare = RATE.atOnce;
  private total = 0;

  get exhausted(): boolean {
    return this.total > MOST_NUMBERS;
  }

  spend(numbers: number): void {
    this.spare -= numbers;
    this.total += numbers;
  }

  /** A debt is not carried far, so that a fight which calms down is soon whole again. */
  endTick(): void {
    this.spare = Math.max(-RATE.perTick, Math.min(RATE.atOnce, this.spare + RATE.perTick));
    this.thinned = this.spare < 0;
  }
}
