import type { SoundCue } from '../audio/cues.ts';
import { Mixer } from '../audio/mixer.ts';
import type { Note } from '../audio/music.ts';
import { normalise } from './loudness.ts';

export const SOUND = { numberOfChannels: 2, sampleRate: 48_000 };

/** Louder than on the page, where it plays under people talking. */
const MUSIC_LEVEL = 1.3;
/** A context stops only between blocks of samples, so it is asked to a little early. */
const EARLY_SECONDS = 0.01;

/** What one frame adds to the sound. */
export interface FrameSound {
  at: number;
  cues: SoundCue[];
  notes: Note[];
}

/**
 * Renders frames' sounds, which are in order of time. A context works on every sound that is waiting to
 * start, so they are handed over a second at a time: all at once, a royale's take many times longer.
 */
export async function mixDown(
  frames: readonly FrameSound[],
  seconds: number,
): Promise<AudioBuffer> {
  const length = Math.round(seconds * SOUND.sampleRate);
  const context = new OfflineAudioContext({ ...SOUND, length });
  const mixer = new Mixer(context, { musicLevel: MUSIC_LEVEL });
  function play({ at, cues, notes }: FrameSound): void {
    for (const cue of cues) mixer.play(cue, at);
    for (const note of notes) mixer.playNote(note);
  }
  // Not every browser can stop an offline context.
  const stops = typeof context.suspend === 'function';
  for (const [second, due] of Map.groupBy(frames, ({ at }) => (stops ? Math.floor(at) : 0))) {
    if (second === 0) due.forEach(play);
    else
      void context
        .suspend(second - EARLY_SECONDS)
        .then(() => due.forEach(play))
        .finally(() => void context.resume());
  }
  const sound = await context.startRendering();
  normalise([sound.getChannelData(0), sound.getChannelData(1)]);
  return sound;
}
