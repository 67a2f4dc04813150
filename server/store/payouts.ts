import type { MarketKind, Payout, Wallet } from '../../shared/betting/market.ts';
import { shareOf, sum } from '../../shared/betting/pool.ts';
import type { Settlement } from '../../shared/betting/settlement.ts';
import { chronicle } from './history.ts';
import { type MarketTerms, payoutOf, termsOf } from './market-terms.ts';
import { poolsOf } from './markets.ts';
import { writeRows } from './sets.ts';
import type { Database, Tables } from './tables.ts';
import { Wallets } from './wallets.ts';

/** What a settlement means to one guest. */
export interface Statement extends Settlement {
  guest: string;
  wallet: Wallet;
}

/** A market whose bets have been marked as paid, though no coin has moved yet. */
interface Decided {
  terms: MarketTerms;
  reason: 'payout' | 'refund';
  shares: { guest: string; payout: Payout }[];
  toHouse: number;
}

async function decide(
  db: Database,
  { id, house }: Tables['markets'],
  result: number | null,
): Promise<Decided> {
  await db
    .updateTable('markets')
    .set({ status: 'settled', outcome: result })
    .where('id', '=', id)
    .execute();
  const terms = await termsOf(db, id);
  const pools = await poolsOf(db, id, JSON.parse(house) as number[]);
  const refund = result === null || pools[result] === 0;
  const open = await db
    .selectFrom('bets')
    .selectAll()
    .where('market', '=', id)
    .orderBy('guest')
    .execute();
  const bets = open.map((bet) => ({
    ...bet,
    paid: refund ? bet.stake : bet.outcome === result ? shareOf(pools, bet) : 0,
  }));
  await writeRows(db, 'bets', bets, ['market', 'guest']);
  await db.deleteFrom('slips').where('market', '=', id).execute();
  return {
    terms,
    reason: refund ? 'refund' : 'payout',
    shares: bets.map(({ guest, outcome, stake, paid }) => ({
      guest,
      payout: payoutOf(terms, { outcome, stake, paid, refund }),
    })),
    toHouse: sum(pools) - sum(bets.map(({ paid }) => paid)),
  };
}

/**
 * Pays out the markets of a match or a series. An outcome of null refunds, and none waits. The
 * number of statements does not grow with the number of bets.
 */
export async function settleMarkets(
  db: Database,
  { room, ...scope }: { room: string } & ({ match: string } | { series: string }),
  outcomeOf: (kind: MarketKind) => number | null | undefined,
): Promise<Statement[]> {
  const markets = await db
    .selectFrom('markets')
    .selectAll()
    .where((row) => row.and(scope))
    .where('status', '!=', 'settled')
    .execute();
  const decided: Decided[] = [];
  for (const market of markets) {
    const outcome = outcomeOf(market.kind);
    if (outcome !== undefined) decided.push(await decide(db, market, outcome));
  }
  if (decided.length === 0) return [];

  const byGuest = Map.groupBy(
    decided.flatMap(({ shares }) => shares),
    ({ guest }) => guest,
  );
  const wallets = await Wallets.open(db, room, byGuest.keys());
  for (const { terms, reason, shares, toHouse } of decided) {
    const pay = (to: string, amount: number) =>
      wallets.ledger.transfer({ from: 'escrow', to, amount, market: terms.market, reason });
    for (const { guest, payout } of shares) pay(guest, payout.paid);
    pay('house', toHouse);
  }
  const statements = [...byGuest].map(([guest, own]) => ({
    guest,
    payouts: own.map(({ payout }) => payout),
    ...wallets.toppedUp(guest),
  }));
  await wallets.ledger.save(db);
  await chronicle(db, { room, wallets, markets: decided.map(({ terms }) => terms) }, statements);
  return statements;
}
