// What the server says about runs over HTTP. docs/card-run.md lists the paths.
import type { PastBet } from '../../betting/history.ts';
import type { Market, Wallet } from '../../betting/market.ts';
import type { Bests } from './setup.ts';
import type { RunView } from './view.ts';

/** Between a round's track being ready and its first moment, for the page to count in. */
export const COUNT_IN_SECONDS = 1;
/** How far behind the server's clock a page may be. A nudge or a cash-out is never dated earlier than that. */
export const GRACE_SECONDS = 3;

export const roundId = (run: string, round: number): string => `${run}-${round}`;
export const runOfRound = (id: string): string => id.slice(0, id.lastIndexOf('-'));
export const roundMarketId = (run: string, round: number): string =>
  `${roundId(run, round)}.winner`;

/**
 * Bets on a round open as the one before it starts, and are refunded if the run ends first. So a
 * watcher can bet while watching, however fast the player goes through the shop.
 */
export const roundTakingBets = ({ phase, terms }: Pick<RunView, 'phase' | 'terms'>): number =>
  terms.round + (phase === 'play' || phase === 'payout' ? 1 : 0);

/** The betting on a run's next round, as one watcher sees it. */
export interface RunBetting {
  /** None once the run is over. */
  market?: Market;
  wallet: Wallet;
  /** The watcher's latest bets on this run to have been settled. */
  settled?: Pick<PastBet, 'match' | 'pick' | 'stake' | 'paid' | 'verdict'>[];
}

export interface RunPage {
  id: string;
  player: string;
  own: boolean;
  /** Such as 2030-01-31, for a daily run. */
  day: string | null;
  /** Binds the server to the run's secret and cards from the first move. */
  commitment: string;
  /** Its replays and its secret can be fetched. */
  revealed: boolean;
  view: RunView;
  /** While a round is being played, the time on show. */
  showSeconds?: number;
  /** None for a daily run. */
  betting?: RunBetting;
}

/** What a watcher is pushed. It has a `view` the first time, and whenever that has changed. */
export type RunEvent = Omit<RunPage, 'view'> & Partial<Pick<RunPage, 'view'>>;

export interface RunSummary {
  id: string;
  day: string | null;
  over: boolean;
  cleared: number;
  /** Of all its rounds together. */
  score: number;
  startedAt: number;
}

/** The most places on a day's board: in all, for runs with the same draft, and for one network. */
export const BOARD_PLACES = { all: 50, draft: 3, network: 20 };

export interface Leaderboard {
  day: string;
  /** Best first. `run` is there once the day is over. */
  rows: { player: string; cleared: number; score: number; own: boolean; run?: string }[];
}

export interface RunLobby {
  /** The visitor's own, newest first. */
  runs: RunSummary[];
  bests: Bests;
  today: Leaderboard;
  yesterday: Leaderboard;
}
