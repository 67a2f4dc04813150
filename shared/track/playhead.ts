import { InputError } from '../input-error.ts';
import { clamp } from '../math/easing.ts';
import type { TrackEvent } from './events.ts';
import { type Frame, framesOf } from './frames.ts';
import { readKeyframe, writeKeyframe } from './keyframe.ts';
import { isCrowded, isSound, LONGEST_TRACK_SECONDS, MOST_BOOKMARK_BYTES } from './limits.ts';
import { readLiveBatch } from './live/live-batch.ts';
import { readRecords, type Records } from './records.ts';
import { Scene } from './scene.ts';
import { TICKS_PER_SECOND, toSeconds } from './ticks.ts';

/** Hears an event with the scene posed at its tick; whatever that tick removes is still there. */
export type EventListener = (event: TrackEvent, scene: Scene) => void;

const FRAMES_BETWEEN_BOOKMARKS = 600;
/** Absorbs the rounding of tick → seconds → tick, so that a whole tick is never just missed. */
const TICK_SLACK = 1e-6;

/** The one reader of tracks: live, joined late or stored. Times are seconds of the match. */
export class Playhead {
  /** All that has arrived, for looking ahead: time warps, timelines. */
  readonly frames: Frame[] = [];
  /** Replaced, with all its entities, by a seek backwards, or far into what it has already played. */
  scene: Scene;
  readonly start: number;
  /** How far the track has arrived. */
  end: number;
  time: number;

  private readonly keyframe: Uint8Array | undefined;
  private nextFrame = 0;
  private cursor: number;
  /** A keyframe for every `FRAMES_BETWEEN_BOOKMARKS` frames played, so files need carry none. */
  private readonly bookmarks: Uint8Array[] = [];
  private bookmarkBytes = 0;

  /** Starts from a keyframe, or else from the very beginning. */
  constructor(keyframe?: Uint8Array) {
    const from = keyframe ? readKeyframe(keyframe) : { scene: new Scene(), tick: 0, cursor: 0 };
    this.keyframe = keyframe;
    this.scene = from.scene;
    this.cursor = from.cursor;
    this.time = this.start = this.end = toSeconds(from.tick);
    this.scene.poseAt(from.tick);
  }

  /**
   * A playhead on a whole stored track, showing its first moment. It plays the track through once,
   * so that a broken one is an InputError here and never a surprise later.
   */
  static of(track: Uint8Array): Playhead {
    try {
      const playhead = Playhead.unchecked(track);
      const { end, frames } = playhead;
      const sound = frames.every(({ events }) => events.every(isSound));
      if (!sound || end < 0 || end > LONGEST_TRACK_SECONDS) throw new RangeError('Out of bounds');
      playhead.advance(end);
      playhead.seek(0);
      return playhead;
    } catch (cause) {
      throw new InputError("the replay's track cannot be read", { cause });
    }
  }

  /** A playhead on a whole track that this arena wrote, with none of it played yet. */
  static unchecked(track: Uint8Array): Playhead {
    const playhead = new Playhead();
    playhead.extend(readRecords(track));
    return playhead;
  }

  /** Another playhead on what has arrived so far, with none of it played yet. */
  rewound(): Playhead {
    const copy = new Playhead(this.keyframe);
    for (const frame of this.frames) copy.frames.push(frame);
    copy.bookmarks.push(...this.bookmarks);
    copy.end = this.end;
    return copy;
  }

  /** Takes the next batch of a match that is going on. */
  append(batch: Uint8Array): void {
    this.extend(readLiveBatch(batch));
  }

  /** Plays forward to `time`, or as far as the track has arrived, telling each event on the way. */
  advance(time: number, listener?: EventListener): void {
    this.time = clamp(time, this.time, this.end);
    const tick = this.time * TICKS_PER_SECOND;
    for (;;) {
      const frame = this.frames[this.nextFrame];
      if (!frame || frame.tick > tick + TICK_SLACK) break;
      this.play(frame, listener);
    }
    this.scene.poseAt(tick);
  }

  /** Jumps to `time` in either direction, in silence. */
  seek(time: number): void {
    const target = clamp(time, this.start, this.end);
    this.skipTowards(target);
    this.advance(target);
  }

  private extend(batch: Records): void {
    const frames = framesOf(batch, this.cursor);
    for (const frame of frames) this.frames.push(frame);
    this.cursor = frames.at(-1)?.tick ?? this.cursor;
    this.end = toSeconds(batch.endTick);
  }

  /** Goes to the last bookmark before `time`, unless playing on from here is the shorter way. */
  private skipTowards(time: number): void {
    const tick = time * TICKS_PER_SECOND;
    const index = this.bookmarks.findLastIndex(
      (_, i) => (this.frames[i * FRAMES_BETWEEN_BOOKMARKS - 1]?.tick ?? -1) <= tick,
    );
    if (time >= this.time && index * FRAMES_BETWEEN_BOOKMARKS <= this.nextFrame) return;
    this.time = this.start;
    const bookmark = this.bookmarks[index];
    if (!bookmark) return;
    this.scene = readKeyframe(bookmark).scene;
    this.nextFrame = index * FRAMES_BETWEEN_BOOKMARKS;
  }

  private play({ tick, events, moves }: Frame, listener?: EventListener): void {
    const { scene } = this;
    if (this.nextFrame === this.bookmarks.length * FRAMES_BETWEEN_BOOKMARKS) {
      const bookmark = writeKeyframe({ scene, tick, cursor: tick });
      this.bookmarks.push(bookmark);
      this.bookmarkBytes += bookmark.length;
    }
    this.nextFrame++;

    for (const event of events) scene.note(tick, event);
    if (isCrowded(scene) || this.bookmarkBytes > MOST_BOOKMARK_BYTES) {
      throw new RangeError('The track holds too much');
    }
    for (let at = 0; at < moves.length;) at = scene.move(tick, moves, at);
    if (listener && events.length > 0) {
      scene.poseAt(tick);
      for (const event of events) listener(event, scene);
    }
    for (const event of events) if (event.kind === 'remove') scene.remove(event);
  }
}
