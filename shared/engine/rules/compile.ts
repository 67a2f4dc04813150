import { oncePer } from '../../memoised.ts';
import type { Compiler } from './actions/action.ts';
import { actionOf } from './actions/actions.ts';
import { compileConditions } from './conditions.ts';
import type { Rule, Step } from './content.ts';
import { authorOf, type Context } from './context.ts';
import type { CompiledRule } from './engine.ts';
import { bounded, readsOwnStatsOnly } from './formula.ts';
import { isWithin, SELECTORS } from './selectors.ts';
import { PERIOD, type Trigger, TRIGGERS } from './triggers.ts';

const compiled = oncePer(compileRule);

/** Turns rules into closures, each once however many matches use it. */
export const compiler: Compiler = {
  rules: (rules = []) => rules.map(compiled),

  steps(steps) {
    const runs = steps.map(compileStep);
    return (context) => {
      for (const run of runs) run(context);
    };
  },
};

function compileRule(rule: Rule): CompiledRule {
  const { when } = rule;
  const timed = typeof when === 'object';
  return {
    rule,
    // The table's own string compares by address, which one that was read from a file does not.
    trigger: timed ? 'timer' : (Object.keys(TRIGGERS).find((name) => name === when) as Trigger),
    period: timed ? bounded(when.every, ...PERIOD) : undefined,
    steady: timed && readsOwnStatsOnly(when.every),
    windsUp: timed && !rule.if && rule.do.some((step) => step.shoot ?? step.dash ?? step.beam),
    passes: compileConditions(rule.if),
    run: compiler.steps(rule.do),
  };
}

function compileStep(step: Step): (context: Context) => void {
  const { action, params } = actionOf(step);
  const effect = action.compile(params, compiler);
  const { select } = SELECTORS[step.to ?? action.to];
  const range = step.within === undefined ? undefined : bounded(step.within, 0, 1e6);

  return (context) => {
    const { world, self } = context;
    const { allowance } = authorOf(context);
    // Looking for targets in a crowd costs time too.
    if (!allowance.canSpend(world)) return;
    const radius = range?.(context) ?? Infinity;
    const among = range ? world.balls.filter((ball) => isWithin(ball, self, radius)) : world.balls;
    for (const found of select(context, among)) {
      const target = found ?? (action.aims && step.to === undefined && !range ? self : undefined);
      if (!target || (range && !isWithin(target, self, radius))) continue;
      if (!allowance.spend(world)) return;
      effect(context, target);
    }
  };
}
