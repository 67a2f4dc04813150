// All that a page needs of sound. The rest of this folder is fetched at the first gesture.
import { computed, effect, signal } from '@preact/signals';
import type { Projector } from '../show/projector.ts';
import { remembered } from '../show/remembered.ts';
import type { SoundName } from './recipes.ts';
import type { Speaker } from './speaker.ts';

const isShare = (value: unknown) => typeof value === 'number' && value >= 0 && value <= 1;

/** These two are from 0 to 1. The first is of everything, music included. */
export const volume = remembered('volume', 0.8, isShare);
export const musicVolume = remembered('music-volume', 0.6, isShare);
export const muted = remembered('muted', false, (value) => typeof value === 'boolean');

/** Squared, because the ear hears ratios. */
const level = computed(() => (muted.value ? 0 : volume.value ** 2));
/** A stream's overlay has nothing to press, so its address can turn the music off. */
const musicWanted = new URLSearchParams(location.search).get('music') !== 'off';
const musicLevel = computed(() => (musicWanted ? musicVolume.value ** 2 : 0));
const speaker = signal<Speaker | undefined>(undefined);

let context: AudioContext | undefined;

/** Without a gesture this is heard only where that is allowed, as in a streaming program. */
export function wakeSound(): void {
  if (context) return void context.resume();
  const opened = (context = new AudioContext());
  // An iPhone's ringer switch silences `ambient` sound, and `playback` pauses other apps' music.
  const { audioSession } = navigator;
  if (audioSession)
    effect(() => void (audioSession.type = level.value > 0 ? 'playback' : 'ambient'));
  void import('./speaker.ts').then(
    ({ Speaker }) => (speaker.value = new Speaker(opened, { all: level, music: musicLevel })),
    // The server has been upgraded since the page was loaded. It stays silent until a reload.
    () => {},
  );
}

/** Browsers allow sound only from a gesture on, and a phone may take it back until the next. */
export function startSoundAtFirstGesture(): void {
  for (const gesture of ['mousedown', 'touchend', 'keydown']) {
    addEventListener(gesture, wakeSound, { capture: true });
  }
}

/** For moments of the interface. Hovering, pressing, sliding and typing sound by themselves. */
export function playSound(sound: SoundName, pitch = 1): void {
  speaker.peek()?.play({ sound, pitch });
}

/** Sounds whatever the projector shows. Returns the way to stop. */
export const playSoundOf = (projector: Projector): (() => void) =>
  effect(() => speaker.value?.follow(projector));
