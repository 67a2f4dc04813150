import { readEvent, type TrackEvent } from './events.ts';
import { pack, unpack } from './packing.ts';
import { numbersIn } from './segment.ts';

// A batch is one MessagePack array: the tick that it reaches, then records. A negative number lets
// that many ticks pass; an array is an event; any other number starts a motion record, and holds a
// `Change` for each of x, y and angle in two bits each, followed by an id and the changes' numbers.
export type TrackRecord = number | unknown[];

/** Everything that the track says about one tick. */
export interface Frame {
  tick: number;
  events: TrackEvent[];
  moves: number[];
}

export interface Batch {
  frames: Frame[];
  endTick: number;
}

export const writeBatch = (endTick: number, records: readonly TrackRecord[]): Uint8Array =>
  pack([endTick, ...records]);

/** `cursor` is the tick of the last record before this batch. */
export function readBatch(bytes: Uint8Array, cursor: number): Batch {
  const records = unpack(bytes);
  if (!Array.isArray(records) || !Number.isSafeInteger(records[0])) {
    throw new RangeError('This is not a batch of track');
  }
  const numberAt = (i: number): number => {
    const value: unknown = records[i];
    if (!Number.isSafeInteger(value)) throw new RangeError('A motion record is broken');
    return value as number;
  };

  const frames: Frame[] = [];
  let frame: Frame | undefined;
  let tick = cursor;
  for (let i = 1; i < records.length;) {
    const record: unknown = records[i];
    if (!Array.isArray(record) && numberAt(i) < 0) {
      tick -= numberAt(i++);
      continue;
    }
    if (frame?.tick !== tick) frames.push((frame = { tick, events: [], moves: [] }));
    if (Array.isArray(record)) {
      const event = readEvent(record);
      if (event) frame.events.push(event);
      i++;
    } else {
      for (const end = i + motionLength(numberAt(i)); i < end; i++) frame.moves.push(numberAt(i));
    }
  }
  return { frames, endTick: numberAt(0) };
}

const motionLength = (changes: number): number =>
  2 + numbersIn(changes & 3) + numbersIn((changes >> 2) & 3) + numbersIn(changes >> 4);
