import { REFUSALS } from '../../../shared/protocol.ts';

/** Whole coins, perhaps with the thousands set apart: 1000, 1,000, 1 000. */
const WHOLE_COINS = /^(\d+|[1-9]\d{0,2}([, ']\d{3})+)$/;

export type StakeReading = { stake: number; problem?: never } | { stake?: never; problem: string };

/** Reads a typed stake, or says why it is not one that `available` coins can pay. */
export function readStake(typed: string, available: number): StakeReading {
  const text = typed.normalize('NFKC').trim();
  if (text === '' || /^[-−]/.test(text)) return { problem: REFUSALS['not-positive'] };
  if (!WHOLE_COINS.test(text)) return { problem: REFUSALS.fractional };
  const stake = Number(text.replaceAll(/\D/g, ''));
  if (stake < 1) return { problem: REFUSALS['not-positive'] };
  return stake > available ? { problem: REFUSALS.oversized } : { stake };
}
