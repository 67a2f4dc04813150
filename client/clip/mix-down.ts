import type { SoundCue } from '../audio/cues.ts';
import { Mixer } from '../audio/mixer.ts';

export const SOUND = { numberOfChannels: 2, sampleRate: 48_000 };

/** A context stops only between blocks of samples, so it is asked to a little early. */
const EARLY_SECONDS = 0.01;

/**
 * Renders cues, which are in order of time. A context works on every sound that is waiting to start,
 * so they are handed over a second at a time: all at once, a royale's take many times longer.
 */
export function mixDown(
  cues: readonly [at: number, SoundCue][],
  seconds: number,
): Promise<AudioBuffer> {
  const length = Math.round(seconds * SOUND.sampleRate);
  const context = new OfflineAudioContext({ ...SOUND, length });
  const mixer = new Mixer(context);
  // Not every browser can stop an offline context.
  const stops = typeof context.suspend === 'function';
  for (const [second, due] of Map.groupBy(cues, ([at]) => (stops ? Math.floor(at) : 0))) {
    const play = () => due.forEach(([at, cue]) => mixer.play(cue, at));
    if (second === 0) play();
    else
      void context
        .suspend(second - EARLY_SECONDS)
        .then(play)
        .finally(() => void context.resume());
  }
  return context.startRendering();
}
