import { clamp } from '../../math/easing.ts';
import { BUILT_IN_STATS, isBuiltInStat, LARGEST_NUMBER } from '../stats.ts';
import { constant, type ConstantFolder, type Figure, type Reckoning } from './constant-folder.ts';
import type { Piece } from './content.ts';
import { figure, plural, signed, withArticle } from './english.ts';
import {
  type Amount,
  DURATION,
  type Formula,
  isReading,
  type Name,
  type Operator,
  type Range,
  READINGS,
  roundDown,
} from './formula.ts';

/** How each operator is written, and how tightly it binds. */
const WRITTEN: Record<
  Exclude<Operator, 'min' | 'max' | 'floor'>,
  [words: string, tightness: number]
> = {
  '**': ['to the power', 5],
  '*': ['×', 4],
  '/': ['÷', 4],
  '%': ['mod', 4],
  '+': ['+', 3],
  '-': ['−', 3],
  '<': ['is under', 2],
  '<=': ['is at most', 2],
  '>': ['is over', 2],
  '>=': ['is at least', 2],
  '==': ['is', 2],
  '!=': ['is not', 2],
  '&&': ['and', 1],
  '||': ['or', 0],
};
const POSSESSIVE = { self: '', other: "the enemy's ", owner: "its owner's " };
const SUBJECT = { self: 'it', other: 'the enemy', owner: 'its owner' };

/** What is told as a share: "15% of the blow". */
const WHOLES = new Set(['health', 'maxHealth', 'amount']);
/** What is told in bulk: "1 chip per 120 speed". */
const BULKY = new Set(['speed', 'distance', 'gold']);
/** Stats that read best as percentages. */
export const SHARE_STATS = new Set(['power', 'vulnerability', 'haste', 'pace', 'reflect']);

const ANY: Range = [-LARGEST_NUMBER, LARGEST_NUMBER];
const NOT_NEGATIVE: Range = [0, LARGEST_NUMBER];

/**
 * Puts one piece's numbers into words, within the range that the sim holds each to. One that rises
 * as the weapon grows reads as its start and a plus sign.
 */
export class NumberDescriber {
  protected readonly piece: Piece;
  protected readonly constants: ConstantFolder;

  constructor(piece: Piece, constants: ConstantFolder) {
    this.piece = piece;
    this.constants = constants;
  }

  /** The value of an amount that never changes. */
  constant(amount: Amount): number | undefined {
    return constant(this.constants.fixed(amount));
  }

  /** Its value as the match begins, where that is known. */
  atFirst(amount: Amount): number | undefined {
    return this.constants.atFirst(amount);
  }

  number(amount: Amount, range = ANY, adjust = (value: number) => value): string {
    const told = this.constants.reckon(amount);
    if (!told || told.rate) return `(${this.write(this.constants.fixed(amount))})`;
    return said({ ...told.base, value: adjust(clamp(told.base.value, ...range)) });
  }

  whole(amount: Amount, range = NOT_NEGATIVE): string {
    return this.number(amount, range, roundDown);
  }

  seconds(amount: Amount, range = DURATION): string {
    return `${this.number(amount, range, (value) => Math.round(value * 100) / 100)} s`;
  }

  percent(amount: Amount, range = ANY): string {
    const scaled = typeof amount === 'number' ? 100 * amount : `100 * (${amount})`;
    return `${this.number(scaled, [100 * range[0], 100 * range[1]])}%`;
  }

  /** A speed means little to a viewer, so it is told only if it varies or works backwards. */
  force(preposition: string, amount: Amount, range: Range): string {
    const speed = this.constant(amount);
    return speed !== undefined && speed > 0 ? '' : ` ${preposition} ${this.number(amount, range)}`;
  }

  /** "an arrow", "3 arrows". */
  some(amount: Amount, noun: string, range = NOT_NEGATIVE): string {
    const number = this.whole(amount, range);
    return number === '1' ? withArticle(noun) : `${number} ${plural(noun)}`;
  }

  /** "6 damage plus 8% of the enemy's health", "2 chips per ball". */
  quantity(amount: Amount, one = '', many = one): string {
    const named = (number: string) => `${number} ${number === '1' ? one : many}`.trim();
    const { base, rate } = this.constants.reckon(amount) ?? {};
    if (!base || !rate || base.value < 0 || rate.value <= 0) {
      return named(this.number(amount, NOT_NEGATIVE));
    }
    const start = base.value > 0 || base.grows ? `${named(said(base))} plus ` : '';
    if (WHOLES.has(rate.per.name)) {
      return start ? start + this.share(rate) : this.share(rate) + (many && ` as ${many}`);
    }
    const [each, per] = this.perUnit(rate);
    return `${start}${start ? each : named(each)} per ${per}`;
  }

  /** A comparison, to follow "if". */
  condition(amount: Amount): string {
    return this.write(this.constants.fixed(amount));
  }

  stat(name: string): string {
    const { piece } = this;
    const shown = 'grows' in piece ? [piece.grows, ...(piece.shows ?? [])] : [];
    const label = shown.find(({ stat }) => stat === name)?.label;
    if (label !== undefined) return label.toLowerCase();
    if (isBuiltInStat(name)) return BUILT_IN_STATS[name].label;
    return name.replaceAll(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  }

  change(stat: string, { add, times }: { add?: Amount; times?: Amount }): string {
    const factor = times === undefined ? undefined : this.constant(times);
    if (stat === 'vulnerability' && factor === 0) return 'cannot be hurt';
    const parts = [this.stat(stat)];
    if (add !== undefined) {
      parts.push(signed(SHARE_STATS.has(stat) ? this.percent(add) : this.number(add)));
    }
    if (factor !== undefined && factor >= 0 && factor < 2) {
      parts.push(signed(this.percent(factor - 1)));
    } else if (times !== undefined) parts.push(`×${this.number(times)}`);
    return parts.join(' ');
  }

  private share({ value, grows, per }: NonNullable<Reckoning['rate']>): string {
    return `${said({ value: 100 * value, grows })}% of ${this.name(per)}`;
  }

  private perUnit({ value, grows, per }: NonNullable<Reckoning['rate']>): [string, string] {
    const inverse = Number((1 / value).toPrecision(9));
    const bulk = !BULKY.has(per.name) || value >= 1 ? 1 : Number.isInteger(inverse) ? inverse : 100;
    const each = said({ value: value * bulk, grows });
    const unit = per.of === 'self' && isReading(per.name) ? READINGS[per.name].unit : undefined;
    if (bulk === 1) return [each, unit ?? `point of ${this.name(per)}`];
    return [each, `${figure(bulk)} ${unit ?? `of ${this.name(per)}`}`];
  }

  private name({ of, name }: Name): string {
    return POSSESSIVE[of] + (isReading(name) ? READINGS[name].phrase : this.stat(name));
  }

  private write(formula: Formula, around = 0): string {
    if (formula.kind === 'number') return figure(formula.value);
    if (formula.kind === 'name') return this.name(formula);
    const { operator, left, right } = formula;
    if (operator === 'min' || operator === 'max') {
      const which = operator === 'min' ? 'lesser' : 'greater';
      const text = `the ${which} of ${this.write(left, 3)} and ${this.write(right, 5)}`;
      return around > 0 ? `(${text})` : text;
    }
    if (operator === 'floor') {
      const step = constant(right) === 1 ? '' : ` to a multiple of ${this.write(right, 5)}`;
      const text = `${this.write(left, 3)} rounded down${step}`;
      return around > 0 ? `(${text})` : text;
    }
    if (operator === '>' && left.kind === 'name' && constant(right) === 0) {
      return `${SUBJECT[left.of]} has ${this.name({ ...left, of: 'self' })}`;
    }
    if (operator === '/' && left.kind === 'name' && constant(right) === 2 && around < 4) {
      return `half of ${this.name(left)}`;
    }
    const [words, tightness] = WRITTEN[operator];
    const text = `${this.write(left, tightness)} ${words} ${this.write(right, tightness + 1)}`;
    return tightness < around ? `(${text})` : text;
  }
}

const said = ({ value, grows }: Figure): string => figure(value) + (grows ? '+' : '');
