export interface RunTables {
  /** The cards that runs were dealt from, as they then were. The id is the hash of the text. */
  cardSets: { id: string; content: string };
  /** Days are UTC. All of a day's runs have the rules that it opened with. */
  dailies: { day: string; secret: string; cardSet: string; rules: number };
  runs: {
    id: string;
    guest: string;
    day: string | null;
    secret: string;
    /** The last key of a daily run's own luck. Null in a free run, and under rules 1. */
    luck: string | null;
    commitment: string;
    cardSet: string;
    /** The versions of the run's rules and of the sim when it began. */
    rules: number;
    engine: number;
    stake: number;
    version: number;
    state: string;
    /** What it is ranked by. A daily run's stand still once its day is over. */
    cleared: number;
    score: number;
    /** The board limits the daily runs that share one of these. Null where it is not known. */
    draft: string | null;
    /** A keyed hash of the address that the run was started from. */
    network: string | null;
    startedAt: number;
    endedAt: number | null;
  };
  /** `version` is that of the state in which the choice was made. */
  runMoves: { run: string; version: number; choice: string };
  runRounds: { run: string; round: number; result: string; replay: Uint8Array; playedAt: number };
}
