import { signal } from '@preact/signals';
import { InputError } from '../../shared/input-error.ts';
import type { EventListener, Playhead } from '../../shared/track/playhead.ts';
import type { CameraMode } from '../juice/follower.ts';
import type { RecipeName } from '../juice/recipes.ts';
import type { Stage, StageFrame, StageOptions } from '../stage/stage.ts';
import { Filling } from './filling.ts';
import { ownBadge } from './own-badge.ts';
import { Reel, type ReelOptions, type ShowClock, type ShownFrame } from './reel.ts';
import { reducedMotion, resolution, theme } from './settings.ts';
import { type Contender, WarmUp } from './warm-up.ts';

export type FrameListener = (frame: ShownFrame) => void;

/** Effects take a longer gap between frames as this long. */
const LONGEST_FRAME_SECONDS = 0.25;
const LOAD_FAILED = 'The arena could not be loaded. Check your connection, then reload the page.';

/** Puts matches on the stage, and tells the rest of the page what is being shown as it is shown. */
export class Projector {
  /** Why there is no picture, in words for the viewer. Frames and events go on without one. */
  readonly trouble = signal<string | undefined>(undefined);
  /** There while it is mounted, once the drawing code has arrived. */
  stage: Stage | undefined;

  /** Of the match that was last put on show. */
  playhead: Playhead | undefined;

  /** The side that the viewer bet on, which the stage picks out. */
  pick: number | undefined;
  /** What `switchCamera` would show, while there is a choice. */
  readonly otherCamera = signal<{ mode: CameraMode; ownBall: boolean } | undefined>(undefined);

  /** Leaves the last picture up and draws no more, so that other work has the machine. */
  frozen = false;

  private readonly firstPicture = Promise.withResolvers<void>();
  /** Resolves once a picture is on the screen, or it is known that there will be none. */
  readonly ready = this.firstPicture.promise;

  private readonly frameListeners = new Set<FrameListener>();
  private readonly eventListeners = new Set<EventListener>();
  private showing: Reel | WarmUp = new WarmUp([]);

  /** Fills `element`, whose size must not depend on its content. Returns the way to unmount. */
  mount(element: HTMLElement, options?: StageOptions): () => void {
    let mounted = true;
    let stage: Stage | undefined;
    let filling: Filling | undefined;
    let lastMs: number | undefined;
    let drawn = false;

    const frame = (nowMs: number): void => {
      request = requestAnimationFrame(frame);
      // The first drawing is slow, and is on the screen only when the next frame begins.
      if (drawn) this.firstPicture.resolve();
      drawn = stage !== undefined;
      const next = this.advance(
        Math.min((nowMs - (lastMs ?? nowMs)) / 1000, LONGEST_FRAME_SECONDS),
      );
      lastMs = nowMs;
      if (stage && filling && !this.frozen) this.draw(stage, filling, next);
    };
    let request = requestAnimationFrame(frame);

    void this.createStage(options).then((created) => {
      if (!mounted) return created?.destroy();
      this.stage = stage = created;
      filling = created && new Filling(created, element);
      if (!created) this.firstPicture.resolve();
    });

    return () => {
      mounted = false;
      cancelAnimationFrame(request);
      filling?.remove();
      stage?.destroy();
      if (this.stage === stage) this.stage = undefined;
    };
  }

  play(playhead: Playhead, clock: ShowClock, options?: ReelOptions): void {
    this.playhead = playhead;
    this.showing = new Reel(playhead, clock, options);
    this.stage?.open();
  }

  /** Swaps the track on show for one that began the same, and keeps the clock. */
  goOnWith(playhead: Playhead): void {
    if (!(this.showing instanceof Reel)) return;
    this.playhead = playhead;
    this.showing = this.showing.on(playhead);
  }

  /** Wipes to the next match's fighters, warming up. No frames or events are told meanwhile. */
  idle(fighters: readonly Contender[]): void {
    if (this.showing instanceof Reel) this.stage?.close();
    this.showing = new WarmUp(fighters);
  }

  /** Goes from the usual camera to the other that is on offer, or back. */
  switchCamera(): void {
    const { stage } = this;
    const other = this.otherCamera.peek()?.mode;
    if (stage && other) stage.cameraChoice = other === stage.cameraModes[0] ? undefined : other;
  }

  /** Fires a recipe on the first ball on the stage. */
  rehearse(name: RecipeName): void {
    this.stage?.rehearse(name);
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

  private async createStage(options?: StageOptions): Promise<Stage | undefined> {
    try {
      const { Stage } = await import('../stage/stage.ts');
      const stage = await Stage.create({ ...options, realTime: true });
      this.trouble.value = undefined;
      return stage;
    } catch (error) {
      if (!(error instanceof InputError)) console.error(error);
      this.trouble.value = error instanceof InputError ? error.message : LOAD_FAILED;
      return undefined;
    }
  }

  private draw(stage: Stage, filling: Filling, frame: StageFrame): void {
    stage.dress(theme.peek(), reducedMotion.peek(), resolution.peek());
    stage.ownBadge = ownBadge.peek();
    stage.pick = this.pick;
    filling.around(() => stage.draw(frame));
    const mode = stage.cameraModes.find((each) => each !== stage.cameraMode);
    const offered = this.otherCamera.peek();
    if (mode !== offered?.mode || stage.hasOwnBall !== offered?.ownBall)
      this.otherCamera.value = mode && { mode, ownBall: stage.hasOwnBall };
  }

  private advance(realSeconds: number): StageFrame {
    const { showing, stage } = this;
    if (showing instanceof WarmUp) {
      if (stage && !stage.closing) showing.advance(realSeconds, stage);
      return { scene: showing.scene, elapsed: realSeconds, timeScale: 1, cut: false };
    }
    const shown = showing.turn((event, scene) => {
      stage?.react(event, scene);
      for (const listener of this.eventListeners) listener(event, scene);
    });
    for (const listener of this.frameListeners) listener(shown);
    // A live clock stands still through the countdown, and the sky must not stand still with it.
    return shown.elapsed > 0 ? shown : { ...shown, elapsed: realSeconds * showing.rate };
  }
}
