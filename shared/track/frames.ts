import { readEvent, type TrackEvent } from './events.ts';
import { LONGEST_TRACK_SECONDS } from './limits.ts';
import { motionLength, type Records, type TrackRecord } from './records.ts';
import { toTicks } from './ticks.ts';

const LAST_TICK = toTicks(LONGEST_TRACK_SECONDS);

/** Everything that the track says about one tick. */
export interface Frame {
  tick: number;
  events: TrackEvent[];
  moves: number[];
}

/** `cursor` is the tick of the last record before these. */
export function framesOf({ records }: Records, cursor: number): Frame[] {
  const frames: Frame[] = [];
  let frame: Frame | undefined;
  let tick = cursor;
  for (let i = 0; i < records.length;) {
    const record = records[i] as TrackRecord;
    if (typeof record === 'number' && record < 0) {
      tick -= record;
      if (tick > LAST_TICK) throw new RangeError('The track is too long');
      i++;
      continue;
    }
    if (frame?.tick !== tick) frames.push((frame = { tick, events: [], moves: [] }));
    if (typeof record === 'number') {
      for (const end = i + motionLength(record); i < end; i++)
        frame.moves.push(records[i] as number);
    } else {
      const event = readEvent(record);
      if (event) frame.events.push(event);
      i++;
    }
  }
  return frames;
}
