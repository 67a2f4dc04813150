import { clamp } from '../../shared/math/easing.ts';
import type { EventListener, Playhead } from '../../shared/track/playhead.ts';
import type { Scene } from '../../shared/track/scene.ts';
import { trackTimeAt } from '../../shared/track/warp.ts';

export interface ShowClock {
  /** Seconds since the match began, before hit stop and slow motion. Negative in a countdown. */
  showTime(): number;
  /** Changes whenever the time is set rather than run. */
  readonly seeks?: number;
  /** Seconds of show per real second, if not 1. It is 0 while paused. */
  readonly rate?: number;
}

/** One picture of a match. */
export interface ShownFrame {
  scene: Scene;
  /** The moment of the track in the picture. */
  time: number;
  showTime: number;
  /** Seconds of show since the last frame: 0 while paused, and at a cut. */
  elapsed: number;
  /** 0 in a hit stop, a third in slow motion, otherwise about 1. */
  timeScale: number;
  /** It does not follow from the last frame, and the events between them went untold. */
  cut: boolean;
}

export interface ReelOptions {
  /** Somebody steers this match, so there is no hit stop or slow motion. */
  steered?: boolean;
}

/** Further behind than this, as after a hidden tab or an outage, it cuts to the present. */
const STALE_SECONDS = 1;
/** The fastest that it plays to make up for track that came late. */
const CATCH_UP_RATE = 1.6;

/** A playhead kept in step with a clock. */
export class Reel {
  private readonly playhead: Playhead;
  private readonly clock: ShowClock;
  private readonly steered: boolean;
  private last: { showTime: number; seeks: number | undefined } | undefined;

  constructor(playhead: Playhead, clock: ShowClock, { steered = false }: ReelOptions = {}) {
    this.playhead = playhead;
    this.clock = clock;
    this.steered = steered;
  }

  get rate(): number {
    return this.clock.rate ?? 1;
  }

  on(playhead: Playhead): Reel {
    return new Reel(playhead, this.clock, { steered: this.steered });
  }

  /** Moves to the clock's present, telling the events on the way unless they are stale. */
  turn(listener: EventListener): ShownFrame {
    const { playhead, clock, last } = this;
    const showTime = clock.showTime();
    const wanted = this.steered ? showTime : trackTimeAt(playhead.frames, showTime);
    const target = clamp(wanted, playhead.start, playhead.end);
    const from = playhead.time;
    const passed = Math.max(0, showTime - (last?.showTime ?? showTime));
    const stale = STALE_SECONDS * Math.max(1, this.rate);
    const cut =
      !last || last.seeks !== clock.seeks || Math.max(passed, Math.abs(target - from)) > stale;
    this.last = { showTime, seeks: clock.seeks };

    if (cut) playhead.seek(target);
    else
      playhead.advance(
        this.steered ? target : Math.min(target, from + passed * CATCH_UP_RATE),
        listener,
      );

    const { scene, time } = playhead;
    const elapsed = cut ? 0 : passed;
    const rolling = elapsed > 0 && wanted === target;
    const timeScale = rolling ? (time - from) / elapsed : 1;
    return { scene, time, showTime, elapsed, timeScale, cut };
  }
}
