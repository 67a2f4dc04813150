import { isBuiltInStat } from '../stats.ts';
import type { Piece } from './content.ts';
import { type Amount, type Formula, type Name, namesIn, operate, parseFormula } from './formula.ts';

/** A number as the match begins, and whether it rises as the weapon grows. */
export interface Figure {
  value: number;
  grows: boolean;
}

/** An amount as a plain number, plus so much for each unit of one thing that varies. */
export interface Reckoning {
  base: Figure;
  rate?: Figure & { per: Name };
}

interface Change {
  stat: string;
  add?: Amount;
  times?: Amount;
  set?: Amount;
}

/** Enough to move a formula that is rounded down. */
const MUCH_GROWTH = 1000;

/** Works out, before any match, as much of one piece's formulas as can be known. */
export class ConstantFolder {
  private readonly piece: Piece;
  private readonly stacks: number | undefined;
  private readonly owner: ConstantFolder | undefined;
  private readonly changing: Set<string>;
  /** A weapon's stat on screen and its own counters, if no rule ever takes them below their start. */
  private readonly rising: string[];

  constructor(piece: Piece, stacks?: number, owner?: ConstantFolder, offhand?: Piece) {
    this.piece = piece;
    this.stacks = stacks;
    this.owner = owner;
    const changes = [...changesIn([piece, offhand])];
    this.changing = new Set(changes.map(({ stat }) => stat));
    const counters = [...this.changing].filter(
      (stat) => !isBuiltInStat(stat) && this.startOf(stat),
    );
    this.rising = ('grows' in piece ? [piece.grows.stat, ...counters] : []).filter(
      (stat) => !changes.some((change) => change.stat === stat && this.canLower(change)),
    );
  }

  /** The formula with all that cannot change worked out. */
  fixed(amount: Amount): Formula {
    return fold(parseFormula(amount), (name) => this.knownValue(name));
  }

  /** Its value as the match begins, if the pieces' own stats decide that. */
  atFirst(amount: Amount): number | undefined {
    const startOf = ({ of, name }: Name) => this.subject(of)?.startOf(name);
    return constant(fold(parseFormula(amount), startOf));
  }

  /** Nothing for a formula that is not of that form, or that falls as the weapon grows. */
  reckon(amount: Amount): Reckoning | undefined {
    const formula = this.fixed(amount);
    const lineWith = (grown?: Name) =>
      lineOf(fold(formula, (name) => this.knownValue(name, isSame(name, grown) ? MUCH_GROWTH : 0)));
    const now = lineWith();
    if (!now || wrapsRound(formula)) return undefined;
    // One at a time, since a stat may work against another.
    const later = namesIn(formula).map((name) => lineWith(name) ?? now);
    if (later.some(({ base, slope }) => base < now.base || slope < now.slope)) return undefined;
    const base = { value: now.base, grows: later.some((line) => line.base > now.base) };
    if (!now.per) return { base };
    const grows = later.some(({ slope }) => slope > now.slope);
    return { base, rate: { value: now.slope, grows, per: now.per } };
  }

  private subject(of: Name['of']): ConstantFolder | undefined {
    return { self: this, owner: this.owner, other: undefined }[of];
  }

  /** With `growth`, a rising stat counts as that much above its start. */
  private knownValue({ of, name }: Name, growth?: number): number | undefined {
    if (of !== 'self')
      return this.subject(of)?.knownValue({ kind: 'name', of: 'self', name }, growth);
    const start = this.startOf(name);
    if (start === undefined || !this.changing.has(name)) return start;
    return growth !== undefined && this.rising.includes(name) ? start + growth : undefined;
  }

  private startOf(name: string): number | undefined {
    if (name === 'stacks' || name === 'level') return this.stacks;
    const stats = ('stats' in this.piece && this.piece.stats) || {};
    return Object.hasOwn(stats, name) ? stats[name] : undefined;
  }

  private canLower({ stat, add = 0, times = 1, set }: Change): boolean {
    const start = this.startOf(stat) ?? 0;
    const atLeast = (amount: Amount, least: number) =>
      (constant(this.fixed(amount)) ?? -Infinity) >= least;
    return !(
      atLeast(add, 0) &&
      atLeast(times, start === 0 ? 0 : 1) &&
      atLeast(set ?? start, start)
    );
  }
}

export const constant = (formula: Formula): number | undefined =>
  formula.kind === 'number' ? formula.value : undefined;

function fold(formula: Formula, knownValue: (name: Name) => number | undefined): Formula {
  if (formula.kind === 'number') return formula;
  if (formula.kind === 'name') {
    const value = knownValue(formula);
    return value === undefined ? formula : { kind: 'number', value };
  }
  const left = fold(formula.left, knownValue);
  const right = fold(formula.right, knownValue);
  if (formula.operator === '*' && constant(left) === 1) return right;
  if (formula.operator === '*' && constant(right) === 1) return left;
  if (left.kind !== 'number' || right.kind !== 'number') return { ...formula, left, right };
  return { kind: 'number', value: operate(formula.operator, left.value, right.value) };
}

const isSame = (a: Name, b?: Name): boolean => a.of === b?.of && a.name === b.name;

const wrapsRound = (formula: Formula): boolean =>
  formula.kind === 'operation' &&
  (formula.operator === '%' || wrapsRound(formula.left) || wrapsRound(formula.right));

/** The formula as base + slope × one name, where it is that. */
function lineOf(formula: Formula): { base: number; slope: number; per?: Name } | undefined {
  if (formula.kind === 'number') return { base: formula.value, slope: 0 };
  if (formula.kind === 'name') return { base: 0, slope: 1, per: formula };
  const a = lineOf(formula.left);
  const b = lineOf(formula.right);
  if (!a || !b || (a.per && b.per)) return undefined;
  const per = a.per ?? b.per;
  const base = operate(formula.operator, a.base, b.base);
  if (formula.operator === '+') return { base, slope: a.slope + b.slope, per };
  if (formula.operator === '-') return { base, slope: a.slope - b.slope, per };
  if (formula.operator === '*') return { base, slope: a.slope * b.base + b.slope * a.base, per };
  const divides = formula.operator === '/' && !b.per;
  return divides ? { base, slope: operate('/', a.slope, b.base), per } : undefined;
}

function* changesIn(value: unknown): Generator<Change> {
  if (typeof value !== 'object' || value === null) return;
  if ('change' in value && typeof value.change === 'object' && 'stat' in (value.change ?? {})) {
    yield value.change as Change;
  }
  if ('grants' in value) {
    const grants = Object.entries((value.grants ?? {}) as Record<string, Omit<Change, 'stat'>>);
    for (const [stat, grant] of grants) yield { stat, ...grant };
  }
  // A copy has the same rules, but is smaller and weaker.
  if ('split' in value) for (const stat of ['size', 'maxHealth']) yield { stat, set: 0 };
  for (const inner of Object.values(value)) yield* changesIn(inner);
}
