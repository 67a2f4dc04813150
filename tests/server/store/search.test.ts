import { CompiledQuery } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openPostgres } from '../../../server/store/connections/postgres.ts';
import { openSqlite } from '../../../server/store/connections/sqlite.ts';
import { libraryWeapons, listMatches } from '../../../server/store/matches/library.ts';
import { expireReplays } from '../../../server/store/matches/retention.ts';
import { migrate } from '../../../server/store/migrate.ts';
import { lineupOf } from '../../../shared/modes/lineup.ts';
import { memoryStore } from '../../fixtures/memory-store.ts';
import { hasPostgres, newDatabase } from '../../fixtures/postgres.ts';
import { riggedDuel } from '../../fixtures/quick-duels.ts';
import { storeMatch } from '../../fixtures/stored-match.ts';

/** Each duel's fighters, and the words that the first release filed it under. */
const DUELS: [names: string[], words: string[]][] = [
  [
    ['José', 'Jose Strauß'],
    ['josé', 'jose', 'strauß'],
  ],
  [
    ['田中太郎', '김민수'],
    ['田中太郎', '김민수'],
  ],
  [
    ['Ann', 'Bob'],
    ['ann', 'bob'],
  ],
  [
    ['中田', 'Søren V'],
    ['中田', 'søren', 'v'],
  ],
  [
    ['ガンダムfan', 'สมชาย'],
    ['ガンダムfan', 'สมชาย'],
  ],
  [
    ['İpek', 'कमला'],
    ['i̇pek', 'कमला'],
  ],
];

/** The first fighter's weapon is from a pack that no server has, and its name is not its id. */
function specOf(names: string[]) {
  const spec = structuredClone(riggedDuel(0));
  spec.content.weapons.find(({ id }) => id === 'stick').name = 'Épée Royale';
  return { ...spec, fighters: spec.fighters.map((each, i) => ({ ...each, name: names[i] })) };
}

async function storedNow() {
  let now = 0;
  using _ = vi.spyOn(Date, 'now').mockImplementation(() => ++now);
  const { db, store } = await memoryStore([]);
  for (const [names] of DUELS) await storeMatch(store, specOf(names));
  return db;
}

async function storedByFirstRelease() {
  const db = hasPostgres() ? openPostgres(await newDatabase()) : openSqlite(':memory:');
  onTestFinished(() => db.destroy());
  await migrate(db, '008-library');
  const room = 'main';
  await db.insertInto('rooms').values({ id: room, name: 'Main', createdAt: 0 }).execute();
  for (const [finishedAt, [names, words]] of DUELS.entries()) {
    const match = `m${finishedAt}`;
    const played = { mode: 'duel', status: 'finished', engine: 1, winner: 0, seconds: 1 };
    const lineup = JSON.stringify(lineupOf(specOf(names)));
    const row = { id: match, series: match, secret: '', commitment: '', announcedAt: 0 };
    await db
      .insertInto('matches')
      .values({ ...played, ...row, room, lineup, finishedAt })
      .execute();
    const labels = ['all', 'room:main', 'mode:duel', 'weapon:stick', 'weapon:fuse']
      .concat(words.map((word) => `entrant:${word}`))
      .map((label) => ({ label, finishedAt, match, room }));
    await db.insertInto('labels').values(labels).execute();
  }
  await migrate(db);
  return db;
}

describe.for([
  ['this release', storedNow],
  ['the first release', storedByFirstRelease],
] as const)('matches stored by %s', ([, stored]) => {
  test('are found by names as people type them, by weapon, and leave no trace', async () => {
    const db = await stored();
    async function find(query: object) {
      const { matches } = await listMatches(db, { limit: 9, ...query });
      return matches.map(({ lineup }) => lineup[0].name);
    }
    const expected = {
      Jose: ['José'],
      'JOSÉ strauss': ['José'],
      soren: ['中田'],
      ipek: ['İpek'],
      田中: ['田中太郎'],
      '田中 太郎': ['田中太郎'],
      田中太郎: ['田中太郎'],
      田: ['中田', '田中太郎'],
      민수: ['田中太郎'],
      'ガンダム fan': ['ガンダムfan'],
      ชาย: ['ガンダムfan'],
      कमला: ['İpek'],
      'Ann vs Bob': ['Ann'],
      'bob v. ann': ['Ann'],
      V: ['中田'],
      'Ann vs José': [],
      Jos: [],
      田中次郎: [],
      カンダム: [],
      कमल: [],
    };
    const found = {};
    for (const entrant of Object.keys(expected)) found[entrant] = await find({ entrant });
    expect(found).toEqual(expected);

    for (const weapon of ['stick', 'Stick', 'epee royale']) {
      expect(await find({ weapon, entrant: 'ann' })).toEqual(['Ann']);
    }
    expect(await find({ weapon: 'Sword' })).toEqual([]);
    const weapons = [
      { id: 'stick', name: 'Épée Royale' },
      { id: 'fuse', name: 'Fuse' },
    ];
    expect(await libraryWeapons(db, undefined)).toEqual(weapons);
    expect(await libraryWeapons(db, 'another')).toEqual([]);

    const [newest] = (await listMatches(db, { limit: 1 })).matches;
    await expireReplays(db, { before: newest.finishedAt, limit: 9 });
    expect(await libraryWeapons(db, 'main')).toEqual(weapons);
    await expireReplays(db, { before: newest.finishedAt + 1, limit: 9 });
    expect(await libraryWeapons(db, 'main')).toEqual([]);
    expect(await db.selectFrom('labels').selectAll().execute()).toEqual([]);
  });
});

test("a private room's weapons are listed only for that room", async () => {
  const { store } = await memoryStore([]);
  await store.openRoom({ id: 'den', name: 'Den', visibility: 'invitation' });
  await storeMatch(store, riggedDuel(0), { room: 'den' });
  expect(await store.libraryWeapons(undefined)).toEqual([]);
  expect(await store.libraryWeapons('den')).toHaveLength(2);
});

test.skipIf(hasPostgres())(
  'a search reads labels and matches only through their keys',
  async () => {
    const db = await storedNow();
    const queries = [];
    const watched = db.withPlugin({
      transformQuery({ node, queryId }) {
        queries.push(db.getExecutor().compileQuery(node, queryId));
        return node;
      },
      transformResult: ({ result }) => Promise.resolve(result),
    });
    await listMatches(watched, { limit: 9, entrant: '田中太郎 vs 민수', weapon: 'Stick' });

    const steps = [];
    for (const query of queries) {
      const explained = CompiledQuery.raw(`explain query plan ${query.sql}`, query.parameters);
      steps.push(...(await db.executeQuery(explained)).rows.map(({ detail }) => detail));
    }
    const reads = steps.filter((step) => /^\w+ (labels|also|matches)\b/.test(step));
    expect(reads.length).toBeGreaterThan(5);
    expect(reads.filter((step) => !/^SEARCH .*\((label|id)=\?/.test(step))).toEqual([]);
  },
);
