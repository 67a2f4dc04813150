import {
  aimAt,
  PADDLE_TRAVEL,
  paddleAfter,
  ABSENT_AFTER_SECONDS,
} from '../../shared/modes/rally/court.ts';

/** The server hears each aim a little late, and has to give the seat to the bot first. */
const LATE_SECONDS = 0.5;

/**
 * A player's own paddle, moved at once by the rule that the server will apply. Both chase the same
 * aim at the same speed and so come to rest together: there is nothing to reconcile.
 */
export class PredictedPaddle {
  private readonly send: (aim: number) => void;
  private y = 0;
  /** None for as long as the bot has the seat. */
  private aim: number | undefined;
  private secondsOnAim = 0;
  private lastFrame: number | undefined;

  constructor(send: (aim: number) => void) {
    this.send = send;
  }

  get steering(): boolean {
    return this.aim !== undefined;
  }

  goTo(y: number): void {
    if (aimAt(y) === this.aim) return;
    this.aim = aimAt(y);
    this.secondsOnAim = 0;
    this.send(this.aim);
  }

  /** Up, down, or 0 to stop where it is. */
  push(way: -1 | 0 | 1): void {
    this.goTo(way === 0 ? this.y : way * PADDLE_TRAVEL);
  }

  /** Where to draw it at `now`, in seconds, given where the track has it. */
  frame(onTrack: number, now: number): number {
    const seconds = now - (this.lastFrame ?? now);
    this.lastFrame = now;
    this.secondsOnAim += seconds;
    if (this.secondsOnAim > ABSENT_AFTER_SECONDS + LATE_SECONDS) this.aim = undefined;
    const { aim } = this;
    this.y = aim === undefined ? onTrack : paddleAfter(this.y, aim, seconds);
    return this.y;
  }
}
