import type { z } from 'zod';
import type { Conditions } from './conditions.ts';
import type { Amount } from './formula.ts';
import type { pieceSchemas } from './schema.ts';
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

/** A pack, the whole catalog, or the part of it that one match uses. */
export type Content = { [S in Section]: z.output<Schemas[S]>[] };
export type Piece = Content[Section][number];

export const NO_CONTENT: Content = { weapons: [], items: [], statuses: [], units: [], cards: [] };
