import { TAU } from '../math/trig.ts';
import type { Look } from './look.ts';
import { nearestWhole } from './segment.ts';

/** How one field of an event is written down. */
interface Field<T> {
  write(value: T): unknown;
  read(raw: unknown): T;
}

const measured = (step: number): Field<number> => ({
  write: (value) => nearestWhole(value / step),
  read: (raw) => Number(raw) * step,
});

/** A count or an index. */
const whole = measured(1);
/** An entity's id. Where there is none, it is NOBODY. */
const entity = measured(1);
const pixels = measured(1);
const seconds = measured(1 / 40);
const direction = measured(TAU / 56);

const oneOf = <const T extends string>(...choices: [T, ...T[]]): Field<T> => ({
  write: (value) => choices.indexOf(value),
  read: (raw) => choices[Number(raw)] ?? choices[0],
});

const verbatim = <T>(): Field<T> => ({ write: (value) => value, read: (raw) => raw as T });

export const NOBODY = -1;

/** The slowly changing numbers of an entity, with the smallest change that the track shows. */
export const PROP_STEPS = {
  hp: 1,
  stat: 0.01,
  armed: 1,
  shield: 1,
  reach: 0.5,
  radius: 0.25,
  maxHp: 1,
  side: 1,
  gate: 0.5,
  width: 1,
  arms: 1,
  charge: 0.05,
  secondStat: 0.01,
  thirdStat: 0.01,
  from: 1,
  to: 1,
  place: 1,
  heard: 1,
  heardAt: 1,
  blinks: 1,
} as const;
export type Prop = keyof typeof PROP_STEPS;
export const PROPS = Object.keys(PROP_STEPS) as [Prop, ...Prop[]];

/** A gauge is whatever a mode keeps on its scoreboard. */
export type GaugeValue = number | string | number[] | string[];

/**
 * Every event and its fields. Stored replays number the kinds and order the fields as they stand
 * here, so add only at the end of the table, of a row or of a `oneOf`. Low numbers cost least.
 */
const EVENT_FIELDS = {
  /** The normal points from the wall to the ball or shot. */
  wall: { id: entity, normal: direction },
  /** A shot's parent fired it; a summon's parent called it. It starts on its parent's side. */
  spawn: { id: entity, look: whole, parent: entity },
  remove: { id: entity, how: oneOf('fade', 'pop', 'stick', 'caught', 'knockout') },
  /** The value counts `PROP_STEPS`; read the result from the entity. */
  set: { id: entity, prop: oneOf(...PROPS), value: whole },
  /**
   * Takes `amount` off its health. A strike is a blow; the rest wear a ball down. `via` is one more
   * than the index of a source's look, or 0 for the weapon itself and in a track that names none.
   */
  hit: {
    id: entity,
    by: entity,
    amount: whole,
    cause: oneOf('strike', 'status', 'overtime'),
    via: whole,
  },
  /** Its weapon goes off this many seconds from now. */
  windup: { id: entity, seconds },
  bump: { a: entity, b: entity },
  /** `a` holds a weapon; `b` holds one too, or is a shot. */
  parry: { a: entity, b: entity, x: pixels, y: pixels },
  /** Names the next look; events refer to it by its index in `scene.looks`. */
  look: { look: verbatim<Look>() },
  /** All the statuses that it now has, as looks. */
  statuses: { id: entity, looks: verbatim<number[]>() },
  gauge: { name: verbatim<string>(), value: verbatim<GaugeValue>() },
  hop: { id: entity },
  heal: { id: entity, amount: whole },
  /** A shield took the blow. */
  block: { id: entity },
  knockout: { id: entity, by: entity },
  revive: { id: entity },
  dash: { id: entity, seconds },
  /** It has just left this spot. */
  teleport: { id: entity, x: pixels, y: pixels },
  area: { look: whole, x: pixels, y: pixels, radius: pixels },
  beam: { look: whole, x: pixels, y: pixels, toX: pixels, toY: pixels, width: pixels },
  bolt: { look: whole, x: pixels, y: pixels, toX: pixels, toY: pixels },
  score: { id: entity, what: oneOf('chips', 'mult', 'xmult', 'gold'), amount: measured(0.01) },
  overtime: {},
  /** The winning side, or NOBODY. It shares its tick with the final blow; a short outro follows. */
  end: { winner: whole },
  /** A ball's look is now this one, which differs only in its weapon. */
  rearm: { id: entity, look: whole, how: oneOf('form', 'borrow', 'restore') },
  /** It releases the ultimate that its weapon's look names. */
  ultimate: { id: entity },
  /** It has just gone into a portal at this spot, and is now at the other one. */
  passage: { id: entity, x: pixels, y: pixels },
  /** By luck, its weapon grows by many steps at once. */
  spurt: { id: entity },
  /** A hero has come down on the floor or a ledge. */
  land: { id: entity, speed: measured(20) },
  /** A click that hit nothing. An `{ x, y }` here would slow planck down: see docs/sim.md. */
  miss: { atX: pixels, atY: pixels },
  /** The last invader of a hero's wave has just fallen. */
  cleared: {},
} satisfies Record<string, Record<string, Field<unknown>>>;

type Table = typeof EVENT_FIELDS;
export type EventKind = keyof Table;
export type EventOf<Kind extends EventKind> = Kind extends unknown
  ? { kind: Kind } & {
      [Name in keyof Table[Kind]]: Table[Kind][Name] extends Field<infer T> ? T : never;
    }
  : never;
export type TrackEvent = EventOf<EventKind>;

export const EVENT_KINDS = Object.keys(EVENT_FIELDS) as EventKind[];
type Layout = { name: string; field: Field<unknown> }[];
const LAYOUTS = EVENT_KINDS.map((kind): Layout =>
  Object.entries<Field<unknown>>(EVENT_FIELDS[kind]).map(([name, field]) => ({ name, field })),
);
/** For each kind, the places in its record that hold an entity's id. */
export const ID_FIELDS = LAYOUTS.map((layout) =>
  layout.flatMap(({ field }, i) => (field === entity ? i + 1 : [])),
);

const CODES = new Map(EVENT_KINDS.map((kind, code) => [kind, code]));

export function writeEvent(event: TrackEvent): unknown[] {
  const code = CODES.get(event.kind) as number;
  const layout = LAYOUTS[code] as Layout;
  const values: Record<string, unknown> = event;
  // oxlint-disable-next-line unicorn/no-new-array -- A list that grows by `push` takes room for 17.
  const record = new Array<unknown>(layout.length + 1);
  record[0] = code;
  for (let i = 0; i < layout.length; i++) {
    const { name, field } = layout[i] as Layout[number];
    record[i + 1] = field.write(values[name]);
  }
  // A reader takes a missing field for 0.
  while (record.length > 1 && record[record.length - 1] === 0) record.pop();
  return record;
}

/** Gives undefined for a kind that a later release added. */
export function readEvent(record: readonly unknown[]): TrackEvent | undefined {
  const code = Number(record[0]);
  const layout = LAYOUTS[code];
  if (!layout) return undefined;
  const event: Record<string, unknown> = { kind: EVENT_KINDS[code] };
  layout.forEach(({ name, field }, i) => (event[name] = field.read(record[i + 1] ?? 0)));
  return event as TrackEvent;
}
