// How the packs' weapons do against the built-in ones, and when the console flags one.

/** A weapon plays this many duels, and as many royales of this size. */
export const MEASURED_BY = { fights: 400, royaleFighters: 8 };

/**
 * A weapon past any of these is flagged. Each is more than three standard errors outside what a
 * built-in weapon may do: 46% to 54% of its duels, and 0.4 to 2 times its share of royales.
 */
const FAR_OUT = {
  duelShare: { least: 0.3, most: 0.7 },
  royaleRatio: { least: 0.15, most: 3 },
};

export interface MeasuredBalance {
  /** `lopsided` is too strong in one kind of match, and too weak in the other. */
  verdict: 'fair' | 'strong' | 'weak' | 'lopsided';
  /** The share of its duels that it won. */
  duelShare: number;
  /** Its wins in royales, as a multiple of a fair share. */
  royaleRatio: number;
}

export type Balance = MeasuredBalance | { verdict: 'measuring' | 'failed' };

export interface PackWeapon {
  id: string;
  name: string;
  emoji: string;
  /** The host's switch. */
  dealt: boolean;
  balance: Balance;
}

/** `GET api/host/weapons` */
export interface PackWeapons {
  weapons: PackWeapon[];
  /** Every weapon in play is switched off, so the house deals them all. */
  noneLeft: boolean;
}

/** From the wins in `fights` of each kind. */
export function balanceOf(
  wins: { duels: number; royales: number },
  fights: number,
): MeasuredBalance {
  const duelShare = wins.duels / fights;
  const royaleRatio = (wins.royales * MEASURED_BY.royaleFighters) / fights;
  const strong = duelShare > FAR_OUT.duelShare.most || royaleRatio > FAR_OUT.royaleRatio.most;
  const weak = duelShare < FAR_OUT.duelShare.least || royaleRatio < FAR_OUT.royaleRatio.least;
  const verdict = strong && weak ? 'lopsided' : strong ? 'strong' : weak ? 'weak' : 'fair';
  return { verdict, duelShare, royaleRatio };
}
