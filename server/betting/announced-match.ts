import { commitTo } from '../../shared/betting/commitment.ts';
import { hasChances, type Market, spansSeries } from '../../shared/betting/market.ts';
import { HOUSE_WALLETS, houseStakes } from '../../shared/betting/pool.ts';
import type { Series } from '../../shared/modes/formats.ts';
import { lineupOf } from '../../shared/modes/lineup.ts';
import type { Fixture } from '../../shared/modes/series.ts';
import type { MatchSpec } from '../../shared/modes/spec.ts';
import type { MatchCard } from '../../shared/room/protocol.ts';
import { newId, newSecret } from '../ids.ts';

/** A match as the server knows it. Only the card and the markets may be told before it ends. */
export interface AnnouncedMatch {
  card: MatchCard;
  markets: Market[];
  spec: MatchSpec;
  secret: string;
  /** As it stands before this match. */
  series: Series;
  /** The guests who steer it, by seat. */
  players: string[];
}

export function matchToAnnounce(
  series: Series,
  fixture: Fixture,
  startingCoins: number,
): AnnouncedMatch {
  const { spec, title, offers, players = [] } = fixture;
  const id = newId();
  const secret = newSecret();
  const card: MatchCard = {
    id,
    mode: spec.mode,
    lineup: lineupOf(spec),
    commitment: commitTo(secret, spec),
    series: series.id,
    ...(title && { title }),
    ...(players.length > 0 && { steered: true }),
    ...(offers.length === 0 && { noBets: true }),
  };
  const markets = offers.map(({ kind, chances, outcomes, swayed, unpriced }): Market => ({
    id: `${id}.${kind}`,
    kind,
    match: id,
    status: 'open',
    chances,
    pools: hasChances({ swayed, unpriced })
      ? houseStakes(HOUSE_WALLETS * startingCoins, chances)
      : chances.map(() => 0),
    ...(outcomes && { outcomes }),
    ...(swayed && { swayed }),
    ...(unpriced && { unpriced }),
    ...(spansSeries(kind) && { series: series.id }),
  }));
  return { card, markets, spec, secret, series, players };
}
