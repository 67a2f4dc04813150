import { commitTo } from '../../shared/betting/commitment.ts';
import { type Market, STARTING_COINS } from '../../shared/betting/market.ts';
import { HOUSE_WALLETS, houseStakes } from '../../shared/betting/pool.ts';
import type { MatchCard } from '../../shared/protocol.ts';
import { lineupOf } from '../../shared/sim/lineup.ts';
import type { MatchSpec } from '../../shared/sim/spec.ts';
import { newId, newSecret } from '../ids.ts';
import type { Fixture } from './programme.ts';

/** A match as the server knows it. Only the card and the markets may be told before it ends. */
export interface Bout {
  card: MatchCard;
  markets: Market[];
  spec: MatchSpec;
  secret: string;
}

export function boutOf({ spec, offers }: Fixture): Bout {
  const id = newId();
  const secret = newSecret();
  const card = { id, mode: spec.mode, lineup: lineupOf(spec), commitment: commitTo(secret, spec) };
  const markets = offers.map(({ kind, chances }): Market => {
    const pools = houseStakes(HOUSE_WALLETS * STARTING_COINS, chances);
    return { id: `${id}.${kind}`, kind, match: id, status: 'open', chances, pools };
  });
  return { card, markets, spec, secret };
}
