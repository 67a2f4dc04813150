import jsep from 'jsep';
import { clamp } from '../../math/easing.ts';
import { power } from '../../math/power.ts';
import { toSeconds } from '../../track/ticks.ts';
import type { Body } from '../body.ts';
import { tierOf } from '../score.ts';
import { LARGEST_NUMBER } from '../stats.ts';
import { type Context, otherOf, ownerOf, cardOf } from './context.ts';

/** Wherever a rule takes a number it takes a formula too, such as `1 + other.speed / 100`. */
export type Amount = number | string;

/** What the sim holds an amount within. Its text is held within the same. */
export type Range = readonly [low: number, high: number];
/** Of anything that lasts, in seconds. */
export const DURATION: Range = [0, 120];

const reading = (
  /** All of it, and one of it. */
  [phrase, unit]: [string, string?],
  summary: string,
  read: (body: Body, context: Context) => number,
) => ({
  phrase,
  unit,
  summary,
  read,
});

const cardInPlay = (context: Context) => context.world.scoring?.cards?.[cardOf(context) ?? -1];

/** What a formula can read, besides stats. */
export const READINGS = {
  health: reading(['health'], 'Its health now.', (body) => body.holder.hp),
  speed: reading(['speed', 'speed'], 'Pixels a second.', (body) => body.speed),
  shield: reading(
    ['shields', 'shield'],
    'How many blows it will block.',
    (body) => body.holder.shield,
  ),
  stacks: reading(
    ['stacks', 'stack'],
    'Of the item or status that has the rule.',
    (_, c) => c.source.stacks,
  ),
  amount: reading(['the blow'], 'The damage of the blow, in `hit` and `hurt`.', (_, c) => c.amount),
  time: reading(['seconds fought', 'second fought'], 'Seconds since the start.', (_, c) =>
    toSeconds(c.world.tick),
  ),
  beneath: reading(
    ['enemies beneath it', 'enemy beneath it'],
    'How many enemies are straight below it.',
    (body, c) => {
      const isBeneath = (ball: Body) =>
        ball.side !== body.side &&
        ball.y > body.y &&
        Math.abs(ball.x - body.x) < ball.radius + body.radius;
      return c.world.balls.filter(isBeneath).length;
    },
  ),
  distance: reading(
    ['distance', 'px of distance'],
    'Pixels to the other.',
    (_, c) => otherOf(c)?.distanceTo(c.self) ?? 0,
  ),
  balls: reading(
    ['balls and units', 'ball or unit'],
    'How many are in the arena, units included.',
    (_, c) => c.world.balls.length,
  ),
  // No stat's name has an underscore, so this takes no name that a released pack may have used.
  bouncing_balls: reading(
    ['balls', 'ball'],
    'How many of those bounce, which are the ones that an aura reaches.',
    (_, c) => c.world.balls.filter((ball) => ball.bounces).length,
  ),
  level: reading(
    ['level', 'level'],
    'Of the card that has the rule, from 1 to 3.',
    (_, c) => c.source.stacks,
  ),
  combo: reading(
    ['combo', 'combo hit'],
    "Hits in the card run's combo.",
    (_, c) => c.world.scoring?.combo ?? 0,
  ),
  tier: reading(['combo tier', 'combo tier'], 'From 1 to 10, or 0 without a combo.', (_, c) =>
    tierOf(c.world.scoring?.combo ?? 0),
  ),
  round: reading(
    ['round', 'round'],
    "The card run's round.",
    (_, c) => c.world.scoring?.round ?? 0,
  ),
  gold: reading(
    ['your gold', 'gold held'],
    'As the round began.',
    (_, c) => c.world.scoring?.gold ?? 0,
  ),
  neighbour_count: reading(
    ['the number of neighbours', 'neighbour'],
    "The other cards on this card's spot and the next ones.",
    (_, c) => cardInPlay(c)?.neighbours ?? 0,
  ),
  cards_before: reading(
    ['the number of earlier cards', 'earlier card'],
    'How many cards were placed before this one.',
    (_, c) => cardInPlay(c)?.before ?? 0,
  ),
  family_count: reading(
    ['cards of the largest family', 'card of the largest family'],
    'How many cards on the table are of its commonest archetype.',
    (_, c) => cardInPlay(c)?.largestFamily ?? 0,
  ),
  grown_by: reading(
    ['growth', 'growth'],
    'All that `grow` has added to this card, in this round and those before.',
    (_, c) => cardInPlay(c)?.growth ?? 0,
  ),
};
export const isReading = (name: string): name is keyof typeof READINGS =>
  Object.hasOwn(READINGS, name);

const SUBJECTS = {
  self: (context: Context): Body | undefined => context.self,
  other: otherOf,
  owner: ownerOf,
};
export type Subject = keyof typeof SUBJECTS;

export const OPERATORS = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0 ? 0 : a / b),
  '%': (a, b) => (b === 0 ? 0 : a % b),
  '<': (a, b) => Number(a < b),
  '<=': (a, b) => Number(a <= b),
  '>': (a, b) => Number(a > b),
  '>=': (a, b) => Number(a >= b),
  '==': (a, b) => Number(a === b),
  '!=': (a, b) => Number(a !== b),
  '&&': (a, b) => Number(a !== 0 && b !== 0),
  '||': (a, b) => Number(a !== 0 || b !== 0),
  '**': power,
  floor: (a, b) => (b === 0 ? 0 : roundDown(a / b) * b),
  min: Math.min,
  max: Math.max,
} satisfies Record<string, (a: number, b: number) => number>;
export type Operator = keyof typeof OPERATORS;

const held = (value: number): number => clamp(value, -LARGEST_NUMBER, LARGEST_NUMBER);

export const operate = (operator: Operator, a: number, b: number): number =>
  held(OPERATORS[operator](a, b));

export type Formula =
  | { kind: 'number'; value: number }
  | { kind: 'name'; of: Subject; name: string }
  | { kind: 'operation'; operator: Operator; left: Formula; right: Formula };
export type Name = Extract<Formula, { kind: 'name' }>;

/** Throws an Error that says what is wrong with the text. */
export const parseFormula = (amount: Amount): Formula =>
  typeof amount === 'number' ? { kind: 'number', value: amount } : simplify(jsep(amount));

function simplify(expression: jsep.Expression): Formula {
  const node = expression as jsep.CoreExpression;
  if (node.type === 'Literal' && typeof node.value === 'number') {
    return { kind: 'number', value: Math.min(node.value, LARGEST_NUMBER) };
  }
  if (node.type === 'Identifier') return { kind: 'name', of: 'self', name: node.name };
  if (node.type === 'MemberExpression' && !node.computed) {
    const of = nameOf(node.object);
    if (!Object.hasOwn(SUBJECTS, of))
      throw new Error('only self, other or owner can come before a dot');
    return { kind: 'name', of: of as Subject, name: nameOf(node.property) };
  }
  if (node.type === 'UnaryExpression' && node.operator === '-') {
    return {
      kind: 'operation',
      operator: '-',
      left: parseFormula(0),
      right: simplify(node.argument),
    };
  }
  if (node.type === 'BinaryExpression') return operation(node.operator, [node.left, node.right]);
  if (node.type === 'CallExpression') return operation(nameOf(node.callee), node.arguments);
  throw new Error('it must be numbers and names joined by operators, such as 1.5 * damage');
}

const nameOf = (node: jsep.Expression): string => (typeof node.name === 'string' ? node.name : '');

function operation(operator: string, operands: jsep.Expression[]): Formula {
  if (!Object.hasOwn(OPERATORS, operator)) {
    throw new Error(`"${operator}" is not one of ${Object.keys(OPERATORS).join(' ')}`);
  }
  const [left, right = operator === 'floor' ? parseFormula(1) : undefined] = operands.map(simplify);
  if (!left || !right || operands.length > 2) throw new Error(`${operator} takes two numbers`);
  return { kind: 'operation', operator: operator as Operator, left, right };
}

export function namesIn(formula: Formula): Name[] {
  if (formula.kind === 'operation') return [...namesIn(formula.left), ...namesIn(formula.right)];
  return formula.kind === 'name' ? [formula] : [];
}

/** Whether it reads nothing but the stats of whatever has the rule. */
export const readsOwnStatsOnly = (amount: Amount): boolean =>
  namesIn(parseFormula(amount)).every(({ of, name }) => of === 'self' && !isReading(name));

export type Evaluator = (context: Context) => number;

function compileFormula(formula: Formula): Evaluator {
  switch (formula.kind) {
    case 'number':
      return () => formula.value;
    case 'operation': {
      const left = compileFormula(formula.left);
      const right = compileFormula(formula.right);
      const apply = OPERATORS[formula.operator];
      return (context) => held(apply(left(context), right(context)));
    }
    case 'name': {
      const { name } = formula;
      const subject = SUBJECTS[formula.of];
      const read = isReading(name)
        ? READINGS[name].read
        : (body: Body) => body.maker.stats.get(name);
      return (context) => {
        const body = subject(context);
        return body ? read(body, context) : 0;
      };
    }
  }
}

/** Compiles an amount whose result is held between `low` and `high`. */
export function bounded(amount: Amount, low: number, high: number): Evaluator {
  const formula = parseFormula(amount);
  if (formula.kind === 'number') {
    const value = clamp(formula.value, low, high);
    return () => value;
  }
  const evaluate = compileFormula(formula);
  return (context) => clamp(evaluate(context), low, high);
}

/** The slack keeps 0.1 added ten times from falling short of 1. */
export const roundDown = (value: number): number => Math.floor(value + 1e-9);

/** The same as `bounded`, rounded down. */
export function counted(amount: Amount, low: number, high: number): Evaluator {
  const evaluate = bounded(amount, low, high);
  return (context) => roundDown(evaluate(context));
}

export const unbounded = (amount: Amount): Evaluator =>
  bounded(amount, -LARGEST_NUMBER, LARGEST_NUMBER);
