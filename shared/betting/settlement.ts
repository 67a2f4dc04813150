import type { Award, Payout } from './market.ts';

/** What the arena did to one wallet, in one step. */
export interface Settlement {
  payouts: Payout[];
  prize?: Award;
  /** What the house gave a guest who was nearly broke. */
  topUp?: number;
}

export interface NumberedSettlement extends Settlement {
  /** The wallet's version once this had been done. */
  version: number;
}
