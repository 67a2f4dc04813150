// A paid bet becomes one entry, where it was a bet, four entries and a line of history. A stake is
// held within its wallet, and no longer in escrow. Markets and accounts need no match or room.
import { type Kysely, sql } from 'kysely';
import { required, startingAt } from './columns.ts';

const MARKETS_AT_ONCE = 500;
const RUN_WALLETS = '~runs';
const REBUILT = ['bets', 'entries', 'markets', 'accounts'];

type Row = Record<string, string | number | null>;
type Untyped = Kysely<Record<string, Row>>;

async function createTables({ schema }: Untyped): Promise<void> {
  const statements = [
    schema
      .createTable('accountsNext')
      .addColumn('room', 'text', required)
      .addColumn('owner', 'text', required)
      .addColumn('balance', 'bigint', required)
      .addColumn('version', 'bigint', required)
      .addColumn('season', 'integer', startingAt(1))
      .addColumn('seen', 'bigint', startingAt(0))
      .addPrimaryKeyConstraint('accounts_by_owner', ['room', 'owner'])
      .addCheckConstraint('no_overdraft', sql`balance >= 0 or owner in ('mint', 'house')`),
    // The widest numbers come first, so that PostgreSQL pads none.
    schema
      .createTable('entriesNext')
      .addColumn('version', 'bigint', required)
      .addColumn('amount', 'bigint', required)
      .addColumn('at', 'bigint', required)
      .addColumn('stake', 'bigint')
      .addColumn('coins', 'bigint')
      .addColumn('outcome', 'integer')
      .addColumn('season', 'integer')
      .addColumn('room', 'text', required)
      .addColumn('owner', 'text', required)
      .addColumn('reason', 'text', required)
      .addColumn('market', 'text')
      .addColumn('nonce', 'text')
      .addPrimaryKeyConstraint('entries_by_wallet', ['room', 'owner', 'version']),
    schema
      .createTable('marketsNext')
      .addColumn('id', 'text', required)
      .addColumn('room', 'text', required)
      .addColumn('match', 'text', required)
      .addColumn('series', 'text')
      .addColumn('kind', 'text', required)
      .addColumn('status', 'text', required)
      .addColumn('names', 'text', required)
      .addColumn('chances', 'text', required)
      .addColumn('house', 'text', required)
      .addColumn('pools', 'text', required)
      .addColumn('outcomes', 'text')
      .addColumn('unpriced', 'integer', startingAt(0))
      .addColumn('ruledOut', 'text')
      .addColumn('outcome', 'integer')
      .addColumn('happened', 'text', startingAt('It has been settled'))
      .addPrimaryKeyConstraint('markets_by_id', ['id']),
    schema
      .createTable('betsNext')
      .addColumn('room', 'text', required)
      .addColumn('guest', 'text', required)
      .addColumn('market', 'text', required)
      .addColumn('outcome', 'integer', required)
      .addColumn('stake', 'bigint', (column) => column.notNull().check(sql`stake >= 0`))
      .addColumn('nonce', 'text', required)
      .addColumn('placedAt', 'bigint', required)
      .addColumn('slips', 'text', required)
      .addPrimaryKeyConstraint('bets_by_guest', ['room', 'guest', 'market']),
  ];
  for (const statement of statements) await statement.execute();
}

/** Each gets its outcomes' names and its pools, which were worked out whenever they were read. */
async function copyMarkets(db: Untyped): Promise<void> {
  for (let after = ''; ;) {
    const { rows } = await sql<Row>`
      select markets.*, lineup from markets join matches on matches.id = markets."match"
      where markets.id > ${after} order by markets.id limit ${MARKETS_AT_ONCE}`.execute(db);
    if (rows.length === 0) return;
    const last = String(rows.at(-1)?.id);
    const { rows: stakes } = await sql<{ market: string; outcome: number; stake: number }>`
      select market, outcome, sum(stake) as stake from bets
      where market > ${after} and market <= ${last} group by market, outcome`.execute(db);
    const staked = new Map(
      stakes.map(({ market, outcome, stake }) => [`${market} ${outcome}`, stake]),
    );
    const markets = rows.map(({ lineup, ...market }) => {
      const outcomes = JSON.parse(String(market.outcomes ?? lineup)) as { name: string }[];
      const house = JSON.parse(String(market.house)) as number[];
      const pools = house.map((own, outcome) => own + (staked.get(`${market.id} ${outcome}`) ?? 0));
      const names = outcomes.map(({ name }) => name.toWellFormed());
      return { ...market, names: JSON.stringify(names), pools: JSON.stringify(pools) };
    });
    await db.insertInto('marketsNext').values(markets).execute();
    after = last;
  }
}

async function copyLedger(db: Untyped): Promise<void> {
  const statements = [
    sql`insert into "entriesNext" (room, owner, version, amount, reason, at)
      select room, owner, version, amount, reason, at from entries
      where counterpart = 'mint'`,
    // The lines of history of one payout are numbered from its first entry's version, or the next.
    sql`insert into "entriesNext"
        (room, owner, version, amount, reason, at, market, outcome, stake, nonce, season, coins)
      select e.room, e.owner, e.version, e.amount - b.stake, 'bet', coalesce(h.at, e.at),
        e.market, b.outcome, b.stake, b.nonce, coalesce(h.season, 1), h.coins
      from entries e
      join bets b on b.market = e.market and b.guest = e.owner
      join markets m on m.id = e.market
      left join history h on h.room = e.room and h.guest = e.owner and h."match" = m."match"
        and h.number = (
          select min(number) from history
          where history.room = e.room and history.guest = e.owner and number >= e.version
        )
      where e.reason in ('payout', 'refund')`,
    sql`insert into "betsNext" (room, guest, market, outcome, stake, nonce, "placedAt", slips)
      select room, guest, market, outcome, stake, nonce, "placedAt", '[]' from bets
      where paid is null`,
    // What escrow held beyond the guests' stakes was the house's.
    sql`insert into "accountsNext" (room, owner, balance, version, season, seen)
      select room, owner, balance + case when owner = 'house' then
          (select balance from accounts escrow where escrow.room = a.room and escrow.owner = 'escrow')
          - (select coalesce(sum(stake), 0) from "betsNext" b where b.room = a.room)
        else 0 end, version, season, seen
      from accounts a where owner != 'escrow'`,
  ];
  for (const statement of statements) await statement.execute(db);
}

export async function up(db: Untyped): Promise<void> {
  const { schema } = db;
  await createTables(db);
  await copyMarkets(db);
  await copyLedger(db);
  for (const table of ['slips', 'history', ...REBUILT]) await schema.dropTable(table).execute();
  for (const table of REBUILT) await schema.alterTable(`${table}Next`).renameTo(table).execute();
  const statements = [
    schema.createIndex('entries_by_market').on('entries').column('market'),
    schema.createIndex('bets_by_market').on('bets').column('market'),
    schema.createIndex('markets_by_match').on('markets').column('match'),
    schema.createIndex('markets_by_series').on('markets').column('series'),
    schema.createIndex('markets_by_status').on('markets').columns(['room', 'status']),
    // These stood in for a card run's rounds, and for the room of its wallets.
    // Without the index, each deletion would look through every label.
    schema.createIndex('labels_by_match').on('labels').column('match'),
    db.deleteFrom('matches').where('room', '=', RUN_WALLETS),
    schema.dropIndex('labels_by_match'),
    db.deleteFrom('rooms').where('id', '=', RUN_WALLETS),
  ];
  for (const statement of statements) await statement.execute();
}
