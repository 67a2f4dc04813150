import { effect, type ReadonlySignal } from '@preact/signals';
import type { Projector } from '../show/projector.ts';
import { soundControls } from './controls.ts';
import type { SoundCue } from './cues.ts';
import { Mixer } from './mixer.ts';
import { Music } from './music.ts';
import { Soundtrack } from './soundtrack.ts';

/** A change of volume takes about this long, so that it does not click. */
const FADE_SECONDS = 0.02;

/** Gains: of everything, and of the music against the sounds. */
interface Levels {
  all: ReadonlySignal<number>;
  music: ReadonlySignal<number>;
}

/** The mixer, on the live context and its clock. */
export class Speaker {
  private readonly context: AudioContext;
  private readonly levels: Levels;
  private readonly mixer: Mixer;

  constructor(context: AudioContext, levels: Levels) {
    this.context = context;
    this.levels = levels;
    const { all, music } = levels;
    const master = new GainNode(context, { gain: all.peek() });
    master.connect(context.destination);
    this.mixer = new Mixer(context, { output: master, musicLevel: music.peek() });
    effect(() => void master.gain.setTargetAtTime(all.value, context.currentTime, FADE_SECONDS));
    effect(() => this.mixer.music.setLevel(music.value, context.currentTime));
    soundControls((cue) => this.play(cue));
  }

  /** A suspended context would save its sounds up, and play them all at once when it resumes. */
  private get audible(): boolean {
    return this.context.state === 'running' && !document.hidden && this.levels.all.peek() > 0;
  }

  play(cue: SoundCue): void {
    if (this.audible) this.mixer.play(cue, this.context.currentTime);
  }

  /** Returns the way to stop. */
  follow(projector: Projector): () => void {
    const soundtrack = new Soundtrack();
    const music = new Music();
    const stops = [
      projector.onEvent((event, scene) => soundtrack.hear(event, scene)),
      projector.onFrame((frame) => {
        for (const cue of soundtrack.cuesFor(frame)) this.play(cue);
        const notes = music.notesFor(frame, this.context.currentTime);
        if (!this.audible || this.levels.music.peek() === 0) return;
        for (const note of notes) this.mixer.playNote(note);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }
}
