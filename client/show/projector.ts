import { signal } from '@preact/signals';
import type { BallLook } from '../../shared/track/look.ts';
import type { EventListener, Playhead } from '../../shared/track/playhead.ts';
import { Reel, type ReelOptions, type ShowClock, type ShownFrame } from './reel.ts';

export type FrameListener = (frame: ShownFrame) => void;

/** Puts matches on the stage, and tells the rest of the page what is being shown as it is shown. */
export class Projector {
  /** Why there is no picture, in words for the viewer. Frames and events go on without one. */
  readonly trouble = signal<string | undefined>(undefined);

  private readonly frameListeners = new Set<FrameListener>();
  private readonly eventListeners = new Set<EventListener>();
  private reel: Reel | undefined;

  /** Fills `element`, whose size must not depend on its content. Returns the way to unmount. */
  mount(_element: HTMLElement, _options: { transparent?: boolean } = {}): () => void {
    const frame = (): void => {
      request = requestAnimationFrame(frame);
      const shown = this.reel?.turn((event, scene) => {
        for (const listener of this.eventListeners) listener(event, scene);
      });
      if (shown) for (const listener of this.frameListeners) listener(shown);
    };
    let request = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(request);
  }

  play(playhead: Playhead, clock: ShowClock, options?: ReelOptions): void {
    this.reel = new Reel(playhead, clock, options);
  }

  /** Wipes to the next match's fighters, warming up. No frames or events are told meanwhile. */
  idle(_fighters: readonly BallLook[]): void {
    this.reel = undefined;
  }

  /** Returns the way to stop listening. */
  onFrame(listener: FrameListener): () => void {
    this.frameListeners.add(listener);
    return () => this.frameListeners.delete(listener);
  }

  /** Hears events as they are shown, and never those that a cut skips. */
  onEvent(listener: EventListener): () => void {
    this.eventListeners.add(listener);
    return () => this.eventListeners.delete(listener);
  }
}
