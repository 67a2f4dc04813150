// The store alone, on its own thread as a server has it: a crowd bets on three markets, and is paid.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { auditLedger } from '../../server/store/betting/audit.ts';
import { writeRows } from '../../server/store/connections/dialects.ts';
import { connect, type Place, readSnapshot } from '../../server/store/connections/place.ts';
import { openStore } from '../../server/store/open-store.ts';
import { plainMatch, slipOn, wonByFirst } from '../fixtures/plain-match.ts';
import { startPostgres } from '../fixtures/postgres-server.ts';
import { slowLine } from '../fixtures/slow-line.ts';
import { atLeast, atMost, type Case, progress, secondsFor, type Suite } from './suite.ts';

const KINDS = ['winner', 'first-blood', 'length'];
const FAR_ROUND_TRIP_MS = 2;
const BUDGET = { payoutSeconds: 3, betsASecond: 3000 };

/** The second round is timed, since by then every guest has a wallet and a rank, as on a real night. */
async function measureAt(name: string, place: Place, crowd: number): Promise<Case[]> {
  progress(`payout ${name}…`);
  await using store = await openStore(place);
  const room = name;
  const guests = Array.from({ length: crowd }, (_, i) => `${name}-${i}`);
  await store.openRoom({ id: room, name });
  await using db = await connect(place);
  await writeRows(
    db,
    'guests',
    guests.map((id) => ({ id, name: id, nameKey: id, secretHash: id, createdAt: 0 })),
  );

  async function playRound(id: string) {
    const match = plainMatch(id, room);
    const markets = KINDS.map((kind) => ({ ...match.markets[0], id: `${id}.${kind}`, kind }));
    await store.announceMatch({ ...match, markets });
    const betting = await secondsFor(async () => {
      for (const market of markets) {
        const slips = guests.map((guest, i) => ({
          ...slipOn(market.id, guest, 10 + (i % 90), i % 2),
          room,
        }));
        await Promise.all(slips.map((slip) => store.takeSlip(slip)));
      }
    });
    await store.lockMatch({ room: 'main', id: id });
    let paid = 0;
    const paying = await secondsFor(async () => {
      const statements = await store.finishMatch({ ...wonByFirst(id), firstBlood: 1 });
      paid = statements.flatMap(({ payouts }) => payouts).length;
    });
    if (paid !== crowd * KINDS.length) throw new Error(`Only ${paid} bets were paid`);
    return { betting, paying };
  }
  await playRound(`${name}-1`);
  const { betting, paying } = await playRound(`${name}-2`);
  const { problems } = await readSnapshot(place, auditLedger);
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return [
    atMost(BUDGET.payoutSeconds, name, paying, 's to pay'),
    atLeast(BUDGET.betsASecond, `${name}-bets`, (crowd * KINDS.length) / betting, 'bets per s'),
  ];
}

export const measure: Suite['measure'] = async ({ quick }) => {
  const crowd = quick ? 50 : 10_000;
  await using parts = new AsyncDisposableStack();
  const dataDir = mkdtempSync(join(tmpdir(), 'ball-arena-payout-'));
  parts.defer(() => rmSync(dataDir, { recursive: true, force: true }));
  const postgres = await startPostgres({ durable: true });
  parts.defer(postgres.stop);
  const near = new URL(`${postgres.url}migrated`);
  const far = new URL(near);
  const line = await slowLine(Number(near.port), FAR_ROUND_TRIP_MS);
  parts.defer(line.close);
  far.port = String(line.port);
  return [
    ...(await measureAt('sqlite', { dataDir }, crowd)),
    ...(await measureAt('postgres', { dataDir, databaseUrl: near.href }, crowd)),
    ...(await measureAt('postgres-far', { dataDir, databaseUrl: far.href }, crowd)),
  ];
};
