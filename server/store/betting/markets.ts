// A market goes open → locked → paying → settled. It needs no stored match, only a name for one.
import type { Selectable } from 'kysely';
import type { Market, Payout } from '../../../shared/betting/market.ts';
import type { Stake } from '../../../shared/betting/pool.ts';
import { oneOf, writeRows } from '../connections/dialects.ts';
import type { Database, Tables } from '../tables.ts';

export function parseMarket(row: Selectable<Tables['markets']>) {
  const numbers = (text: string) => JSON.parse(text) as number[];
  const { outcomes, ...rest } = row;
  return {
    ...rest,
    names: JSON.parse(row.names) as string[],
    chances: numbers(row.chances),
    house: numbers(row.house),
    pools: numbers(row.pools),
    ruledOut: numbers(row.ruledOut ?? '[]'),
    outcomes: outcomes === null ? undefined : (JSON.parse(outcomes) as Market['outcomes']),
  };
}
export type StoredMarket = ReturnType<typeof parseMarket>;

/** By id. */
export async function readMarkets(
  db: Database,
  ids: readonly string[],
): Promise<Map<string, StoredMarket>> {
  if (ids.length === 0) return new Map();
  const rows = await db
    .selectFrom('markets')
    .selectAll()
    .where(oneOf(db, 'id', ids))
    .execute();
  return new Map(rows.map((row) => [row.id, parseMarket(row)]));
}

/** A new market's pools are the house's stakes. `sides` are the outcomes of one that lists none. */
export function openMarkets(
  db: Database,
  room: string,
  markets: readonly Market[],
  sides: readonly { name: string }[],
) {
  const rows = markets.map(
    ({ id, kind, match, series, status, chances, pools, outcomes, unpriced }) => ({
      id,
      room,
      match,
      series: series ?? null,
      kind,
      status,
      names: JSON.stringify((outcomes ?? sides).map(({ name }) => name.toWellFormed())),
      chances: JSON.stringify(chances),
      house: JSON.stringify(pools),
      pools: JSON.stringify(pools),
      outcomes: outcomes ? JSON.stringify(outcomes) : null,
      unpriced: unpriced ? 1 : 0,
    }),
  );
  return writeRows(db, 'markets', rows);
}

export async function lockMarkets(db: Database, match: string): Promise<void> {
  await db
    .updateTable('markets')
    .set({ status: 'locked' })
    .where('match', '=', match)
    .where('status', '=', 'open')
    .execute();
}

/** An outcome of null refunds. */
export interface Ruling {
  outcome: number | null;
  happened: string;
}

/** Gives the markets of a match or a series their results. One with no ruling waits. No coin moves yet. */
export async function decideMarkets(
  db: Database,
  scope: { match: string } | { series: string },
  rule: (market: StoredMarket) => Ruling | undefined,
): Promise<void> {
  const rows = await db
    .selectFrom('markets')
    .selectAll()
    .where((row) => row.and(scope))
    .where('status', 'in', ['open', 'locked'])
    .execute();
  for (const row of rows) {
    const ruling = rule(parseMarket(row));
    if (!ruling) continue;
    // With only the house's coins in it, there is nobody to pay.
    const status = row.pools === row.house ? 'settled' : 'paying';
    await db
      .updateTable('markets')
      .set({ status, ...ruling })
      .where('id', '=', row.id)
      .execute();
    await db.deleteFrom('bets').where('market', '=', row.id).where('stake', '=', 0).execute();
  }
}

export const CALLED_OFF: Ruling = { outcome: null, happened: 'It was called off' };

/** Of a market that has been decided. */
export const isRefunded = ({ outcome, pools }: StoredMarket): boolean =>
  outcome === null || pools[outcome] === 0;

export function payoutOf(market: StoredMarket, { outcome, stake }: Stake, paid: number): Payout {
  const { id, match, kind, names, happened, outcome: result } = market;
  const refund = isRefunded(market);
  return {
    market: id,
    match,
    kind,
    outcome,
    pick: names[outcome] ?? '',
    happened: refund && result !== null ? `${happened}, which nobody backed` : happened,
    stake,
    paid,
    verdict: refund ? 'refunded' : outcome === result ? 'won' : 'lost',
  };
}

/** None unless the house announced one, and staked by it. */
export const chanceOf = ({ house, chances }: StoredMarket, outcome: number): number | undefined =>
  house.some((stake) => stake > 0) ? chances[outcome] : undefined;

/** Of those of these markets that are stored. */
export async function poolsOf(db: Database, { markets }: { room: string; markets: string[] }) {
  return [...(await readMarkets(db, markets)).values()].map(({ id, pools }) => ({
    market: id,
    pools,
  }));
}
