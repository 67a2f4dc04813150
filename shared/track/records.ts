// A stored track's records as bytes. docs/track.md has the layout; stored replays depend on every figure.
import { BitReader, BitWriter, isCodable } from './bits.ts';
import { MOST_NUMBERS } from './limits.ts';
import { pack, unpack } from './packing.ts';
import { Change, numbersIn, unzigzag, zigzag } from './segment.ts';

/**
 * A negative number lets that many ticks pass. An array is an event. Any other number starts a
 * motion record, and holds a `Change` for each of x, y and angle in two bits each; an id and the
 * changes' numbers follow it.
 */
export type TrackRecord = number | unknown[];

export interface Records {
  /** The tick that they reach. */
  endTick: number;
  records: TrackRecord[];
}

/** An event with more than whole numbers in it is `spelled` out in MessagePack, after the bits. */
const Tag = { spelled: 0, wait: 1, motion: 2, event: 3 } as const;
const TAG_BITS = 2;
const CHANGES_BITS = 6;
/** Of each code: the ones that make fights smallest. */
const ORDER = { wait: 3, id: 1, position: 3, velocity: 4, acceleration: 7, kind: 1, field: 2 };
/** What an event costs in memory besides its fields, in numbers. */
const EVENT_WEIGHT = 10;
const AXIS_SHIFTS = [0, 2, 4];

export const motionLength = (changes: number): number =>
  2 + numbersIn(changes & 3) + numbersIn((changes >> 2) & 3) + numbersIn(changes >> 4);

export const isWhole = (value: unknown): value is number =>
  Number.isInteger(value) && isCodable(zigzag(value as number));

/** Takes a track's records a few at a time, so that nobody has to keep them all. */
export class RecordWriter {
  private readonly bits = new BitWriter();
  private readonly spelled: unknown[][] = [];

  /** The track takes at least this many bytes. */
  get leastBytes(): number {
    return this.bits.length;
  }

  add(records: readonly TrackRecord[]): this {
    const { bits } = this;
    for (let i = 0; i < records.length;) {
      const record = records[i++] as TrackRecord;
      if (typeof record !== 'number') {
        if (record.every(isWhole)) writeEvent(bits, record);
        else {
          // The 1 tells it from the zeros that fill up the last byte.
          bits.fixed(Tag.spelled, TAG_BITS);
          bits.fixed(1, 1);
          this.spelled.push(record);
        }
      } else if (record < 0) {
        bits.fixed(Tag.wait, TAG_BITS);
        bits.number(-record - 1, ORDER.wait);
      } else i = writeMotion(bits, record, records as number[], i);
    }
    return this;
  }

  written(endTick: number): Uint8Array {
    return pack([endTick, this.bits.written(), ...this.spelled]);
  }
}

function writeEvent(bits: BitWriter, record: readonly number[]): void {
  bits.fixed(Tag.event, TAG_BITS);
  bits.number(record[0] as number, ORDER.kind);
  for (let i = 1; i < record.length; i++) {
    bits.fixed(1, 1);
    bits.number(zigzag(record[i] as number), ORDER.field);
  }
  bits.fixed(0, 1);
}

/** Says where the next record starts. */
function writeMotion(bits: BitWriter, changes: number, numbers: number[], at: number): number {
  bits.fixed(Tag.motion, TAG_BITS);
  bits.fixed(changes, CHANGES_BITS);
  bits.number(numbers[at++] as number, ORDER.id);
  for (const shift of AXIS_SHIFTS) {
    const change = (changes >> shift) & 3;
    if (change === Change.none) continue;
    bits.number(numbers[at++] as number, ORDER.position);
    bits.number(numbers[at++] as number, ORDER.velocity);
    if (change === Change.accelerate) bits.number(numbers[at++] as number, ORDER.acceleration);
  }
  return at;
}

/** Throws a RangeError unless every record is whole. */
export function readRecords(bytes: Uint8Array): Records {
  const parts = unpack(bytes);
  if (!Array.isArray(parts) || !Number.isSafeInteger(parts[0]) || !(parts[1] instanceof Uint8Array))
    throw new RangeError('This is not a batch of track');

  const bits = new BitReader(parts[1]);
  const records: TrackRecord[] = [];
  let inEvents = 0;
  for (let nextSpelled = 2; !bits.done;) {
    const tag = bits.fixed(TAG_BITS);
    if (tag === Tag.wait) records.push(-bits.number(ORDER.wait) - 1);
    else if (tag === Tag.motion) readMotion(bits, records);
    else if (tag === Tag.event) records.push(readEvent(bits));
    else {
      const event: unknown = parts[nextSpelled++];
      if (bits.fixed(1) !== 1 || !Array.isArray(event)) throw new RangeError('An event is missing');
      records.push(event);
    }
    const last = records.at(-1);
    if (Array.isArray(last)) inEvents += last.length + EVENT_WEIGHT;
    if (records.length + inEvents > MOST_NUMBERS) throw new RangeError('The track holds too much');
  }
  return { endTick: parts[0] as number, records };
}

function readEvent(bits: BitReader): number[] {
  const record = [bits.number(ORDER.kind)];
  while (bits.fixed(1) === 1) record.push(unzigzag(bits.number(ORDER.field)));
  return record;
}

function readMotion(bits: BitReader, records: TrackRecord[]): void {
  const changes = bits.fixed(CHANGES_BITS);
  records.push(changes, bits.number(ORDER.id));
  for (const shift of AXIS_SHIFTS) {
    const change = (changes >> shift) & 3;
    if (change === Change.none) continue;
    records.push(bits.number(ORDER.position), bits.number(ORDER.velocity));
    if (change === Change.accelerate) records.push(bits.number(ORDER.acceleration));
  }
}
