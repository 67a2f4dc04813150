import type { Payout } from './market.ts';

export interface PastBet extends Pick<Payout, 'match' | 'stake' | 'paid' | 'verdict'> {
  number: number;
  /** When it was settled, in milliseconds since 1970. */
  at: number;
  season: number;
  /** What was backed, in words. */
  pick: string;
  /** As it was announced. Null where none was. */
  chance: number | null;
  /** The guest's coins once the match was paid, in hand or staked. */
  coins: number;
  /** A cancelled match has none. */
  hasReplay: boolean;
}

/** `GET api/rooms/ROOM/history`, newest first. For the page after, pass `next` as `?before=`. */
export interface BetHistory {
  bets: PastBet[];
  next: number | null;
}
