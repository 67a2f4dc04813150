import { databaseFile, openSqlite } from '../../../server/store/connections/sqlite.ts';
import { labelsOf } from '../../../server/store/matches/labels.ts';
import { migrate } from '../../../server/store/migrate.ts';
import { openRoom } from '../../../server/store/rooms/rooms.ts';
import { lineupOf } from '../../../shared/modes/lineup.ts';
import { HIGHLIGHT_NAMES } from '../../../shared/replay/highlights.ts';
import { catalog, houseSpec } from '../../fixtures/matches.ts';
import { quickDuel } from '../../fixtures/quick-duels.ts';

export const ROOM = 'main';
/** Keeps a statement under SQLite's limit on parameters. */
const ROWS_AT_A_TIME = 500;

const SIDES = catalog.weapons.map(({ id }) => lineupOf(houseSpec('duel', [id, id]))[0]);

/** Scattered, as random ids are. */
const idOf = (i: number) => ((i * 2_654_435_761) % 2 ** 32).toString(32).padStart(12, '0');
export const guestId = (i: number) => `g${idOf(i)}`;
export const matchId = (i: number) => `m${idOf(i)}`;

/** Each weapon meets each other in turn, and three in seven of the matches have a highlight. */
function labelsOfMatch(i: number) {
  const { length } = SIDES;
  const lineup = [
    SIDES[i % length],
    SIDES[(i + 1 + (Math.floor(i / length) % (length - 1))) % length],
  ];
  const highlights = HIGHLIGHT_NAMES.filter((_, kind) => i % 7 === kind);
  return labelsOf({ room: ROOM, mode: 'duel' }, lineup, highlights).map((label) => ({
    label,
    finishedAt: i,
    match: matchId(i),
    room: ROOM,
  }));
}

/**
 * Writes the rows directly, since playing the matches would take days. Guest 0 has bet on every
 * match and is in last place, and each of the others has bet on one.
 */
export async function fillStore(dataDir: string, size: number): Promise<void> {
  const lineup = JSON.stringify(lineupOf(quickDuel()));
  const room = ROOM;
  const duel = {
    room,
    mode: 'duel',
    status: 'finished',
    engine: 1,
    lineup,
    secret: '',
    commitment: '',
    seconds: 30,
  };
  const bet = {
    room,
    reason: 'bet',
    season: 1,
    outcome: 0,
    stake: 10,
    amount: 10,
    nonce: 'n',
    coins: 1000,
  };
  const pastBet = (guest: number, i: number) => ({
    ...bet,
    owner: guestId(guest),
    version: guest === 0 ? i + 1 : 1,
    market: `${matchId(i)}.winner`,
    at: i,
  });
  const market = {
    room,
    kind: 'winner',
    status: 'settled',
    names: '["Sword","Dagger"]',
    chances: '[0.5,0.5]',
    house: '[90,90]',
    pools: '[110,90]',
    outcome: 0,
  };
  const rowsFor = (i: number) => ({
    guests: {
      id: guestId(i),
      secretHash: idOf(i),
      name: `Guest ${i}`,
      nameKey: `guest ${i}`,
      createdAt: i,
    },
    accounts: { room, owner: guestId(i), balance: 1000 + i, version: 3 },
    standings: {
      room,
      guest: guestId(i),
      season: 1,
      banned: 0,
      score: i,
      bets: 1,
      wins: 1,
      streak: 1,
      bestStreak: 1,
    },
    matches: {
      ...duel,
      id: matchId(i),
      series: matchId(i),
      winner: i % 2,
      announcedAt: i,
      finishedAt: i,
    },
    replays: { match: matchId(i), bytes: new Uint8Array(64) },
    labels: labelsOfMatch(i),
    markets: { ...market, id: `${matchId(i)}.winner`, match: matchId(i) },
    entries: i === 0 ? pastBet(0, i) : [pastBet(0, i), pastBet(i, i)],
  });

  await using db = openSqlite(databaseFile(dataDir));
  await migrate(db);
  await openRoom(db, { id: room, name: room });
  await db.transaction().execute(async (writing) => {
    for (let from = 0; from < size; from += ROWS_AT_A_TIME) {
      const length = Math.min(ROWS_AT_A_TIME, size - from);
      const batch = Array.from({ length }, (_, i) => rowsFor(from + i));
      for (const table of Object.keys(batch[0])) {
        await writing
          .insertInto(table)
          .values(batch.flatMap((rows) => rows[table]))
          .execute();
      }
    }
  });
}
