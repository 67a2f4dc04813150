import { REFUSALS } from '../../../shared/refusals.ts';
import { readWhole } from '../../widgets/numbers.ts';

export type StakeReading = { stake: number; problem?: never } | { stake?: never; problem: string };

/** Reads a typed stake, or says why it is not one that `available` coins can pay. */
export function readStake(typed: string, available: number): StakeReading {
  const text = typed.normalize('NFKC').trim();
  if (text === '' || /^[-−]/.test(text)) return { problem: REFUSALS['not-positive'] };
  const stake = readWhole(text);
  if (stake === undefined) return { problem: REFUSALS.fractional };
  if (stake < 1) return { problem: REFUSALS['not-positive'] };
  return stake > available ? { problem: REFUSALS.oversized } : { stake };
}
