import type { Bet, Wallet } from '../../../shared/betting/market.ts';
import { restake } from '../../../shared/betting/pool.ts';
import type { BetRefusal } from '../../../shared/betting/refusals.ts';
import type { BigBet } from '../../../shared/room/crowd.ts';
import { writeRows, oneOf } from '../connections/dialects.ts';
import { guestsIn } from '../people/guests.ts';
import { bannedFrom } from '../people/members.ts';
import type { Database, Tables } from '../tables.ts';
import { readMarkets, type StoredMarket } from './markets.ts';
import { type WalletKey, Wallets } from './wallets.ts';

/** The id of every change of mind is kept until the bet is paid, so their number has a limit. */
export const MAX_SLIPS_PER_MARKET = 100;

/** A request to make a guest's bet in one market be `bet`. Without one it is a withdrawal. */
export interface Slip extends WalletKey {
  id: string;
  market: string;
  bet?: Omit<Bet, 'market'>;
}

/** `pools` are the market's, with this slip in them and none that came after it. */
export type Receipt = { refusal: BetRefusal } | { wallet: Wallet; pools: number[]; topUp?: number };

const WITHDRAWN = { outcome: 0, stake: 0, nonce: '' };

/** Takes slips as if one after another. */
export async function takeSlips(db: Database, slips: Slip[], room: string): Promise<Receipt[]> {
  const wallets = await Wallets.read(db, room, guestsIn(slips));
  const markets = await readMarkets(db, [...slips.map(({ market }) => market), ...wallets.markets]);
  const changedBets = new Map<string, Tables['bets']>();
  const changedMarkets = new Set<StoredMarket>();
  const placedAt = Date.now();

  const receipts = slips.map((slip): Receipt => {
    const { guest, bet } = slip;
    const before = wallets.betIn(guest, slip.market);
    const earlier = JSON.parse(before?.slips ?? '[]') as string[];
    if (earlier.includes(slip.id)) return { refusal: 'repeated' };
    const market = markets.get(slip.market);
    if (market?.status !== 'open' || market.room !== room) return { refusal: 'late' };
    if (!bet && !before?.stake) return { refusal: 'no-bet' };
    if (bet && earlier.length >= MAX_SLIPS_PER_MARKET) return { refusal: 'restless' };
    const fault = bet && faultIn(bet, market, wallets.of(guest).balance + (before?.stake ?? 0));
    if (fault) return { refusal: fault };
    if (bet && wallets.start(guest) === 'old-season') return { refusal: 'old-season' };

    const { outcome, stake, nonce } = bet ?? WITHDRAWN;
    const ids = JSON.stringify([...earlier, slip.id]);
    const row = { room, guest, market: market.id, outcome, stake, nonce, placedAt, slips: ids };
    wallets.stake(row);
    market.pools = restake(market.pools, before, bet);
    changedBets.set(`${guest} ${market.id}`, row);
    changedMarkets.add(market);
    // Only a withdrawal can leave a wallet with nothing at stake.
    const news = bet ? { wallet: wallets.of(guest) } : wallets.toppedUp(guest, markets);
    return { ...news, pools: market.pools };
  });

  await wallets.ledger.save(db);
  await writeRows(db, 'bets', [...changedBets.values()], ['room', 'guest', 'market']);
  for (const { id, pools } of changedMarkets) {
    await db
      .updateTable('markets')
      .set({ pools: JSON.stringify(pools) })
      .where('id', '=', id)
      .execute();
  }
  return receipts;
}

function faultIn(
  bet: Omit<Bet, 'market'>,
  market: StoredMarket,
  available: number,
): BetRefusal | undefined {
  if (market.pools[bet.outcome] === undefined) return 'no-outcome';
  if (bet.stake <= 0) return 'not-positive';
  if (!Number.isInteger(bet.stake)) return 'fractional';
  return bet.stake > available ? 'oversized' : undefined;
}

/** Of a market that has yet to be paid, without those of banned guests. */
export async function biggestBets(
  db: Database,
  { room, market, limit }: { room: string; market: string; limit: number },
): Promise<BigBet[]> {
  const banned = await bannedFrom(db, room);
  const biggest = db
    .selectFrom('bets')
    .select(['guest', 'outcome', 'stake', 'placedAt'])
    .where('market', '=', market)
    .where('stake', '>', 0)
    .where((row) => row.not(oneOf(db, 'guest', banned)))
    .orderBy('stake', 'desc')
    .orderBy('placedAt')
    .limit(limit);
  return db
    .selectFrom(biggest.as('biggest'))
    .innerJoin('guests', 'guests.id', 'biggest.guest')
    .select(['name', 'outcome', 'stake'])
    .orderBy('stake', 'desc')
    .orderBy('placedAt')
    .execute();
}
