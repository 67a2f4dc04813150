import { Random } from '../../shared/math/random.ts';
import type { Layer, SoundRecipe, Wave } from './recipes.ts';

export const SAMPLE_RATE = 44_100;

/** Even the sharpest attack takes this long, or it would click. */
const SHORTEST_ATTACK_SECONDS = 0.002;
const WOBBLE_HZ = 28;
/** How far a variant's layers stray from the recipe's pitch and length. */
const VARIANT_SPREAD = 0.08;
/** The width of a band of noise, as 1 / Q. */
const NOISE_DAMPING = 0.7;
/** The noise filter is stable only up to here. */
const HIGHEST_NOISE_HZ = 7500;
/** Of a high-pass filter at about 28 Hz. */
const DC_POLE = 0.996;

/** Gives the next sample at a pitch. */
type Oscillator = (hz: number) => number;

const periodic = (shape: (phase: number) => number) => (): Oscillator => {
  let phase = 0;
  return (hz) => shape((phase = (phase + hz / SAMPLE_RATE) % 1));
};

/** White noise through a state-variable band-pass filter, about as loud at any pitch. */
function noise(random: Random): Oscillator {
  let low = 0;
  let band = 0;
  return (hz) => {
    const tuning = 2 * Math.sin((Math.PI * Math.min(hz, HIGHEST_NOISE_HZ)) / SAMPLE_RATE);
    low += tuning * band;
    band += tuning * (random.between(-1, 1) - low - NOISE_DAMPING * band);
    return band / Math.sqrt(tuning);
  };
}

const OSCILLATORS: Record<Wave, (random: Random) => Oscillator> = {
  sine: periodic((phase) => Math.sin(2 * Math.PI * phase)),
  triangle: periodic((phase) => 4 * Math.abs(((phase + 0.75) % 1) - 0.5) - 1),
  square: periodic((phase) => (phase < 0.5 ? 0.7 : -0.7)),
  saw: periodic((phase) => 2 * ((phase + 0.5) % 1) - 1),
  noise,
};

/** A recipe's samples, with a peak of 1. The same recipe and variant always give the same ones. */
export function synthesise(recipe: SoundRecipe, variant = 0): Float32Array<ArrayBuffer> {
  const random = new Random(`variant ${variant}`);
  const layers = recipe.layers.map((layer) => (variant === 0 ? layer : varied(layer, random)));
  const ends = layers.map(({ delay = 0, seconds }) => toSamples(delay) + toSamples(seconds));
  const samples = new Float32Array(Math.max(1, ...ends));
  for (const layer of layers) addLayer(samples, layer, random);
  blockDirectCurrent(samples);
  crush(samples, recipe);
  return samples;
}

const toSamples = (seconds: number): number => Math.round(seconds * SAMPLE_RATE);

function varied(layer: Layer, random: Random): Layer {
  const stray = () => random.between(1 - VARIANT_SPREAD, 1 + VARIANT_SPREAD);
  const { hz, toHz = hz, seconds } = layer;
  const pitch = stray();
  return { ...layer, hz: hz * pitch, toHz: toHz * pitch, seconds: seconds * stray() };
}

function addLayer(samples: Float32Array, layer: Layer, random: Random): void {
  const { wave, hz, toHz = hz, seconds, gain = 1, delay = 0, attack = 0, wobble = 0 } = layer;
  const oscillate = OSCILLATORS[wave](random);
  const start = toSamples(delay);
  const length = toSamples(seconds);
  const swell = Math.min(toSamples(Math.max(attack, SHORTEST_ATTACK_SECONDS)), length * 0.9);
  const slide = (toHz / hz) ** (1 / length);
  for (let i = 0, pitch = hz; i < length; i++, pitch *= slide) {
    const vibrato = 1 + wobble * Math.sin((2 * Math.PI * WOBBLE_HZ * i) / SAMPLE_RATE);
    const envelope = i < swell ? i / swell : ((length - i) / (length - swell)) ** 2;
    samples[start + i] = (samples[start + i] ?? 0) + gain * envelope * oscillate(pitch * vibrato);
  }
}

function blockDirectCurrent(samples: Float32Array): void {
  let input = 0;
  let output = 0;
  samples.forEach((sample, i) => {
    samples[i] = output = sample - input + DC_POLE * output;
    input = sample;
  });
}

/** Brings the peak to 1, rounds to the bit depth and holds each sample `divisor` times. */
function crush(samples: Float32Array, { bits, divisor }: SoundRecipe): void {
  const held = samples.map((_, i) => samples[i - (i % divisor)] ?? 0);
  const peak = held.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0) || 1;
  const levels = 2 ** (bits - 1);
  held.forEach((sample, i) => (samples[i] = Math.round((sample / peak) * levels) / levels));
}
