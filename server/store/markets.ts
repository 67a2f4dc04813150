import type { Bet, Market, MarketKind, Payout, Wallet } from '../../shared/betting/market.ts';
import { type BetProof, BetTree } from '../../shared/betting/merkle.ts';
import { restake, shareOf, sum } from '../../shared/betting/pool.ts';
import type { Settlement } from '../../shared/betting/settlement.ts';
import { chronicle } from './history.ts';
import { transfer } from './ledger.ts';
import { type MarketTerms, payoutOf, termsOf } from './market-terms.ts';
import { prepared } from './prepared.ts';
import { unseenSettlements } from './settlements.ts';
import type { Database, Tables } from './tables.ts';
import { toppedUp, walletOf } from './wallets.ts';

/** What a settlement means to one guest. */
export interface Statement extends Settlement {
  guest: string;
  wallet: Wallet;
}

/** A new market's pools are the house's stakes. */
export async function openMarket(db: Database, room: string, market: Market): Promise<void> {
  const { id, kind, match, status, chances, pools, outcomes, series } = market;
  const lists = {
    chances: JSON.stringify(chances),
    house: JSON.stringify(pools),
    outcomes: outcomes && JSON.stringify(outcomes),
  };
  await db
    .insertInto('markets')
    .values({ id, room, match, series, kind, status, unpriced: market.unpriced ? 1 : 0, ...lists })
    .execute();
  const amount = sum(pools);
  await transfer(db, { room, from: 'house', to: 'escrow', amount, reason: 'stake', market: id });
}

/** The house's stakes on each outcome, with the guests' added. */
export async function poolsOf(db: Database, market: string, house: number[]): Promise<number[]> {
  const stakes = await db
    .selectFrom('bets')
    .select(({ fn }) => ['outcome', fn.sum<number>('stake').as('stake')])
    .where('market', '=', market)
    .groupBy('outcome')
    .execute();
  return stakes.reduce((pools, stake) => restake(pools, undefined, stake), house);
}

/** How some wallets and markets of a room stand, at one moment. */
export async function restate(
  db: Database,
  { room, guests, markets }: { room: string; guests: string[]; markets: string[] },
) {
  const wallets = [];
  for (const guest of guests) {
    const key = { room, guest };
    wallets.push({
      guest,
      wallet: await walletOf(db, key),
      unseen: await unseenSettlements(db, key),
    });
  }
  const pools = [];
  for (const market of markets) {
    const [row] = await db.selectFrom('markets').select('house').where('id', '=', market).execute();
    if (!row) continue;
    pools.push({ market, pools: await poolsOf(db, market, JSON.parse(row.house) as number[]) });
  }
  return { wallets, pools };
}

/** Closes the markets of a match, and gives the root of their bets. */
export async function lockMarkets(db: Database, match: string): Promise<string> {
  await db.updateTable('markets').set({ status: 'locked' }).where('match', '=', match).execute();
  return new BetTree(await betsOn(db, match).execute()).root;
}

const betsOn = (db: Database, match: string) =>
  db
    .selectFrom('markets')
    .innerJoin('bets', 'bets.market', 'markets.id')
    .select(['bets.market', 'bets.outcome', 'bets.stake', 'bets.nonce'])
    .where('markets.match', '=', match);

/** A crowd asks about the same match at about the same time, and a root names its tree for good. */
let lastTree = new BetTree([]);

/** Nothing until the match has locked. */
export async function proveBets(
  db: Database,
  { match, guest }: { match: string; guest: string },
): Promise<{ root: string; proofs: BetProof[] } | undefined> {
  const found = await db.selectFrom('matches').select('root').where('id', '=', match).execute();
  const root = found[0]?.root;
  if (!root) return undefined;
  const own: Bet[] = await betsOn(db, match).where('bets.guest', '=', guest).execute();
  if (own.length > 0 && lastTree.root !== root) {
    lastTree = new BetTree(await betsOn(db, match).execute());
  }
  return { root, proofs: own.map((bet) => lastTree.prove(bet)) };
}

/** Pays out the markets of a match or a series. An outcome of null refunds, and none waits. */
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
  const paid = [];
  const settled = [];
  for (const market of markets) {
    const outcome = outcomeOf(market.kind);
    if (outcome === undefined) continue;
    await db
      .updateTable('markets')
      .set({ status: 'settled', outcome })
      .where('id', '=', market.id)
      .execute();
    const terms = await termsOf(db, market.id);
    settled.push(terms);
    paid.push(await payBets(db, market, terms));
  }

  const statements: Statement[] = [];
  for (const [guest, own] of Map.groupBy(paid.flat(), (each) => each.guest)) {
    const payouts = own.map(({ payout }) => payout);
    statements.push({ guest, payouts, ...(await toppedUp(db, { room, guest })) });
  }
  await chronicle(db, room, settled, statements);
  return statements;
}

const markPaid = prepared((db, bet: { market: string; guest: string; paid: number }) =>
  db
    .updateTable('bets')
    .set({ paid: bet.paid })
    .where('market', '=', bet.market)
    .where('guest', '=', bet.guest),
);

async function payBets(
  db: Database,
  { id: market, room, house }: Tables['markets'],
  terms: MarketTerms,
): Promise<{ guest: string; payout: Payout }[]> {
  const bets = await db
    .selectFrom('bets')
    .select(['guest', 'outcome', 'stake'])
    .where('market', '=', market)
    .orderBy('placedAt')
    .orderBy('guest')
    .execute();
  const pools = await poolsOf(db, market, JSON.parse(house) as number[]);
  const refund = terms.result === null || pools[terms.result] === 0;
  const reason = refund ? 'refund' : 'payout';
  const pay = (to: string, amount: number) =>
    transfer(db, { room, from: 'escrow', to, amount, market, reason });

  const payouts = [];
  for (const { guest, ...bet } of bets) {
    const paid = refund ? bet.stake : bet.outcome === terms.result ? shareOf(pools, bet) : 0;
    await pay(guest, paid);
    await markPaid(db, { market, guest, paid });
    payouts.push({ guest, payout: payoutOf(terms, { ...bet, paid, refund }) });
  }
  await pay('house', sum(pools) - sum(payouts.map(({ payout }) => payout.paid)));
  await db.deleteFrom('slips').where('market', '=', market).execute();
  return payouts;
}
