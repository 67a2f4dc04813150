import { lerp, progress } from '../../shared/math/easing.ts';

/** From the faintest sound that ducks the music to the loudest: what is left of it, and for how long. */
const DUCK = { gain: [0.18, 0.6], level: [0.55, 0.15], holdSeconds: [0.08, 0.35] } as const;
/** Time constants. */
const DOWN_SECONDS = 0.006;
const UP_SECONDS = 0.15;
const VOLUME_SECONDS = 0.02;

/** The way that notes take into the mix: through the music's own volume, and ducked under blows. */
export class MusicBus {
  readonly input: GainNode;
  private readonly ducker: GainNode;
  private held = { level: 1, until: -Infinity };

  constructor(context: BaseAudioContext, output: AudioNode, level: number) {
    this.input = new GainNode(context, { gain: level });
    this.ducker = new GainNode(context);
    this.input.connect(this.ducker).connect(output);
  }

  setLevel(level: number, at: number): void {
    this.input.gain.setTargetAtTime(level, at, VOLUME_SECONDS);
  }

  /** Makes room for a sound whose peak is `gain`. */
  duck(gain: number, at: number): void {
    if (gain < DUCK.gain[0]) return;
    const weight = progress(gain, ...DUCK.gain);
    const level = lerp(...DUCK.level, weight);
    // A light blow must not let the music back up while a heavy one still rings.
    if (at < this.held.until && level > this.held.level) return;
    this.held = { level, until: at + lerp(...DUCK.holdSeconds, weight) };
    this.ducker.gain
      .cancelScheduledValues(at)
      .setTargetAtTime(level, at, DOWN_SECONDS)
      .setTargetAtTime(1, this.held.until, UP_SECONDS);
  }
}
