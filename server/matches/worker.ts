// Plays matches a turn at a time, so that a long one keeps no other waiting.
import { type Input, Match, type MatchResult } from '../../shared/modes/match.ts';
import type { MatchSpec } from '../../shared/modes/spec.ts';
import { chartOf } from '../../shared/replay/chart.ts';
import { dramaOf } from '../../shared/replay/drama.ts';
import type { Highlight } from '../../shared/replay/highlights.ts';
import { replayOf } from '../../shared/replay/record.ts';
import { type Replay, writeReplay } from '../../shared/replay/replay-file.ts';
import { BATCH_SECONDS } from '../../shared/room/protocol.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { toSeconds, toTicks } from '../../shared/track/ticks.ts';

/** A watched match gives way to others after this long. It looks at the time every few ticks. */
const TURN_MS = 20;
const TICKS_BETWEEN_LOOKS = 8;
const BATCH_TICKS = toTicks(BATCH_SECONDS);

export interface MatchPlan extends Pick<Replay, 'id' | 'proof'> {
  spec: MatchSpec;
  seed: string;
}

export interface Turn {
  /** Names the match to the thread that keeps it. */
  key: number;
  /** Needed in the first turn, and in the first after a thread has been lost. */
  plan?: MatchPlan;
  /** With a plan, all that have been made. Otherwise those since the last turn. */
  inputs: Input[];
  /** The tick at which the last batch ended. */
  from: number;
  /** A steered match goes this far, in one batch. Any other has none. */
  until?: number;
}

export interface Batch {
  bytes: Uint8Array;
  /** Where it ends. */
  seconds: number;
  /** Where a newcomer can start in place of this batch and all before it. */
  keyframe?: Uint8Array;
}

export interface PlayedMatch {
  result: MatchResult;
  firstBlood?: number;
  replay: Uint8Array;
  highlights: Highlight[];
  drama: number;
}

/** A slow match may finish no batch in a turn. `played` comes with the last one. */
export interface Progress {
  batches: Batch[];
  played?: PlayedMatch;
}

export type Task = Turn | { forget: number };

const kept = new Map<number, { match: Match; plan: MatchPlan; inputs: Input[] }>();

function playUntil(match: Match, inputs: Input[], tick: number): void {
  while (!match.over && match.tick < tick) {
    for (let due = inputs[0]; due && due[0] <= match.tick; due = inputs[0]) {
      const [, seat, ...values] = due;
      match.input(seat, ...values);
      inputs.shift();
    }
    match.step();
  }
}

function summarise(match: Match, { id, proof }: MatchPlan): PlayedMatch {
  const replay = replayOf(match, { id, playedAt: Date.now(), proof });
  const { highlights, drama } = dramaOf(chartOf(Playhead.unchecked(replay.track)));
  return {
    result: match.result as MatchResult,
    firstBlood: match.world.firstBlood,
    replay: writeReplay(replay),
    highlights,
    drama,
  };
}

function resume({ key, plan, inputs, from }: Turn) {
  if (!plan) {
    kept.get(key)?.inputs.push(...inputs);
    return kept.get(key);
  }
  const started = { match: new Match(plan.spec, plan.seed), plan, inputs: [...inputs] };
  if (from > 0) {
    playUntil(started.match, started.inputs, from);
    started.match.track.skipBatch();
  }
  return started;
}

/** Gives nothing if it has no plan for the match. */
export default function takeTurn(task: Task): Progress | undefined {
  if ('forget' in task) return void kept.delete(task.forget);
  const playing = resume(task);
  // It is put back only if this turn neither ends it nor throws.
  kept.delete(task.key);
  if (!playing) return undefined;

  const { match, plan, inputs } = playing;
  const batches: Batch[] = [];
  const steered = task.until !== undefined;
  const deadline = performance.now() + TURN_MS;
  do {
    // The first batch has one tick, so that the fighters stand in place during the lock.
    const mark = match.tick === 0 ? 1 : (Math.floor(match.tick / BATCH_TICKS) + 1) * BATCH_TICKS;
    playUntil(match, inputs, task.until ?? Math.min(mark, match.tick + TICKS_BETWEEN_LOOKS));
    if (!steered && !match.over && match.tick < mark) continue;
    const bytes = match.track.takeBatch();
    const keyframe = mark > 1 && match.tick >= mark ? match.track.keyframe() : undefined;
    batches.push({ bytes, seconds: toSeconds(match.tick), keyframe });
  } while (!steered && !match.over && performance.now() < deadline);

  if (match.over) return { batches, played: summarise(match, plan) };
  kept.set(task.key, playing);
  return { batches };
}
