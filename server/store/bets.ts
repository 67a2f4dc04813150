import type { Bet, Wallet } from '../../shared/betting/market.ts';
import type { Refusal } from '../../shared/refusals.ts';
import { transfer } from './ledger.ts';
import { prepared } from './prepared.ts';
import type { Database } from './tables.ts';
import { openWallet, toppedUp, type WalletKey, walletOf } from './wallets.ts';

/** Every change of mind is written to the ledger for good, so their number has a limit. */
export const MAX_SLIPS_PER_MARKET = 100;

/** A request to make a guest's bet in one market be `bet`. Without one it is a withdrawal. */
export interface Slip extends WalletKey {
  id: string;
  market: string;
  bet?: Omit<Bet, 'market'>;
}

export type Receipt = { refusal: Refusal } | { wallet: Wallet; replaced?: Bet; topUp?: number };

const selectSlips = prepared((db, { market, guest }: Slip) =>
  db.selectFrom('slips').select('id').where('market', '=', market).where('guest', '=', guest),
);

const selectOpenMarket = prepared((db, { market, room }: Slip) =>
  db
    .selectFrom('markets')
    .select('chances')
    .where('id', '=', market)
    .where('room', '=', room)
    .where('status', '=', 'open'),
);

const insertSlip = prepared((db, { market, guest, id }: Slip) =>
  db.insertInto('slips').values({ market, guest, id }),
);

const deleteBet = prepared((db, { market, guest }: Slip) =>
  db.deleteFrom('bets').where('market', '=', market).where('guest', '=', guest),
);

const insertBet = prepared((db, bet: Bet & WalletKey & { placedAt: number }) => {
  const { market, guest, room, outcome, stake, nonce, placedAt } = bet;
  return db.insertInto('bets').values({ market, guest, room, outcome, stake, nonce, placedAt });
});

export async function takeSlip(db: Database, slip: Slip): Promise<Receipt> {
  const { room, guest, market, bet } = slip;
  const wallet = await walletOf(db, slip);
  const replaced = wallet.bets.find((each) => each.market === market);
  const refusal = await refusalOf(db, slip, wallet.balance, replaced);
  if (refusal) return { refusal };

  if (bet && (await openWallet(db, slip)) === 'old-season') return { refusal: 'old-season' };
  await insertSlip(db, slip);
  if (replaced) await deleteBet(db, slip);
  if (bet) await insertBet(db, { ...bet, market, guest, room, placedAt: Date.now() });
  const amount = (bet?.stake ?? 0) - (replaced?.stake ?? 0);
  await transfer(db, { room, from: guest, to: 'escrow', amount, reason: 'stake', market });
  // Only a withdrawal can leave a wallet with nothing at stake.
  return bet
    ? { wallet: await walletOf(db, slip), replaced }
    : { ...(await toppedUp(db, slip)), replaced };
}

async function refusalOf(
  db: Database,
  slip: Slip,
  balance: number,
  replaced: Bet | undefined,
): Promise<Refusal | undefined> {
  const { id, bet } = slip;
  const earlier = (await selectSlips(db, slip)).rows;
  if (earlier.some((each) => each.id === id)) return 'repeated';

  const [open] = (await selectOpenMarket(db, slip)).rows;
  if (!open) return 'late';
  if (!bet) return replaced ? undefined : 'no-bet';

  if (earlier.length >= MAX_SLIPS_PER_MARKET) return 'restless';
  if ((JSON.parse(open.chances) as number[])[bet.outcome] === undefined) return 'no-outcome';
  if (bet.stake <= 0) return 'not-positive';
  if (!Number.isInteger(bet.stake)) return 'fractional';
  return bet.stake > balance + (replaced?.stake ?? 0) ? 'oversized' : undefined;
}
