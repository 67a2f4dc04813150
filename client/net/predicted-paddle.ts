import { aimAt, PADDLE_TRAVEL, paddleAfter } from '../../shared/modes/rally/court.ts';

/**
 * A player's own paddle, moved at once by the rule that the server will apply. Both chase the same
 * aim at the same speed and so come to rest together: there is nothing to reconcile.
 */
export class PredictedPaddle {
  private readonly send: (aim: number) => void;
  private y = 0;
  /** None for as long as the bot has the seat. */
  private aim: number | undefined;
  private lastFrame: number | undefined;

  constructor(send: (aim: number) => void) {
    this.send = send;
  }

  get steering(): boolean {
    return this.aim !== undefined;
  }

  goTo(y: number): void {
    if (aimAt(y) !== this.aim) this.send(aimAt(y));
    this.aim = aimAt(y);
  }

  /** Up, down, or 0 to stop where it is. */
  push(way: -1 | 0 | 1): void {
    this.goTo(way === 0 ? this.y : way * PADDLE_TRAVEL);
  }

  /** Where to draw it at `now`, in seconds, given where the track has it. */
  frame(onTrack: number, now: number): number {
    const { aim } = this;
    const seconds = now - (this.lastFrame ?? now);
    this.lastFrame = now;
    this.y = aim === undefined ? onTrack : paddleAfter(this.y, aim, seconds);
    return this.y;
  }
}
