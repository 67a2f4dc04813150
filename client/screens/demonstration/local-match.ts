import { Match } from '../../../shared/modes/match.ts';
import type { MatchSpec } from '../../../shared/modes/spec.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { TICKS_PER_SECOND } from '../../../shared/track/ticks.ts';
import type { ShowClock } from '../../show/reel.ts';
import { Transport } from '../../show/transport.ts';

/** Absorbs the rounding of seconds, so that a single step is exactly one tick. */
const TICK_SLACK = 1e-6;

/** A match simulated in this page, no further than it has been shown. */
export class LocalMatch implements ShowClock {
  readonly match: Match;
  readonly playhead = new Playhead();
  private readonly transport: Transport;
  private lastRead: number;
  private time = 0;

  constructor(spec: MatchSpec, seed: string, transport = new Transport()) {
    this.match = new Match(spec, seed);
    this.transport = transport;
    this.lastRead = transport.showTime();
  }

  get rate(): number {
    return this.transport.rate;
  }

  /** Plays on unseen for about this long, in real time. */
  hurry(milliseconds: number): void {
    const { match } = this;
    for (
      const until = performance.now() + milliseconds;
      !match.result && performance.now() < until;
    )
      match.step();
    this.time = Math.max(this.time, match.tick / TICKS_PER_SECOND);
  }

  showTime(): number {
    const { match, transport } = this;
    const read = transport.showTime();
    this.time += read - this.lastRead;
    this.lastRead = read;
    while (!match.over && match.tick + TICK_SLACK < this.time * TICKS_PER_SECOND) match.step();
    this.playhead.append(match.track.takeBatch());
    return this.time;
  }
}
