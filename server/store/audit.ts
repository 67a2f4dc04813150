import { sum } from '../../shared/betting/pool.ts';
import { ROOM_ACCOUNTS } from './ledger.ts';
import type { Database } from './tables.ts';

export interface Audit {
  ok: boolean;
  wallets: number;
  /** All that guests own, in hand or staked. */
  coins: number;
  problems: string[];
}

/** Works every balance out again from the entries, and every escrow from the open stakes. */
export async function auditLedger(db: Database): Promise<Audit> {
  const accounts = await db
    .selectFrom('accounts')
    .leftJoin('entries', (join) =>
      join
        .onRef('entries.room', '=', 'accounts.room')
        .onRef('entries.owner', '=', 'accounts.owner'),
    )
    .select(['accounts.room', 'accounts.owner', 'accounts.balance', 'accounts.version'])
    .select(({ fn }) => [
      fn.sum<number | null>('entries.amount').as('history'),
      fn.count<number>('entries.amount').as('entries'),
    ])
    .groupBy(['accounts.room', 'accounts.owner'])
    .execute();
  const bets = await db
    .selectFrom('bets')
    .select(['room', 'stake'])
    .where('paid', 'is', null)
    .execute();
  const markets = await db
    .selectFrom('markets')
    .select(['room', 'house'])
    .where('status', '!=', 'settled')
    .execute();
  const houseStakes = markets.map(({ room, house }) => ({
    room,
    stake: sum(JSON.parse(house) as number[]),
  }));
  const stakes = Map.groupBy([...bets, ...houseStakes], ({ room }) => room);

  const problems: string[] = [];
  for (const { room, owner, balance, version, history, entries } of accounts) {
    const fault = (text: string) => problems.push(`In room ${room}, ${owner} ${text}.`);
    if (balance !== (history ?? 0)) fault(`holds ${balance}, but its entries add up to ${history}`);
    if (entries !== version) fault(`has ${entries} entries, where there should be ${version}`);
    if (balance < 0 && owner !== 'mint' && owner !== 'house') fault(`is overdrawn, at ${balance}`);
    if (owner !== 'escrow') continue;
    const staked = sum(stakes.get(room)?.map(({ stake }) => stake) ?? []);
    if (balance !== staked) fault(`holds ${balance}, but ${staked} are staked`);
  }
  for (const [room, own] of Map.groupBy(accounts, (account) => account.room)) {
    const total = sum(own.map(({ history }) => history ?? 0));
    if (total !== 0) problems.push(`In room ${room}, the entries add up to ${total}, not to 0.`);
  }

  const wallets = accounts.filter(({ owner }) => !ROOM_ACCOUNTS.some((name) => name === owner));
  const coins = sum(wallets.map(({ balance }) => balance)) + sum(bets.map(({ stake }) => stake));
  return { ok: problems.length === 0, wallets: wallets.length, coins, problems };
}
