// The store alone, on its own thread as a server has it: a crowd bets on three markets, and is paid.
import { sql } from 'kysely';
import { newId, newSecret } from '../../server/ids.ts';
import { auditLedger } from '../../server/store/betting/audit.ts';
import { connect, type Place, readSnapshot } from '../../server/store/connections/place.ts';
import { openStore } from '../../server/store/open-store.ts';
import { plainMatch, wonByFirst } from '../fixtures/plain-match.ts';
import { openDatabases } from './rig/databases.ts';
import { scratchFolder } from './rig/our-server.ts';
import { atLeast, atMost, type Case, progress, secondsFor, type Suite } from './suite.ts';

const KINDS = ['winner', 'first-blood', 'length'];
const BUDGET = { payoutSeconds: 3, betsASecond: 3000, bytesABet: 350 };
const ROUNDS = 4;

/** All that is in use, indexes included. PostgreSQL would vacuum by itself, but later. */
async function bytesIn(place: Place): Promise<number> {
  await using db = await connect(place);
  if (place.databaseUrl) await sql`vacuum`.execute(db);
  const query = place.databaseUrl
    ? sql`select pg_database_size(current_database()) as bytes`
    : sql`select (page_count - freelist_count) * page_size as bytes
        from pragma_page_count, pragma_freelist_count, pragma_page_size`;
  return (await query.execute(db)).rows[0].bytes;
}

/** The first round is left out, since only then does every guest have a wallet and a rank, as on a real night. */
async function measureAt(name: string, place: Place, crowd: number): Promise<Case[]> {
  progress(`payout ${name}…`);
  await using store = await openStore(place);
  const room = newId();
  await store.openRoom({ id: room, name });
  const guests = Array.from({ length: crowd }, newId);
  await Promise.all(guests.map((id) => store.admitGuest({ id, name: id, secret: id })));

  async function playRound() {
    const id = newId();
    const match = plainMatch(id, room);
    const markets = KINDS.map((kind) => ({ ...match.markets[0], id: `${id}.${kind}`, kind }));
    await store.announceMatch({ ...match, markets });
    const slipsByMarket = markets.map((market) =>
      guests.map((guest, i) => {
        const random = newSecret();
        const bet = { outcome: i % 2, stake: 10 + (i % 90), nonce: random.slice(32) };
        return { room, guest, id: random.slice(0, 32), market: market.id, bet };
      }),
    );
    const betting = await secondsFor(async () => {
      for (const slips of slipsByMarket)
        await Promise.all(slips.map((slip) => store.takeSlip(slip)));
    });
    await store.lockMatch({ room, id });
    let paid = 0;
    const paying = await secondsFor(async () => {
      let statements = await store.finishMatch({ ...wonByFirst(id, 1, room), firstBlood: 1 });
      for (; statements.length > 0; statements = await store.payBets({ room })) {
        paid += statements.flatMap(({ payouts }) => payouts).length;
      }
    });
    if (paid !== crowd * KINDS.length) throw new Error(`Only ${paid} bets were paid`);
    return { betting, paying };
  }

  await playRound();
  const bytesBefore = await bytesIn(place);
  const total = { betting: 0, paying: 0, bets: 0, bytes: 0 };
  for (let round = 1; round < ROUNDS; round++) {
    const { betting, paying } = await playRound();
    total.betting += betting;
    total.paying += paying;
    total.bets += crowd * KINDS.length;
    total.bytes = (await bytesIn(place)) - bytesBefore;
  }
  const { problems } = await readSnapshot(place, auditLedger);
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return [
    atMost(BUDGET.payoutSeconds, name, total.paying / (ROUNDS - 1), 's to pay'),
    atLeast(BUDGET.betsASecond, `${name}-bets`, total.bets / total.betting, 'bets per s'),
    atMost(BUDGET.bytesABet, `${name}-bytes`, total.bytes / total.bets, 'stored bytes per bet'),
  ];
}

export const measure: Suite['measure'] = async ({ quick, only }) => {
  await using data = await scratchFolder();
  await using databases = await openDatabases(only);
  const cases: Case[] = [];
  for (const [name, databaseUrl] of databases.urls) {
    cases.push(
      ...(await measureAt(name, { dataDir: data.path, databaseUrl }, quick ? 50 : 10_000)),
    );
  }
  return cases;
};
