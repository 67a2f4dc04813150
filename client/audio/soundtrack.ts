import { lerp } from '../../shared/math/easing.ts';
import type { TrackEvent } from '../../shared/track/events.ts';
import type { Scene } from '../../shared/track/scene.ts';
import { SLOW_RATE } from '../../shared/track/warp.ts';
import type { ShownFrame } from '../show/reel.ts';
import { Cues, type SoundCue } from './cues.ts';
import type { SoundName } from './recipes.ts';

/** What the pitch would fall to if time stood still. */
const SLOWEST_PITCH = 0.5;
/**
 * Past `calmRate` cues a second, averaged over `memorySeconds`, each is quieter by this power of the
 * excess. A royale of 64 then stays within a few decibels of a duel, with room for the music.
 */
const BUSTLE = { calmRate: 30, memorySeconds: 1, power: 0.25 };
/** These keep their full volume, however much else is going on. */
const HEADLINES = new Set<SoundName>(['knockout', 'overtime', 'finish', 'stalemate']);

/** The sound of a match: give it what a reel shows, and it says what to play with each frame. */
export class Soundtrack {
  private cues = new Cues();
  private waiting: SoundCue[] = [];
  private time = 0;
  /** Cues a second. */
  private rate = 0;

  hear(event: TrackEvent, scene: Scene): void {
    const cue = this.cues.of(event, scene, this.time);
    if (cue) this.waiting.push(cue);
  }

  /** The cues for the events heard since the last frame, strongest first. */
  cuesFor({ scene, time, elapsed, timeScale, cut }: ShownFrame): SoundCue[] {
    const due = this.waiting;
    this.waiting = [];
    this.time = time;
    if (cut) {
      this.cues = new Cues();
      return [];
    }
    const { calmRate, memorySeconds, power } = BUSTLE;
    this.rate = this.rate * Math.exp(-elapsed / memorySeconds) + due.length / memorySeconds;
    const hush = Math.min(1, (calmRate / this.rate) ** power);
    // Before the final blow, time slows only for a hit stop, which should not bend the hit's sound.
    // The frame of the blow itself was slow for only a part, which is down to chance.
    const finishing = due.some(({ sound }) => sound === 'finish');
    const pace = finishing ? SLOW_RATE : Math.min(1, timeScale);
    const slowing = scene.outcome ? lerp(SLOWEST_PITCH, 1, pace) : 1;
    return due
      .sort((a, b) => (b.gain ?? 1) - (a.gain ?? 1))
      .map((cue, i) => ({
        ...cue,
        gain: (cue.gain ?? 1) * (HEADLINES.has(cue.sound) ? 1 : hush),
        pitch: (cue.pitch ?? 1) * slowing,
        // The first carries it, so that it reaches only the sounds of earlier frames.
        ...(finishing && i === 0 && { drag: slowing }),
      }));
  }
}
