import type { z } from 'zod';
import type { Conditions } from './conditions.ts';
import type { Amount } from './formula.ts';
import type { arenaAndCourseSchemas, pieceSchemas } from './schema.ts';
import type { SelectorName } from './selectors.ts';
import type { Trigger } from './triggers.ts';

// Rules nest, which TypeScript cannot infer from a schema; the schema is checked against these two.

/** Besides `to` and `within` it has exactly one key: the name of an action. */
export interface Step {
  to?: SelectorName;
  within?: Amount;
  [action: string]: unknown;
}

export interface Rule {
  when: Trigger | { every: Amount };
  if?: Conditions;
  do: Step[];
}

type Schemas = ReturnType<typeof pieceSchemas>;
export type Weapon = z.output<Schemas['weapons']>;
export type Item = z.output<Schemas['items']>;
export type Status = z.output<Schemas['statuses']>;
export type Unit = z.output<Schemas['units']>;
export type Card = z.output<Schemas['cards']>;
export type Grants = NonNullable<Item['grants']>;

export type Section = keyof Schemas;
export const SECTIONS = [
  'weapons',
  'items',
  'statuses',
  'units',
  'cards',
] as const satisfies Section[];

type LayoutSchemas = ReturnType<typeof arenaAndCourseSchemas>;
export type ArenaLayout = z.output<LayoutSchemas['arenas']>;
export type CourseLayout = z.output<LayoutSchemas['courses']>;
export type Layout = ArenaLayout | CourseLayout;
export type LayoutSection = keyof LayoutSchemas;
export const LAYOUT_SECTIONS = ['arenas', 'courses'] as const satisfies LayoutSection[];

export type AnySection = Section | LayoutSection;
export const ALL_SECTIONS = [...SECTIONS, ...LAYOUT_SECTIONS];
type Entries = { [S in AnySection]: z.output<(Schemas & LayoutSchemas)[S]>[] };
export type EntryOf<S extends AnySection> = Entries[S][number];

/**
 * A pack, the whole catalog, or the part of it that one match uses. A section of layouts is left out
 * when it is empty, so that a spec without one is what it has always been.
 */
export type Content = Pick<Entries, Section> & Partial<Pick<Entries, LayoutSection>>;
export type Piece = Content[Section][number];

export const entriesIn = <S extends AnySection>(content: Content, section: S): EntryOf<S>[] =>
  (content[section] ?? []) as EntryOf<S>[];

export const contentFrom = (make: (section: AnySection) => (Piece | Layout)[]): Content =>
  Object.fromEntries(
    ALL_SECTIONS.map((section) => [section, make(section)] as const).filter(
      ([section, { length }]) => length > 0 || section in NO_CONTENT,
    ),
  ) as unknown as Content;

export const NO_CONTENT: Content = { weapons: [], items: [], statuses: [], units: [], cards: [] };

/** The items of a game that people play, or else those for fighters. */
export const itemsFor = ({ items }: Content, game?: Item['game']): Item[] =>
  items.filter((item) => item.game === game);
