import type { TrackNotice } from '../../shared/protocol.ts';
import { Playhead } from '../../shared/track/playhead.ts';

/** The fight on show. Batches are fed to its playhead here; the stage advances it. */
export class LiveFight {
  readonly playhead: Playhead;
  private readonly leadSeconds: number;
  /** When the fight starts or started, in seconds of `performance.now()`. */
  private start: number;

  constructor({ seconds, leadSeconds, keyframe }: TrackNotice) {
    this.playhead = new Playhead(keyframe);
    this.leadSeconds = leadSeconds;
    this.start = performance.now() / 1000 - seconds;
  }

  /** The seconds of the fight that every viewer should be seeing now: 0 until it starts. */
  showTime(): number {
    return Math.max(0, performance.now() / 1000 - this.start);
  }

  append(batch: Uint8Array): void {
    this.playhead.append(batch);
    // A notice that was slow to arrive set the clock late. Each batch says how late it can be.
    const reached = this.playhead.end - this.leadSeconds;
    if (reached > 0) this.start = Math.min(this.start, performance.now() / 1000 - reached);
  }
}
