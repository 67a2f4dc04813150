import { type Amount, type Formula, operate, parseFormula } from '../../engine/rules/formula.ts';

const formulas = new Map<Amount, Formula>();

/** An amount's value away from any arena, if its names stood for `numbers`, or else for `unknown`. */
export function estimate(amount: Amount, numbers: Record<string, number>, unknown: number): number {
  const valueOf = (formula: Formula): number => {
    if (formula.kind === 'number') return formula.value;
    if (formula.kind === 'name') return numbers[formula.name] ?? unknown;
    return operate(formula.operator, valueOf(formula.left), valueOf(formula.right));
  };
  const formula = formulas.get(amount) ?? parseFormula(amount);
  formulas.set(amount, formula);
  return valueOf(formula);
}
