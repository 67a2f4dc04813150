import { z } from 'zod';
import { toTicks } from '../../track/ticks.ts';
import type { Ball } from '../ball.ts';
import { type Context, otherOf } from './context.ts';
import { type Amount, bounded, counted, type Range, unbounded } from './formula.ts';
import type { RuleDescriber } from './rule-describer.ts';
import type { Words } from './words.ts';

const CHANCE: Range = [0, 1];
const NTH: Range = [1, 1e6];
const COOLDOWN: Range = [0, 1e6];

/** What a rule remembers, separately on each thing that carries it. */
export interface Memory {
  times: number;
  readyAt: number;
}

export const conditionsSchema = (words: Words) =>
  z.strictObject({
    has: words.mark.optional().describe('It has this status, or a piece with this tag.'),
    otherHas: words.mark
      .optional()
      .describe('The other has this status, or a piece with this tag.'),
    test: words.amount.optional().describe('This comparison holds, such as `health < 30`.'),
    chance: words.amount.optional().describe('This likely, from 0 to 1.'),
    nth: words.amount.optional().describe('Only each Nth time that all the above hold.'),
    cooldown: words.amount.optional().describe('Not again for this many seconds.'),
    once: z.boolean().optional().describe('Never again.'),
  });
export type Conditions = z.output<ReturnType<typeof conditionsSchema>>;

export type Gate = (context: Context, memory: Memory) => boolean;

/** Chance and count come last, so that neither is used up by a time that could not have run. */
export function compileConditions(conditions: Conditions = {}): Gate {
  const { has, otherHas, test, chance, nth, cooldown, once } = conditions;
  const holds = unbounded(test ?? 1);
  const likelihood = bounded(chance ?? 1, ...CHANCE);
  const period = counted(nth ?? 1, ...NTH);
  const restSeconds = bounded(cooldown ?? 0, ...COOLDOWN);

  return (context, memory) => {
    const { tick, random } = context.world;
    if (tick < memory.readyAt) return false;
    if (has !== undefined && !bears(context.self.holder, has)) return false;
    if (otherHas !== undefined && !bears(otherOf(context), otherHas)) return false;
    if (holds(context) === 0) return false;
    if (chance !== undefined && !random.chance(likelihood(context))) return false;
    if (++memory.times < period(context)) return false;
    memory.times = 0;
    memory.readyAt = once ? Infinity : tick + toTicks(restSeconds(context));
    return true;
  };
}

function bears(ball: Ball | undefined, mark: string): boolean {
  if (!ball) return false;
  const { unit, items = [], charms = [] } = ball.kit;
  const statuses = ball.afflictions.map(({ status }) => status);
  return (
    statuses.some(({ id }) => id === mark) ||
    [ball.weapon, unit, ...items, ...charms, ...statuses].some((piece) =>
      piece?.tags?.includes(mark),
    )
  );
}

export function describeConditions(conditions: Conditions, tell: RuleDescriber): string[] {
  const { has, otherHas, test, chance, nth, cooldown, once } = conditions;
  const given = <T extends Amount>(value: T | undefined, say: (value: T) => string) =>
    value === undefined ? [] : [say(value)];
  return [
    ...given(has, (mark) => `if it has ${tell.status(mark)}`),
    ...given(otherHas, (mark) => `if the enemy has ${tell.status(mark)}`),
    ...given(test, (formula) => `if ${tell.condition(formula)}`),
    ...given(chance, (amount) => `${tell.percent(amount, CHANCE)} of the time`),
    ...given(nth, (amount) => `one time in ${tell.whole(amount, NTH)}`),
    ...(once
      ? ['once']
      : given(cooldown, (amount) => `at most every ${tell.seconds(amount, COOLDOWN)}`)),
  ];
}
