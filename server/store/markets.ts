import type { Bet, Market } from '../../shared/betting/market.ts';
import { type BetProof, BetTree } from '../../shared/betting/merkle.ts';
import { restake, sum } from '../../shared/betting/pool.ts';
import { transfer } from './ledger.ts';
import { unseenSettlements } from './settlements.ts';
import type { Database } from './tables.ts';
import { Wallets } from './wallets.ts';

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
  const read = await Wallets.read(db, room, guests);
  const wallets = [];
  for (const guest of guests) {
    const unseen = await unseenSettlements(db, { room, guest });
    wallets.push({ guest, wallet: read.of(guest), unseen });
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
