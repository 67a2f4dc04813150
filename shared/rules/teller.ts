import { BUILT_IN_STATS, isBuiltInStat } from '../sim/stats.ts';
import { actionOf } from './actions/actions.ts';
import { describeConditions } from './conditions.ts';
import type { Content, Piece, Rule, Step } from './content.ts';
import {
  type Amount,
  type Formula,
  isReading,
  operate,
  parseFormula,
  READINGS,
} from './formula.ts';
import { SELECTORS } from './selectors.ts';
import { TRIGGERS } from './triggers.ts';

const SYMBOLS: Record<string, string> = {
  '*': '×',
  '/': '÷',
  '-': '−',
  '%': 'mod',
  '<=': '≤',
  '>=': '≥',
  '==': '=',
  '!=': '≠',
  '&&': 'and',
  '||': 'or',
};
const TIGHTNESS: Record<string, number> = {
  '*': 4,
  '/': 4,
  '%': 4,
  '+': 3,
  '-': 3,
  '&&': 1,
  '||': 0,
};
const POSSESSIVE = { self: '', other: "the enemy's ", owner: "its owner's " };

const plain = (value: number): string => String(Number(value.toPrecision(3))).replace('-', '−');
const plural = (noun: string): string =>
  noun
    .replace(/fe$/, 've')
    .replace(/([^aeiou])y$/, '$1ie')
    .replace(/(s|x|ch|sh)$/, '$1e') + 's';

/** Puts one piece's rules into words. The text comes from the rules alone, so it cannot lie. */
export class Teller {
  private readonly piece: Piece;
  private readonly content: Content;
  private readonly stacks: number | undefined;
  /** The stats that some rule of the piece changes; any other is told as its number. */
  private readonly changing: Set<string>;

  /** Without `stacks`, the text says how the numbers depend on them. */
  constructor(piece: Piece, content: Content, stacks?: number) {
    this.piece = piece;
    this.content = content;
    this.stacks = stacks;
    this.changing = new Set(statsChangedIn(piece));
  }

  rules(rules: readonly Rule[] = []): string[] {
    return rules.map((rule) => {
      const { when } = rule;
      const moment = typeof when === 'string' ? TRIGGERS[when].phrase : this.period(when.every);
      const occasion = [moment, ...describeConditions(rule.if ?? {}, this)].join(', ');
      return `${occasion}: ${this.steps(rule.do)}`;
    });
  }

  steps(steps: readonly Step[]): string {
    const phrases = steps.map((step) => {
      const { action, params } = actionOf(step);
      const { to = action.to, within } = step;
      const near = within === undefined ? '' : ` within ${this.number(within)} px`;
      const usual = to === action.to && near === '';
      return action.describe(params, this, usual ? undefined : SELECTORS[to].phrase + near);
    });
    return phrases.join(', ');
  }

  number(amount: Amount): string {
    return this.tell(this.fold(parseFormula(amount)));
  }

  formula(amount: Amount): string {
    return this.write(this.fold(parseFormula(amount)));
  }

  seconds(amount: Amount): string {
    return `${this.number(amount)} s`;
  }

  percent(amount: Amount): string {
    const formula = this.fold(parseFormula(amount));
    return `${this.tell(formula, 100)}%`;
  }

  count(amount: Amount, noun: string): string {
    const number = this.number(amount);
    return `${number} ${number === '1' ? noun : plural(noun)}`;
  }

  stat(name: string): string {
    if (this.isGrowing(name) && 'grows' in this.piece) return this.piece.grows.label.toLowerCase();
    if (isBuiltInStat(name)) return BUILT_IN_STATS[name].label;
    return name.replaceAll(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  }

  change(stat: string, { add, times }: { add?: Amount; times?: Amount }): string {
    const added = add === undefined ? [] : [`+${this.number(add)}`.replace('+−', '−')];
    const multiplied = times === undefined ? [] : [`×${this.number(times)}`];
    return `${this.stat(stat)} ${[...added, ...multiplied].join(' ')}`;
  }

  status(id: string): string {
    return this.content.statuses.find((status) => status.id === id)?.name ?? id;
  }

  unit(id: string, count: Amount): string {
    return this.count(count, this.content.units.find((unit) => unit.id === id)?.name ?? id);
  }

  private period(seconds: Amount): string {
    const formula = this.fold(parseFormula(seconds));
    const isRate =
      formula.kind === 'operation' && formula.operator === '/' && this.tell(formula.left) === '1';
    return isRate ? `${this.tell(formula.right)} times a second` : `every ${this.tell(formula)} s`;
  }

  /** The growing stat on its own reads as its starting value and a plus sign. */
  private tell(formula: Formula, scale = 1): string {
    if (formula.kind === 'number') return plain(formula.value * scale);
    const isGrowing =
      formula.kind === 'name' && formula.of === 'self' && this.isGrowing(formula.name);
    const start = isGrowing ? this.startOf(formula.name) : undefined;
    if (start) return `${plain(start * scale)}+`;
    return scale === 1 ? `(${this.write(formula)})` : `(${scale} × ${this.write(formula, 4)})`;
  }

  private isGrowing(name: string): boolean {
    return 'grows' in this.piece && this.piece.grows.stat === name;
  }

  private startOf(name: string): number | undefined {
    if (name === 'stacks' || name === 'level') return this.stacks;
    return 'stats' in this.piece ? this.piece.stats?.[name] : undefined;
  }

  /** Works out whatever cannot change. */
  private fold(formula: Formula): Formula {
    if (formula.kind === 'number') return formula;
    if (formula.kind === 'name') {
      const fixed = formula.of === 'self' && !this.changing.has(formula.name);
      const value = fixed ? this.startOf(formula.name) : undefined;
      return value === undefined ? formula : { kind: 'number', value };
    }
    const left = this.fold(formula.left);
    const right = this.fold(formula.right);
    if (formula.operator === '*' && left.kind === 'number' && left.value === 1) return right;
    if (left.kind !== 'number' || right.kind !== 'number') return { ...formula, left, right };
    return { kind: 'number', value: operate(formula.operator, left.value, right.value) };
  }

  private write(formula: Formula, around = 0): string {
    if (formula.kind === 'number') return plain(formula.value);
    if (formula.kind === 'name') {
      const { of, name } = formula;
      return POSSESSIVE[of] + (isReading(name) ? READINGS[name].phrase : this.stat(name));
    }
    const { operator, left, right } = formula;
    if (operator === 'min' || operator === 'max') {
      return `${operator}(${this.write(left)}, ${this.write(right)})`;
    }
    const tightness = TIGHTNESS[operator] ?? 2;
    const text = [
      this.write(left, tightness),
      SYMBOLS[operator] ?? operator,
      this.write(right, tightness + 1),
    ];
    return tightness < around ? `(${text.join(' ')})` : text.join(' ');
  }
}

function* statsChangedIn(value: unknown): Generator<string> {
  if (typeof value !== 'object' || value === null) return;
  if ('stat' in value && typeof value.stat === 'string') yield value.stat;
  for (const inner of Object.values(value)) yield* statsChangedIn(inner);
}
