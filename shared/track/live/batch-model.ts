// What each number of a batch is foreseen from. A batch stands alone, so a viewer can start at any.
import { EVENT_KINDS, ID_FIELDS } from '../events.ts';
import { pack, unpack } from '../packing.ts';
import { isWhole, type Records, type TrackRecord } from '../records.ts';
import { Change, unzigzag, zigzag } from '../segment.ts';
import { type NumberCoder, sizeOf, within } from './number-coder.ts';

/** What sort of record comes next. Each kind of event has its own, from `event` up. */
const Head = { end: 0, spelled: 1, wait: 2, motion: 3, event: 4 } as const;
const HEAD_BITS = 6;
const CHANGES_BITS = 6;
const SPAWN = Head.event + EVENT_KINDS.indexOf('spawn');
const WALL = Head.event + EVENT_KINDS.indexOf('wall');
const SET = Head.event + EVENT_KINDS.indexOf('set');
const SET_FIELDS = { prop: 2, value: 3 };
const ANGLE = 2;
const MOST_REMEMBERED = 512;
/** Longer events are spelled out, as are kinds past the last head. */
const MOST_FIELDS = 64;

/** The contexts, before any fact narrows them. */
const Of = {
  count: 1 << 24,
  head: 2 << 24,
  text: 3 << 24,
  rank: 4 << 24,
  id: 5 << 24,
  changes: 6 << 24,
  motion: 7 << 24,
  field: 8 << 24,
} as const;

/** What the batch has said of an entity so far. */
interface Subject {
  id: number;
  /** The head of its latest event, and how many waits came before that. */
  event: number;
  waits: number;
  /** Whether its last motion turned it: 1 or 0, or 2 before any. */
  turned: number;
  /** The last value of each field of its events, by context. */
  fields?: Map<number, number>;
}

const newSubject = (id: number): Subject => ({ id, event: 0, waits: 0, turned: 2 });

function headOf(record: TrackRecord | undefined): number {
  if (record === undefined) return Head.end;
  if (typeof record === 'number') return record < 0 ? Head.wait : Head.motion;
  const isKnown = record.every(isWhole) && EVENT_KINDS[record[0] ?? -1] !== undefined;
  const head = Head.event + (record[0] as number);
  const fits = head < 1 << HEAD_BITS && record.length <= MOST_FIELDS;
  return isKnown && fits ? head : Head.spelled;
}

/** Takes one batch through a coder. To write, it is given the batch; to read, an empty one. */
export class BatchModel {
  private readonly coder: NumberCoder;
  private readonly given: Records;
  private readonly records: TrackRecord[] = [];
  /** The one last spoken of comes last. */
  private readonly recent: Subject[] = [];
  /** Stands in where an event names no entity. */
  private readonly nobody = newSubject(0);
  private previous: number = Head.end;
  private waits = 0;
  private lastSpawned = 0;

  constructor(coder: NumberCoder, given: Records) {
    this.coder = coder;
    this.given = given;
  }

  run(): Records {
    const { coder, records } = this;
    const endTick = this.signed(Of.count, this.given.endTick);
    for (;;) {
      const record = this.given.records[records.length];
      const head = coder.symbol(within(Of.head, this.previous), headOf(record), HEAD_BITS);
      if (head === Head.end) return { endTick, records };
      if (head === Head.wait) this.wait();
      else if (head === Head.motion) this.motion();
      else if (head === Head.spelled) this.spelled(record);
      else this.event(head, (record ?? []) as number[]);
      this.previous = head;
    }
  }

  /** A number of the given batch that is yet to be coded. */
  private ahead(places: number): number {
    return (this.given.records[this.records.length + places] ?? 0) as number;
  }

  private signed(context: number, value: number): number {
    return unzigzag(this.coder.number(context, zigzag(value)));
  }

  private wait(): void {
    const ticks = this.coder.number(within(Of.count, Head.wait), Math.abs(this.ahead(0) + 1));
    this.records.push(-ticks - 1);
    this.waits++;
  }

  private spelled(record: TrackRecord | undefined): void {
    const { coder } = this;
    const given = pack(record);
    const length = coder.number(within(Of.count, Head.spelled), given.length);
    // It grows as it is read, so a false length ends with the batch's bytes.
    const bytes: number[] = [];
    for (let i = 0; i < length; i++)
      bytes.push(coder.symbol(within(Of.text, bytes[i - 1] ?? 0), given[i] ?? 0, 8));
    this.records.push(record ?? (unpack(Uint8Array.from(bytes)) as unknown[]));
  }

  /** An entity goes by how many others have come up since it last did, and by its id only the first time. */
  private subject(context: number, id: number, isSpawned = false): Subject {
    const { recent } = this;
    let at = recent.length - 1;
    while (at >= 0 && recent[at]?.id !== id) at--;
    const rank = this.coder.number(within(Of.rank, context), at < 0 ? 0 : recent.length - at, 3);
    const from = isSpawned ? this.lastSpawned : 0;
    const subject =
      rank > 0
        ? (recent.splice(-rank, 1)[0] ?? this.nobody)
        : newSubject(from + this.signed(within(Of.id, Number(isSpawned)), id - from));
    if (recent.push(subject) > MOST_REMEMBERED) recent.shift();
    if (isSpawned) this.lastSpawned = subject.id;
    return subject;
  }

  private motion(): void {
    const subject = this.subject(this.previous, this.ahead(1));
    const cause = subject.waits === this.waits ? subject.event : 0;
    const context = within(within(Of.changes, cause), cause === SPAWN ? 0 : subject.turned);
    const changes = this.coder.symbol(context, this.ahead(0), CHANGES_BITS);
    this.records.push(changes, subject.id);
    subject.turned = Number(changes >> (2 * ANGLE) !== Change.none);

    const sort = within(Of.motion, cause === SPAWN || cause === WALL ? cause : 0);
    let sizeAlongX = -1;
    for (let axis = 0; axis <= ANGLE; axis++) {
      const change = (changes >> (2 * axis)) & 3;
      if (change === Change.none) continue;
      const along = within(within(sort, axis), change);
      sizeAlongX = this.axis(along, axis === 1 ? sizeAlongX : -1);
      if (change === Change.accelerate)
        this.records.push(this.coder.number(within(within(sort, axis), 0), this.ahead(0), 8));
    }
  }

  /** The velocity goes first, since the position has strayed in step with it. Gives its size. */
  private axis(context: number, sizeBefore: number): number {
    const velocity = this.coder.number(within(context, 1 + (sizeBefore >> 1)), this.ahead(1));
    const [size, sign] = [sizeOf(velocity), velocity % 2 === 0 ? 1 : -1];
    const strayed = this.signed(within(context, 64 + (size >> 1)), sign * unzigzag(this.ahead(0)));
    this.records.push(zigzag(sign * strayed), velocity);
    return size;
  }

  private event(head: number, given: readonly number[]): void {
    const context = within(Of.field, head);
    const length = Math.min(MOST_FIELDS, this.coder.number(context, given.length));
    const record = [head - Head.event];
    while (record.length < length) record.push(0);
    const ids = ID_FIELDS[head - Head.event] ?? [];

    let subject = this.nobody;
    for (const field of ids) {
      if (field >= length) break;
      const sequel = this.previous === head ? 0 : Math.min(this.previous, Head.event);
      const where = within(within(context, field), field === 1 ? sequel : 0);
      subject = this.subject(where, given[field] ?? 0, head === SPAWN && field === 1);
      record[field] = subject.id;
      if (head === SPAWN && field > 1) continue;
      subject.event = head;
      subject.waits = this.waits;
    }

    // The rest tend to be as they last were for the entity named last: who hits, or who shoots.
    for (let field = 1; field < length; field++) {
      if (ids.includes(field)) continue;
      const isProp = head === SET && field === SET_FIELDS.value;
      const key = within(within(context, field), isProp ? (record[SET_FIELDS.prop] ?? 0) : 0);
      const last = (subject.fields ??= new Map()).get(key);
      const change = (given[field] ?? 0) - (last ?? 0);
      const value = (last ?? 0) + this.signed(within(key, Number(last === undefined)), change);
      subject.fields.set(key, (record[field] = value));
    }
    this.records.push(record);
  }
}
