import { effect, type ReadonlySignal } from '@preact/signals';
import type { Projector } from '../show/projector.ts';
import { soundControls } from './controls.ts';
import type { SoundCue } from './cues.ts';
import { Mixer } from './mixer.ts';
import { Soundtrack } from './soundtrack.ts';

/** A change of volume takes about this long, so that it does not click. */
const FADE_SECONDS = 0.02;

/** The mixer, on the live context and its clock. */
export class Speaker {
  private readonly context: AudioContext;
  private readonly level: ReadonlySignal<number>;
  private readonly mixer: Mixer;

  constructor(context: AudioContext, level: ReadonlySignal<number>) {
    this.context = context;
    this.level = level;
    const master = new GainNode(context, { gain: level.peek() });
    master.connect(context.destination);
    effect(() => void master.gain.setTargetAtTime(level.value, context.currentTime, FADE_SECONDS));
    this.mixer = new Mixer(context, master);
    soundControls((cue) => this.play(cue));
  }

  play(cue: SoundCue): void {
    // A suspended context would save its sounds up, and play them all at once when it resumes.
    const audible = this.context.state === 'running' && !document.hidden && this.level.peek() > 0;
    if (audible) this.mixer.play(cue, this.context.currentTime);
  }

  /** Returns the way to stop. */
  follow(projector: Projector): () => void {
    const soundtrack = new Soundtrack();
    const stops = [
      projector.onEvent((event, scene) => soundtrack.hear(event, scene)),
      projector.onFrame((frame) => soundtrack.cuesFor(frame).forEach((cue) => this.play(cue))),
    ];
    return () => stops.forEach((stop) => stop());
  }
}
