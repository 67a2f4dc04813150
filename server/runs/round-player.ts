import { setImmediate } from 'node:timers/promises';
import { Match, type MatchResult } from '../../shared/modes/match.ts';
import { cashOutAt, roundSeed, roundSpec } from '../../shared/modes/run/round-spec.ts';
import type { RunState, Shoe } from '../../shared/modes/run/state.ts';
import { replayOf } from '../../shared/replay/record.ts';
import { writeReplay } from '../../shared/replay/replay-file.ts';
import type { PlayedRound } from '../store/runs.ts';

const TICKS_BETWEEN_BREATHS = 120;

/** Plays rounds one at a time and in slices, so that the rooms on this thread never wait for one. */
export class RoundPlayer {
  private queue: Promise<unknown> = Promise.resolve();

  play(id: string, state: RunState, shoe: Shoe, cashOutTick?: number): Promise<PlayedRound> {
    const played = this.queue.then(async () => {
      const match = new Match(roundSpec(state, shoe), roundSeed(state, shoe));
      while (!match.over) {
        for (const [tick, seat, value] of cashOutAt(cashOutTick)) {
          if (tick === match.tick) match.input(seat, value);
        }
        match.step();
        if (match.tick % TICKS_BETWEEN_BREATHS === 0) await setImmediate();
      }
      const replay = writeReplay(replayOf(match, { id, playedAt: Date.now() }));
      return { result: match.result as MatchResult, replay };
    });
    this.queue = played.catch(() => {});
    return played;
  }
}
