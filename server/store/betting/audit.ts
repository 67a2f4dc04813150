import { sum } from '../../../shared/betting/pool.ts';
import type { Database } from '../tables.ts';
import { counterpartOf, ROOM_ACCOUNTS } from './ledger.ts';

export interface Audit {
  ok: boolean;
  wallets: number;
  /** All that guests own, in hand or staked. */
  coins: number;
  problems: string[];
}

const add = (totals: Map<string, number>, key: string, amount: number) =>
  totals.set(key, (totals.get(key) ?? 0) + amount);

/** Works out again what every account owns from the entries, and every pool from its bets. */
export async function auditLedger(db: Database): Promise<Audit> {
  const accounts = await db.selectFrom('accounts').selectAll().execute();
  const entries = await db
    .selectFrom('entries')
    .select(({ fn }) => ['room', 'owner', 'reason', fn.sum<number>('amount').as('amount')])
    .groupBy(['room', 'owner', 'reason'])
    .execute();
  const bets = await db.selectFrom('bets').select(['room', 'guest', 'market', 'stake']).execute();

  const [entered, owned] = [new Map<string, number>(), new Map<string, number>()];
  for (const { room, owner, reason, amount } of entries) {
    add(entered, `${room}, ${owner}`, amount);
    add(entered, `${room}, ${counterpartOf(reason)}`, -amount);
  }
  for (const { room, owner, balance } of accounts) add(owned, `${room}, ${owner}`, balance);
  for (const { room, guest, stake } of bets) add(owned, `${room}, ${guest}`, stake);

  const problems = await faultsInPools(db, bets);
  for (const account of new Set([...owned.keys(), ...entered.keys()])) {
    const [has, due] = [owned.get(account) ?? 0, entered.get(account) ?? 0];
    if (has !== due)
      problems.push(`In room ${account} owns ${has}, but its entries add up to ${due}.`);
  }
  const wallets = accounts.filter(({ owner }) => !ROOM_ACCOUNTS.includes(owner));
  for (const { room, owner, balance } of wallets) {
    if (balance < 0) problems.push(`In room ${room}, ${owner} is overdrawn, at ${balance}.`);
  }
  const coins = sum(wallets.map(({ balance }) => balance)) + sum(bets.map(({ stake }) => stake));
  return { ok: problems.length === 0, wallets: wallets.length, coins, problems };
}

async function faultsInPools(
  db: Database,
  unpaid: { market: string; stake: number }[],
): Promise<string[]> {
  const staked = new Map<string, number>();
  for (const { market, stake } of unpaid) add(staked, market, stake);
  const markets = await db
    .selectFrom('markets')
    .leftJoin('entries', 'entries.market', 'markets.id')
    .select(['id', 'status', 'house', 'pools'])
    .select(({ fn }) => [
      fn.sum<number | null>('stake').as('stakes'),
      fn.sum<number | null>('amount').as('won'),
    ])
    .groupBy(['id', 'status', 'house', 'pools'])
    .execute();

  const problems: string[] = [];
  for (const { id, status, stakes, won, ...lists } of markets) {
    const fault = (text: string) => problems.push(`Market ${id} ${text}.`);
    const pool = sum(JSON.parse(lists.pools) as number[]);
    const put = sum(JSON.parse(lists.house) as number[]) + (stakes ?? 0) + (staked.get(id) ?? 0);
    const paid = (stakes ?? 0) + (won ?? 0);
    if (pool !== put) fault(`has a pool of ${pool}, but ${put} were staked`);
    if (paid > pool) fault(`has paid ${paid} out of a pool of ${pool}`);
    if (status === 'settled' && staked.has(id)) fault('is settled, but has bets that are not paid');
  }
  return problems;
}
