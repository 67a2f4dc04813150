import { contentUsedBy } from '../../engine/rules/catalog.ts';
import type { Input } from '../match.ts';
import { EDITION, type MatchSpec } from '../spec.ts';
import { luckUpTo } from './luck.ts';
import { cardOf, ownedOf, type RunState, seedFor, type Shoe } from './state.ts';

/** The match that the cards on the table make. An eager one cashes out by itself. */
export function roundSpec(state: RunState, shoe: Shoe, { eager = false } = {}): MatchSpec {
  const { round, target, seconds, gravity, pace } = state.terms;
  const table = state.table.map(({ key, at }) => {
    const { card, level } = ownedOf(state, key);
    return { card, level, at };
  });
  const content = contentUsedBy(
    shoe.content,
    table.map((placed) => cardOf(shoe, placed)),
  );
  const options = { round, target, seconds, gravity, pace, gold: state.gold, eager };
  return { mode: 'run', fighters: [], options, table, content, edition: EDITION };
}

/** It owes nothing to the moves, so neither placing again nor leaving gives another roll. */
export function roundSeed({ terms: { round } }: RunState, { secret, luck }: Shoe): string {
  return seedFor({ secret: luck ? luckUpTo(luck, round).key : secret }, `round ${round}`);
}

export const cashOutAt = (tick: number | undefined): Input[] =>
  tick === undefined ? [] : [[tick, 0, 1]];
