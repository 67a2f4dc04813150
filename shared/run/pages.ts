// What the server says about runs over HTTP. docs/card-run.md lists the paths.
import type { Market, Wallet } from '../betting/market.ts';
import type { RunView } from './view.ts';

/** Between a round's track being ready and its first moment, for the page to count in. */
export const COUNT_IN_SECONDS = 1;

/** The betting on a run's next round, as one watcher sees it. */
export interface RunBetting {
  /** None while a round is being played, or once the run is over. */
  market?: Market;
  wallet: Wallet;
  /** The watcher's latest bet on this run to have been settled. */
  settled?: { round: number; outcome: number; stake: number; paid: number };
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

export interface RunSummary {
  id: string;
  day: string | null;
  over: boolean;
  cleared: number;
  /** Of all its rounds together. */
  score: number;
  startedAt: number;
}

export interface Leaderboard {
  day: string;
  /** Best first. `run` is there once the day is over. */
  rows: { player: string; cleared: number; score: number; own: boolean; run?: string }[];
}

export interface RunLobby {
  /** The visitor's own, newest first. */
  runs: RunSummary[];
  today: Leaderboard;
  yesterday: Leaderboard;
}
