// What hosts have stored must open in every later release: never replace this database.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readUpToDate } from '../../server/store/backups.ts';
import { auditLedger } from '../../server/store/betting/audit.ts';
import { readSnapshot } from '../../server/store/connections/place.ts';
import { openPostgres } from '../../server/store/connections/postgres.ts';
import { databaseFile, openSqlite } from '../../server/store/connections/sqlite.ts';
import { copyStore } from '../../server/store/copy.ts';
import { versionOf } from '../../server/store/migrate.ts';
import { openStore } from '../../server/store/open-store.ts';
import { provesBet } from '../../shared/betting/merkle.ts';
import { readReplay } from '../../shared/replay/replay-file.ts';
import { hasPostgres, newDatabase } from '../fixtures/postgres.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';
import { holdTimeFor } from '../fixtures/test-clock.ts';
import { testRoom } from '../fixtures/test-room.ts';
import { testServer } from '../fixtures/test-server.ts';
import { viewer } from '../fixtures/viewer.ts';

const STORED = join(import.meta.dirname, '../fixtures/stored/format-1/arena.sqlite.gz');
const cookie = 'arena_guest=f6e74808ac7af346feddbc8a564c358383aa33c4d05dc1971489308f2a64e856';

/** A copy that is still at its own version, so that PostgreSQL runs the later migrations. */
async function onPostgres(folder: string) {
  const url = await newDatabase();
  await using from = openSqlite(databaseFile(folder));
  await using to = openPostgres(url);
  await copyStore(from, to, 'the copy');
  return url;
}

test('a stored database opens with its guest, wallet, replay and card run', async () => {
  const folder = tempFolder();
  writeFileSync(databaseFile(folder), gunzipSync(readFileSync(STORED)));
  const DATABASE_URL = hasPostgres() ? await onPostgres(folder) : '';
  const { url } = await testServer({ ARENA_DATA_DIR: folder, DATABASE_URL });
  const get = (path: string) => fetch(url + path, { headers: { cookie } });

  const { welcome } = await viewer(url, { cookie });
  expect(welcome).toMatchObject({ guestName: 'Sunny Raven 82', wallet: { balance: 1086 } });

  const { matches } = await (await get('api/matches')).json();
  expect(matches).toMatchObject([{ id: '34chswreb35w', mode: 'duel' }]);
  const replay = readReplay(await (await get('api/matches/34chswreb35w/replay')).bytes());
  expect(replay.result.winner).toBe(matches[0].winner);

  expect((await get('api/runs/xg1kf316vaya')).status).toBe(200);
});

// `ledger.json` is what the release that wrote this store said of it. A match is being fought, the
// next takes bets, a tournament is under way, and so is a card run.
test('a stored ledger keeps every coin, bet, history and rank, and pays what was staked', async () => {
  const said = JSON.parse(readFileSync(join(STORED, '../ledger.json'), 'utf8'));
  const dataDir = tempFolder();
  writeFileSync(
    databaseFile(dataDir),
    gunzipSync(readFileSync(join(STORED, '../ledger.sqlite.gz'))),
  );
  const place = { dataDir, databaseUrl: hasPostgres() ? await onPostgres(dataDir) : undefined };
  expect(await readUpToDate(place, auditLedger)).toEqual(said.audit);
  expect(await readSnapshot(place, versionOf)).toBe('008-library');

  await using store = await openStore(place, { watch: (_, answer) => void holdTimeFor(answer) });
  const sorted = (list) =>
    list.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
  const betsOf = (list) =>
    sorted(list.map(({ market, outcome, stake, nonce }) => ({ market, outcome, stake, nonce })));
  // A number is only where a page ends, and a market that the house had no coins in had no chances.
  const linesOf = (list) =>
    sorted(
      list.map((bet) =>
        'at season match pick stake paid verdict coins hasReplay'
          .split(' ')
          .map((field) => bet[field]),
      ),
    );
  for (const [guest, { wallet, runWallet, history, proofs }] of Object.entries(said.guests)) {
    for (const [room, before] of [
      ['main', wallet],
      ['~runs', runWallet],
    ]) {
      const now = await store.walletOf({ room, guest });
      expect({ ...now, bets: betsOf(now.bets) }).toEqual({ ...before, bets: betsOf(before.bets) });
    }
    const { bets } = await store.betHistory({ room: 'main', guest, limit: 500 });
    expect(linesOf(bets)).toEqual(linesOf(history));
    expect(history.map(({ chance }) => chance)).toEqual(
      expect.arrayContaining(bets.flatMap(({ chance }) => chance ?? [])),
    );
    expect(await store.unseenSettlements({ room: 'main', guest })).toEqual([]);
    for (const [match, own] of Object.entries(proofs)) {
      const now = await store.proveBets({ match, guest });
      expect(
        betsOf(now.proofs.filter((proof) => provesBet(proof, now.root)).map(({ bet }) => bet)),
      ).toEqual(betsOf(own));
    }
  }
  for (const board of said.leaderboards) {
    expect(
      await store.leaderboard({ room: 'main', season: board.season, from: 0, limit: 9 }),
    ).toEqual(board);
  }
  const { id: run, state } = await store.runById(said.runs.run);
  expect(await store.bettingOnRun({ run, state, guests: ['bob'] })).toMatchObject([
    { market: { pools: [40, 75] } },
  ]);

  const room = await testRoom(store);
  await room.clock.runUntil(() => room.view().series.some(({ over }) => over));
  await room.close();
  expect((await store.walletOf({ room: 'main', guest: 'ann' })).bets).toEqual([]);
  expect(await readSnapshot(place, auditLedger)).toMatchObject({ ok: true });
});
