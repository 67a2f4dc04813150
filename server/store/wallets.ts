import {
  NEW_WALLET,
  STARTING_COINS,
  TOP_UP_COINS,
  type Wallet,
} from '../../shared/betting/market.ts';
import { openAccount, transfer } from './ledger.ts';
import type { Database } from './tables.ts';

/** A wallet belongs to one guest in one room. */
export interface WalletKey {
  room: string;
  guest: string;
}

/** Before the first bet there is no row, and the wallet is what it would start as. */
export async function walletOf(db: Database, { room, guest }: WalletKey): Promise<Wallet> {
  const account = await db
    .selectFrom('accounts')
    .select(['balance', 'version'])
    .where('room', '=', room)
    .where('owner', '=', guest)
    .executeTakeFirst();
  const bets = await db
    .selectFrom('bets')
    .select(['market', 'outcome', 'stake', 'nonce'])
    .where('room', '=', room)
    .where('guest', '=', guest)
    .where('paid', 'is', null)
    .execute();
  return { ...NEW_WALLET, ...account, bets };
}

export async function openWallet(db: Database, { room, guest }: WalletKey): Promise<void> {
  if (!(await openAccount(db, room, guest))) return;
  await transfer(db, { room, from: 'mint', to: guest, amount: STARTING_COINS, reason: 'welcome' });
}

/** Tops the wallet up if that is due, and gives it as it then stands. */
export async function toppedUp(db: Database, key: WalletKey): Promise<Wallet> {
  const wallet = await walletOf(db, key);
  const amount = TOP_UP_COINS - wallet.balance;
  if (amount <= 0 || wallet.bets.length > 0) return wallet;
  await transfer(db, { room: key.room, from: 'mint', to: key.guest, amount, reason: 'top-up' });
  return walletOf(db, key);
}
