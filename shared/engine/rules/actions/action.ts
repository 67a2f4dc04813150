import { z } from 'zod';
import { memoised } from '../../../memoised.ts';
import { TINTS } from '../../../track/look.ts';
import type { Ball } from '../../ball.ts';
import type { Body } from '../../body.ts';
import type { Rule, Step } from '../content.ts';
import type { Context, Credit } from '../context.ts';
import type { CompiledRule } from '../engine.ts';
import type { RuleDescriber } from '../rule-describer.ts';
import type { Words } from '../words.ts';

export type Effect = (context: Context, target: Body) => void;

/** For an action that holds steps or rules of its own. */
export interface Compiler {
  steps(steps: readonly Step[]): (context: Context) => void;
  rules(rules: readonly Rule[] | undefined): CompiledRule[];
}

/** One word of `do`: its form, its effect and its wording, side by side so that they agree. */
export interface Action<Params = unknown> {
  summary: string;
  /** Whom it is done to when the step has no `to`. */
  to: 'self' | 'other';
  /** Its target is only something to aim at, so it happens even when there is none. */
  aims?: true;
  schema(words: Words): z.ZodType<Params>;
  compile(params: Params, compiler: Compiler): Effect;
  /** `whom` is the target in words, or undefined when it is the usual one. */
  describe(params: Params, tell: RuleDescriber, whom: string | undefined): string;
}

export const defineAction = <Params>(action: Action<Params>): Action => action;

/** For effects that only a ball still in the arena can take. */
export const onBall =
  (effect: (context: Context, ball: Ball) => void): Effect =>
  (context, { holder }) => {
    if (holder.alive) effect(context, holder);
  };

/** Runs nested steps with the victim as the other. */
export const against = (context: Context, victim: Ball): Context => ({ ...context, other: victim });

export const tintField = z.enum(TINTS).optional().describe('Its colour.');

export const nameField = z
  .string()
  .min(1)
  .max(24)
  .optional()
  .describe('What viewers read it is called.');

/** What damage from a shot, zone or line is put down to. One without a name counts as its maker's. */
export const creditOf = ({ name, emoji }: Partial<Credit>): Credit | undefined =>
  name === undefined ? undefined : { name, emoji };

/** " to every ally", or nothing for the usual target. */
export const naming = (preposition: string, whom: string | undefined): string =>
  whom === undefined ? '' : ` ${preposition} ${whom}`;

/**
 * Makes one look for each size and way of pulling (−1, 0 or 1), since the track knows the same object
 * again without comparing its text.
 */
export function oneLookEach<Look>(make: (size: number, way: number) => Look) {
  const looks = memoised((way: number) => memoised((size: number) => make(size, way)));
  return (size: number, way = 0): Look => looks(way)(size);
}
