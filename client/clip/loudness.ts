// Loudness as ITU-R BS.1770 measures it, for sound at 48 kHz.

const RATE = 48_000;
/** What video sites play everything at. */
const TARGET_LUFS = -14;
/** About −3 dB, since a lossy codec overshoots on square waves. */
const CEILING = 0.7;
/** A stretch that has one faint click in it stays faint. */
const MOST_GAIN = 30;
const ATTACK_SECONDS = 0.002;
const RELEASE_SECONDS = 0.03;
const TRIES = 5;
const CLOSE_ENOUGH_LU = 0.4;

/** The standard's two filters, a shelf and a high pass: b0, b1, b2, a1, a2. */
const SHELF = [
  1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585,
] as const;
const HIGH_PASS = [1, -2, 1, -1.99004745483398, 0.99007225036621] as const;
const STEP = RATE / 10;
const STEPS_A_BLOCK = 4;
const GATES = { absoluteLufs: -70, relativeLu: -10 };

function filter(
  samples: Float32Array,
  [b0, b1, b2, a1, a2]: typeof SHELF | typeof HIGH_PASS,
): void {
  let [first, second] = [0, 0];
  for (let i = 0; i < samples.length; i++) {
    const input = samples[i] as number;
    const output = (samples[i] = b0 * input + first);
    first = b1 * input - a1 * output + second;
    second = b2 * input - a2 * output;
  }
}

const toLufs = (power: number): number => -0.691 + 10 * Math.log10(power);
const meanOf = (powers: number[]): number => powers.reduce((a, b) => a + b, 0) / powers.length || 0;

/** In LUFS. Silence, and anything under 0.4 s, is -Infinity. */
export function loudnessOf(channels: readonly Float32Array[]): number {
  const steps = Array.from({ length: Math.floor((channels[0]?.length ?? 0) / STEP) }, () => 0);
  for (const channel of channels) {
    const weighted = channel.slice();
    filter(weighted, SHELF);
    filter(weighted, HIGH_PASS);
    steps.forEach((power, step) => {
      let sum = 0;
      for (let i = step * STEP; i < (step + 1) * STEP; i++) sum += (weighted[i] as number) ** 2;
      steps[step] = power + sum / STEP;
    });
  }
  const blocks = steps
    .slice(STEPS_A_BLOCK - 1)
    .map((_, i) => meanOf(steps.slice(i, i + STEPS_A_BLOCK)));
  const audible = blocks.filter((power) => toLufs(power) > GATES.absoluteLufs);
  const gate = toLufs(meanOf(audible)) + GATES.relativeLu;
  return toLufs(meanOf(audible.filter((power) => toLufs(power) > gate)));
}

/** Amplifies, but turns down just ahead of each peak that would pass the ceiling. */
function limited(channels: readonly Float32Array[], gain: number): Float32Array[] {
  const length = channels[0]?.length ?? 0;
  const levels = new Float32Array(length).fill(1);
  for (const channel of channels) {
    for (let i = 0; i < length; i++)
      levels[i] = Math.min(levels[i] as number, CEILING / Math.abs(gain * (channel[i] as number)));
  }
  const [attack, release] = [1 + 1 / (ATTACK_SECONDS * RATE), 1 + 1 / (RELEASE_SECONDS * RATE)];
  for (let i = length - 2; i >= 0; i--)
    levels[i] = Math.min(levels[i] as number, (levels[i + 1] as number) * attack);
  for (let i = 1; i < length; i++)
    levels[i] = Math.min(levels[i] as number, (levels[i - 1] as number) * release);
  return channels.map((channel) => {
    const louder = new Float32Array(length);
    for (let i = 0; i < length; i++)
      louder[i] = (channel[i] as number) * gain * (levels[i] as number);
    return louder;
  });
}

/** Brings sound to the target loudness, in place. Limiting takes some back, so it is tried a few times. */
export function normalise(channels: readonly Float32Array[]): void {
  let gain = 1;
  let result = channels;
  for (let tries = 0; tries < TRIES; tries++) {
    const short = TARGET_LUFS - loudnessOf(result);
    if (tries > 0 && Math.abs(short) < CLOSE_ENOUGH_LU) break;
    if (Number.isFinite(short))
      gain = Math.min(MOST_GAIN, gain * 10 ** (((tries > 0 ? 1.5 : 1) * short) / 20));
    result = limited(channels, gain);
  }
  channels.forEach((channel, i) => channel.set(result[i] ?? []));
}
