import { signal } from '@preact/signals';
import type { ShowClock } from './reel.ts';

/** After a longer gap between frames, as in a hidden tab, the show goes on from where it was. */
const LONGEST_GAP_SECONDS = 0.25;

interface TransportOptions {
  nowSeconds?: () => number;
  /** It keeps up with a clock elsewhere, and so runs on while nobody looks. */
  runsUnseen?: boolean;
}

/**
 * A clock with pause, seek and speed, for replays and the lab. It counts show time, which
 * `showTimeAt` gives for any moment of a track, and runs on past the end so that effects finish.
 */
export class Transport implements ShowClock {
  /** Read these, and change them through the methods. */
  readonly playing = signal(true);
  readonly speed = signal(1);
  seeks = 0;

  private readonly now: () => number;
  private readonly longestGap: number;
  private time = 0;
  private readAt: number;
  private held = false;

  constructor({ nowSeconds = () => performance.now() / 1000, runsUnseen }: TransportOptions = {}) {
    this.longestGap = runsUnseen ? Infinity : LONGEST_GAP_SECONDS;
    this.now = nowSeconds;
    this.readAt = nowSeconds();
  }

  get rate(): number {
    return this.playing.peek() && !this.held ? this.speed.peek() : 0;
  }

  showTime(): number {
    const now = this.now();
    this.time += Math.min(now - this.readAt, this.longestGap) * this.rate;
    this.readAt = now;
    return this.time;
  }

  /** Stands still until then, whatever else it is told. */
  async holdUntil(ready: Promise<unknown>): Promise<void> {
    this.showTime();
    this.held = true;
    await ready;
    this.showTime();
    this.held = false;
  }

  play(): void {
    this.showTime();
    this.playing.value = true;
  }

  pause(): void {
    this.showTime();
    this.playing.value = false;
  }

  setSpeed(speed: number): void {
    this.showTime();
    this.speed.value = speed;
  }

  /** Jumps in silence. */
  seek(showTime: number): void {
    this.showTime();
    this.time = showTime;
    this.seeks++;
  }

  /** Pauses and moves a little. A step forward shows its events. */
  step(seconds: number): void {
    this.pause();
    if (seconds < 0) this.seek(Math.max(0, this.time + seconds));
    else this.time += seconds;
  }
}
