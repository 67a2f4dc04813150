import { Random } from '../../shared/math/random.ts';
import type { SoundCue } from './cues.ts';
import { INSTRUMENTS } from './instruments.ts';
import { MusicBus } from './music-bus.ts';
import type { Note } from './music.ts';
import { type SoundRecipe, SOUNDS } from './recipes.ts';
import { SAMPLE_RATE, synthesise } from './synth.ts';
import { type Voice, Voices } from './voices.ts';

const PITCH_SPREAD = 0.05;
/** The limiter passes all below its knee untouched, and bends up to HEADROOM to fit under 1. */
const LIMITER = { knee: 0.7, ceiling: 0.98, headroom: 4, points: 2049 };

interface MixerOptions {
  output?: AudioNode;
  /** The music's gain against the sounds. */
  musicLevel?: number;
}

/**
 * Plays cues and notes on any audio context, live or offline. It reads no clock: each call says when, in the
 * context's seconds, so the same calls always give the same sound.
 */
export class Mixer {
  readonly music: MusicBus;
  private readonly context: BaseAudioContext;
  private readonly bus: AudioNode;
  private readonly random = new Random('mixer');
  private readonly voices = new Voices();
  private readonly sources = new WeakMap<Voice, AudioBufferSourceNode>();
  private readonly takes = new WeakMap<SoundRecipe, AudioBuffer[]>();

  constructor(
    context: BaseAudioContext,
    { output = context.destination, musicLevel = 1 }: MixerOptions = {},
  ) {
    this.context = context;
    this.bus = new GainNode(context, { gain: 1 / LIMITER.headroom });
    this.bus.connect(new WaveShaperNode(context, { curve: limiterCurve() })).connect(output);
    this.music = new MusicBus(context, this.bus, musicLevel);
  }

  play({ sound, gain = 1, pitch = 1, pan = 0, drag }: SoundCue, at: number): void {
    if (drag) this.slowDown(drag, at);
    const { context, random } = this;
    const recipe = SOUNDS[sound];
    const buffer = this.take(recipe, random.below(recipe.variants));
    // A sound with one variant is a tune or a signal, and keeps its pitch.
    const spread = recipe.variants > 1 ? PITCH_SPREAD : 0;
    const playbackRate = pitch * random.between(1 - spread, 1 + spread);
    const end = at + buffer.duration / playbackRate;
    const admitted = this.voices.admit(sound, { gain: gain * recipe.volume, start: at, end });
    if (!admitted) return;

    const { voice, replaces } = admitted;
    if (replaces) this.sources.get(replaces)?.stop(at);
    this.music.duck(voice.gain, at);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    source
      .connect(new GainNode(context, { gain: voice.gain }))
      .connect(new StereoPannerNode(context, { pan }))
      .connect(this.bus);
    source.start(at);
    this.sources.set(voice, source);
  }

  /** Notes take no voice: the tune never asks for more than a few at once. */
  playNote({ instrument, semitones, at }: Note): void {
    const { context } = this;
    const recipe = INSTRUMENTS[instrument];
    const playbackRate = 2 ** (semitones / 12);
    const source = new AudioBufferSourceNode(context, {
      buffer: this.take(recipe, 0),
      playbackRate,
    });
    source.connect(new GainNode(context, { gain: recipe.volume })).connect(this.music.input);
    source.start(at);
  }

  private slowDown(factor: number, at: number): void {
    for (const voice of this.voices.ringingAt(at)) {
      const rate = this.sources.get(voice)?.playbackRate;
      rate?.setValueAtTime(rate.value * factor, at);
      voice.end = at + (voice.end - at) / factor;
    }
  }

  /** Each variant is rendered when it is first wanted. */
  private take(recipe: SoundRecipe, variant: number): AudioBuffer {
    const takes = this.takes.get(recipe) ?? [];
    this.takes.set(recipe, takes);
    return (takes[variant] ??= bufferOf(synthesise(recipe, variant)));
  }
}

function bufferOf(samples: Float32Array<ArrayBuffer>): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

function limiterCurve(): Float32Array {
  const { knee, ceiling, headroom, points } = LIMITER;
  return Float32Array.from({ length: points }, (_, i) => {
    const level = headroom * ((2 * i) / (points - 1) - 1);
    const over = Math.abs(level) - knee;
    if (over <= 0) return level;
    return Math.sign(level) * (knee + (ceiling - knee) * Math.tanh(over / (ceiling - knee)));
  });
}
