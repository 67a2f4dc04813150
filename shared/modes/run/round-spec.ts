import { contentUsedBy } from '../../engine/rules/catalog.ts';
import type { Input } from '../match.ts';
import { EDITION, type MatchSpec } from '../spec.ts';
import { FIRST_NUDGE_INPUT, WAYS } from './launch.ts';
import { luckUpTo } from './luck.ts';
import { cardOf, ownedOf, type RunState, seedFor, type Shoe } from './state.ts';

/** The match that the cards on the table make. An eager one nudges and cashes out by itself. */
export function roundSpec(state: RunState, shoe: Shoe, { eager = false } = {}): MatchSpec {
  const { round, target, seconds, gravity, pace, boss, nudges } = state.terms;
  const table = state.table.map(({ key, at, aim }) => {
    const { card, level, growth } = ownedOf(state, key);
    return { card, level, at, ...(aim !== undefined && { aim }), ...(growth && { growth }) };
  });
  const content = contentUsedBy(
    shoe.content,
    table.map((placed) => cardOf(shoe, placed)),
  );
  const options = {
    round,
    target,
    seconds,
    gravity,
    pace,
    gold: state.gold,
    eager,
    ...(boss && { boss }),
    ...(nudges && { nudges }),
  };
  return { mode: 'run', fighters: [], options, table, content, edition: EDITION };
}

/** It owes nothing to the moves, so neither placing again nor leaving gives another roll. */
export function roundSeed({ terms: { round } }: RunState, { secret, luck }: Shoe): string {
  return seedFor({ secret: luck ? luckUpTo(luck, round).key : secret }, `round ${round}`);
}

/** The round's nudges, and then its cash-out if it has one. */
export const roundInputs = ({ nudged = [] }: RunState, cashOutTick?: number): Input[] => [
  ...nudged.map(({ tick, way }): Input => [tick, 0, FIRST_NUDGE_INPUT + WAYS.indexOf(way)]),
  ...(cashOutTick === undefined ? [] : [[cashOutTick, 0, 1] satisfies Input]),
];
