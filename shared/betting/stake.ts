// Reads a stake as someone typed it, into a slip or into a chat.
import { plainForm, readWhole } from '../typed-numbers.ts';
import { BET_REFUSALS } from './refusals.ts';

export type StakeReading = { stake: number; problem?: never } | { stake?: never; problem: string };

const WORDS = new Map([
  ['all', '100%'],
  ['all in', '100%'],
  ['all-in', '100%'],
  ['allin', '100%'],
  ['max', '100%'],
  ['half', '50%'],
]);
const MULTIPLES = { k: 1000n, m: 1_000_000n };
/** A number, perhaps with decimals, and then its unit. */
const WITH_UNIT = /^(?=[.,]?\d)(\d*)(?:[.,](\d+))? ?([km%])$/;
/** Longer text is no stake, and is not worth reading. */
const MAX_TYPED_LENGTH = 100;

const UNREADABLE = { problem: 'Type a stake such as 100, 1.5k, 25%, half or all.' };

function amountOf(text: string, available: number): StakeReading {
  const whole = readWhole(text);
  if (whole !== undefined) return { stake: whole };
  if (/^\d*[.,]\d+$/.test(text)) return { problem: BET_REFUSALS.fractional };

  const [, units = '', decimals = '', unit] = WITH_UNIT.exec(text) ?? [];
  if (unit === undefined) return UNREADABLE;
  // Whole numbers throughout, since in floating point 2.01 × 1000 is not 2010.
  const digits = BigInt(units + decimals);
  const divisor = 10n ** BigInt(decimals.length);
  if (unit === '%') {
    if (digits > 100n * divisor) return { problem: BET_REFUSALS.oversized };
    return { stake: Number((BigInt(available) * digits) / (100n * divisor)) };
  }

  const scaled = digits * MULTIPLES[unit as keyof typeof MULTIPLES];
  if (readWhole(`${units},${decimals}`) !== undefined) {
    const [small, large] = [scaled / divisor, scaled].map((each) => each.toLocaleString('en'));
    return { problem: `That could mean ${small} or ${large}. Type it in full.` };
  }
  return scaled % divisor === 0n
    ? { stake: Number(scaled / divisor) }
    : { problem: BET_REFUSALS.fractional };
}

/**
 * Reads a typed stake, or says why it is not one that `available` coins can pay.
 * A share, such as `half` or `25%`, is of those coins, and is rounded down.
 */
export function readStake(typed: string, available: number): StakeReading {
  if (typed.length > MAX_TYPED_LENGTH) return UNREADABLE;
  const text = plainForm(typed).replace(/ ?coins?$/, '');
  if (text === '' || /^[-−]/.test(text)) return { problem: BET_REFUSALS['not-positive'] };
  const reading = amountOf(WORDS.get(text) ?? text, available);
  if (reading.stake === undefined) return reading;
  if (reading.stake < 1) return { problem: BET_REFUSALS['not-positive'] };
  return reading.stake > available ? { problem: BET_REFUSALS.oversized } : reading;
}
