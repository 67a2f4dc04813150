import { sum } from '../../shared/betting/pool.ts';
import { lerp, progress } from '../../shared/math/easing.ts';
import { readScoreboard } from '../../shared/modes/run/gauges.ts';
import { strengthsIn } from '../../shared/replay/chart.ts';
import { standingsIn } from '../../shared/replay/standings.ts';
import { gaugeIn } from '../../shared/track/gauges.ts';
import { arenaOf, type Scene } from '../../shared/track/scene.ts';
import type { ShownFrame } from '../show/reel.ts';
import { STEPS_PER_BEAT, type Tone, tonesAt } from './tune.ts';

/** At the start of a fight, and at its height. */
const BEATS_PER_MINUTE = [112, 152] as const;
/** Notes are handed over this early, so that a slow frame leaves no gap. */
const LOOKAHEAD_SECONDS = 0.25;
/** A cut over more of the match than this starts the tune again. */
const LEAST_JUMP_SECONDS = 0.5;
/** Parts come and go, and the tempo changes, only on every second beat. */
const STEPS_BETWEEN_CHANGES = 2 * STEPS_PER_BEAT;
/** Even a fight in which nothing lands has reached its height by then. */
const SLOWEST_BUILD_SECONDS = 75;
/** The music is at its height once this share of the way to a verdict has been gone. */
const CLIMAX = 0.8;

export interface Note extends Tone {
  /** Seconds, on the clock that `notesFor` was given. */
  at: number;
}

/** How near the match is to its verdict, from 0 to 1. */
function nearnessOf(scene: Scene, time: number): number {
  if (gaugeIn(scene, 'board') === 'run') return time / (readScoreboard(scene.gauges).seconds || 1);
  const finish = arenaOf(scene)?.look.finish;
  if (finish !== undefined) return (standingsIn(scene)[0]?.y ?? 0) / finish;
  const all = [...scene.entities.values(), ...scene.fallen];
  const sides = gaugeIn(scene, 'sides')?.length ?? Math.max(...all.map(({ side }) => side + 1), 1);
  const shares = strengthsIn(scene, sides).map(({ share }) => share);
  const lost = 1 - (sides === 2 ? Math.min(...shares) : sum(shares) / sides);
  const [wave = 1, waves = 1] = gaugeIn(scene, 'wave') ?? [];
  return (wave - 1 + lost) / waves;
}

/** From 0 to 1. It follows from the moment on show alone, so a late joiner hears the same. */
export function intensityOf(scene: Scene, time: number): number {
  if (scene.overtime) return 1;
  const byTime = progress(time, 0, SLOWEST_BUILD_SECONDS);
  return Math.max(byTime, progress(nearnessOf(scene, time), 0, CLIMAX) || 0);
}

/** Plays the tune along with a match. It keeps its own tempo, whatever the speed of the picture. */
export class Music {
  private step = 0;
  /** Of the match, in the last frame. */
  private time = 0;
  private intensity = 0;
  /** When the next step is due. */
  private due = -Infinity;
  private rolling = false;

  /** The notes to hand over with this frame. `now` is in seconds on any steady clock. */
  notesFor({ scene, time, elapsed, cut }: ShownFrame, now: number): Note[] {
    const wasRolling = this.rolling;
    this.rolling = elapsed > 0 && !scene.outcome;
    // A nudge in a card run cuts to the same moment of another track.
    if (cut && Math.abs(time - this.time) > LEAST_JUMP_SECONDS) this.step = 0;
    this.time = time;
    // One frame on its own is a step through a paused replay.
    if (!this.rolling || !wasRolling) return [];

    const notes: Note[] = [];
    this.due = Math.max(this.due, now);
    for (; this.due < now + LOOKAHEAD_SECONDS; this.step++) {
      if (this.step % STEPS_BETWEEN_CHANGES === 0) this.intensity = intensityOf(scene, time);
      for (const tone of tonesAt(this.step, this.intensity)) notes.push({ ...tone, at: this.due });
      this.due += 60 / lerp(...BEATS_PER_MINUTE, this.intensity) / STEPS_PER_BEAT;
    }
    return notes;
  }
}
