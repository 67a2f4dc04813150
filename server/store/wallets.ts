import { type Bet, TOP_UP_COINS, type Wallet } from '../../shared/betting/market.ts';
import { openAccount, transfer } from './ledger.ts';
import { prepared } from './prepared.ts';
import type { Database } from './tables.ts';

/** A wallet belongs to one guest in one room. */
export interface WalletKey {
  room: string;
  guest: string;
}

const selectAccount = prepared((db, { room, guest }: WalletKey) =>
  db
    .selectFrom('rooms')
    .leftJoin('accounts', (join) =>
      join.onRef('accounts.room', '=', 'rooms.id').on('accounts.owner', '=', guest),
    )
    .select(['startingCoins', 'rooms.season', 'accounts.season as held', 'balance', 'version'])
    .where('rooms.id', '=', room),
);

const selectOpenBets = prepared((db, { room, guest }: WalletKey) =>
  db
    .selectFrom('bets')
    .select(['market', 'outcome', 'stake', 'nonce'])
    .where('room', '=', room)
    .where('guest', '=', guest)
    .where('paid', 'is', null),
);

const setSeason = prepared((db, { room, guest, season }: WalletKey & { season: number }) =>
  db.updateTable('accounts').set({ season }).where('room', '=', room).where('owner', '=', guest),
);

async function accountOf(db: Database, key: WalletKey) {
  const [account] = (await selectAccount(db, key)).rows;
  if (!account) throw new Error(`There is no room ${key.room}`);
  const { startingCoins, season, held, balance, version } = account;
  const inSeason = held === season;
  return { startingCoins, season, inSeason, balance: balance ?? 0, version: version ?? 0 };
}

const openBets = async (db: Database, key: WalletKey) => (await selectOpenBets(db, key)).rows;

/**
 * Until its first bet of a season a wallet is what it would start as, whatever its row says. So a
 * new season costs nothing, however many wallets there are.
 */
export async function walletOf(db: Database, key: WalletKey): Promise<Wallet> {
  const { startingCoins, inSeason, balance, version } = await accountOf(db, key);
  const bets = await openBets(db, key);
  return { balance: inSeason || bets.length > 0 ? balance : startingCoins, version, bets };
}

/** Gives a wallet its starting coins for this season, unless it has coins of the last one staked. */
export async function openWallet(db: Database, key: WalletKey): Promise<'open' | 'old-season'> {
  const { startingCoins, season, inSeason, balance } = await accountOf(db, key);
  if (inSeason) return 'open';
  if ((await openBets(db, key)).length > 0) return 'old-season';
  const { room, guest } = key;
  const reason = (await openAccount(db, room, guest)) ? 'welcome' : 'season';
  await setSeason(db, { room, guest, season });
  await transfer(db, { room, from: 'mint', to: guest, amount: startingCoins - balance, reason });
  return 'open';
}

const selectRuledOut = prepared((db, { market }: Bet) =>
  db.selectFrom('markets').select('ruledOut').where('id', '=', market),
);

async function canStillWin(db: Database, bets: readonly Bet[]): Promise<boolean> {
  for (const bet of bets) {
    const [market] = (await selectRuledOut(db, bet)).rows;
    if (!(JSON.parse(market?.ruledOut ?? '[]') as number[]).includes(bet.outcome)) return true;
  }
  return false;
}

/** Tops the wallet up if that is due, and gives it as it then stands, with what was added. */
export async function toppedUp(
  db: Database,
  key: WalletKey,
): Promise<{ wallet: Wallet; topUp?: number }> {
  const wallet = await walletOf(db, key);
  const amount = TOP_UP_COINS - wallet.balance;
  if (amount <= 0 || (await canStillWin(db, wallet.bets))) return { wallet };
  await transfer(db, { room: key.room, from: 'mint', to: key.guest, amount, reason: 'top-up' });
  return { wallet: await walletOf(db, key), topUp: amount };
}
