import { expect, test, vi } from 'vitest';
import { loadCatalog } from '../../../../server/content/catalog.ts';
import { sum } from '../../../../shared/betting/pool.ts';
import { castSpec } from '../../../../shared/modes/casting.ts';
import { offersOn } from '../../../../shared/modes/offers.ts';
import { houseFighters } from '../../../../shared/modes/spec.ts';
import { championOffer } from '../../../../shared/modes/tournament/series.ts';
import { memoryStore } from '../../../fixtures/memory-store.ts';
import { quickServices } from '../../../fixtures/quick-content.ts';
import { riggedDuel } from '../../../fixtures/quick-duels.ts';
import { NO_TIME, realOdds } from '../../../fixtures/real-odds.ts';
import { newSeries } from '../../../fixtures/series.ts';
import { testRoom } from '../../../fixtures/test-room.ts';

const builtIn = loadCatalog();
const pack = await quickServices().catalog();
const specOf = (mode, weapons, options = {}, catalog = builtIn) =>
  castSpec(catalog, mode, houseFighters(catalog, weapons), options);
const hurriedOdds = async () => realOdds((await memoryStore()).store, { patienceMs: NO_TIME });

test('a duel that is new is played, is never given zero, and is kept for either way round', async () => {
  const { store, db } = await memoryStore();
  const odds = await realOdds(store);
  expect((await odds.forecast(riggedDuel(1, 0.1))).winner).toEqual([1 / 402, 401 / 402]);
  const { wins } = await db.selectFrom('tallies').selectAll().executeTakeFirstOrThrow();

  const planted = JSON.stringify(JSON.parse(wins).map((won) => (won ? 749 : 249)));
  await db.updateTable('tallies').set({ fights: 998, wins: planted }).execute();
  expect((await odds.forecast(riggedDuel(1, 0.1))).winner).toEqual([0.25, 0.75]);
  expect((await odds.forecast(riggedDuel(0, 0.1))).winner).toEqual([0.75, 0.25]);
  expect((await odds.forecast(riggedDuel(1, 0.2))).winner).toEqual([1 / 402, 401 / 402]);
});

test("a built-in duel needs no fight, a tournament's included, and turns with its sides", async () => {
  const odds = await hurriedOdds();
  const forwards = await odds.forecast(specOf('duel', ['axe', 'gun']));
  const backwards = await odds.forecast(specOf('duel', ['gun', 'axe'], { decisive: true }));
  // The gun draws first blood in five of eight.
  expect(forwards.firstBlood[1]).toBeGreaterThan(0.6);
  expect(backwards).toEqual({
    winner: forwards.winner.toReversed().map((chance) => expect.closeTo(chance, 10)),
    firstBlood: forwards.firstBlood.toReversed(),
    length: forwards.length,
  });
});

test.each([
  ['race', specOf('heptagon', []), 20],
  ['marble race', specOf('race', ['sword', 'axe'], { course: 'arcade', balls: 9 }), 9],
  ['rally', specOf('rally', []), 2],
  ['royale of 30 swords from a pack', specOf('royale', Array(30).fill('sword'), {}, pack), 30],
])('the sides of a %s are alike, and need no fight to be even', async (_, spec, sides) => {
  expect(await (await hurriedOdds()).forecast(spec)).toEqual({
    winner: Array(sides).fill(1 / sides),
  });
});

test('a mirror duel is even, but its first blood goes by the tally', async () => {
  const { winner, firstBlood } = await (
    await hurriedOdds()
  ).forecast(specOf('duel', ['polaroid', 'polaroid']));
  expect(winner).toEqual([0.5, 0.5]);
  expect(firstBlood[0]).toBeGreaterThan(0.6);
});

test('in a royale, those with one weapon have one chance, and an axe has twice its share', async () => {
  const others = builtIn.weapons.map(({ id }) => id).filter((id) => id !== 'axe' && id !== 'sword');
  const weapons = ['sword', 'axe', 'sword', ...others.slice(0, 17)];
  const { winner } = await (await hurriedOdds()).forecast(specOf('royale', weapons));
  expect(winner[0]).toBe(winner[2]);
  expect(winner[1] * 20).toBeCloseTo(2, 0);
  expect(Math.min(...winner)).toBeGreaterThan(0);
  expect(sum(winner)).toBeCloseTo(1);
});

test('a boss is priced by its weapon', async () => {
  const odds = await realOdds((await memoryStore()).store);
  const mob = ['sword', 'axe', 'pan', 'gun', 'wrench'];
  const { winner } = await odds.forecast(specOf('teams', ['dagger', ...mob], { boss: true }));
  expect(winner[0]).toBeGreaterThan(0.9);
});

test.each([
  ["a pack's weapons", specOf('royale', ['sword', 'bow', 'axe'], {}, pack)],
  ['items', specOf('royale', [`sword+${builtIn.items[0].id}`, 'bow', 'axe'])],
  ['an invasion', specOf('invasion', ['sword'], { wave: 1 })],
])('with %s and no time to play, the house names no chance and stakes nothing', async (_, spec) => {
  const { store, audit } = await memoryStore();
  const offers = await offersOn(spec, await realOdds(store, { patienceMs: NO_TIME }));
  const arena = await testRoom(store, async () => newSeries('lone', { fixture: { spec, offers } }));
  expect(arena.view().markets).toMatchObject([{ kind: 'winner', unpriced: true }]);
  expect(sum(arena.view().markets[0].pools)).toBe(0);

  await arena.bet('ann', 0, 100);
  await arena.reach('payout');
  expect(arena.whispered.at(-1).wallet.balance).toBe(1000);
  expect((await audit()).problems).toEqual([]);
});

test("a champion's chance follows from the duels on the way, if all of them are known", async () => {
  const odds = await hurriedOdds();
  const weapons = ['sword', 'dagger', 'bow', 'axe'];
  const beats = async (first, second) =>
    (await odds.forecast(specOf('duel', [weapons[first], weapons[second]]))).winner[0];
  const inFinal =
    (await beats(2, 3)) * (await beats(0, 2)) + (await beats(3, 2)) * (await beats(0, 3));
  const { chances } = championOffer(houseFighters(builtIn, weapons), builtIn, odds);
  expect(chances[0]).toBeCloseTo((await beats(0, 1)) * inFinal, 10);
  expect(championOffer(houseFighters(pack, weapons), pack, odds).unpriced).toBe(true);
});

test('while another room needs the thread, a trial plays no more fights than it must', async () => {
  const { store, db } = await memoryStore();
  const odds = await realOdds(store);
  const forecasts = await Promise.all([0.1, 0.2].map((fuse) => odds.forecast(riggedDuel(1, fuse))));
  expect(forecasts.map((each) => Object.keys(each).length)).toEqual([1, 3]);
  const kept = () => db.selectFrom('tallies').select('fights').orderBy('fights').execute();
  expect(await kept()).toEqual([{ fights: 80 }, { fights: 400 }]);
  await odds.forecast(riggedDuel(1, 0.1));
  expect(await kept()).toEqual([{ fights: 400 }, { fights: 400 }]);
});

test('a duel in an arena goes by its own fights, and an arena that changes is a new one', async () => {
  const { store, db } = await memoryStore();
  const duel = (gravity) => {
    const arenas = [{ id: 'pit', name: 'Pit', emoji: '🕳️', gravity }];
    return specOf('duel', ['sword', 'axe'], { arena: 'pit' }, { ...pack, arenas });
  };
  expect(
    await (await hurriedOdds()).forecast(specOf('duel', ['sword', 'axe'], { arena: 'moon' })),
  ).toEqual({ winner: undefined });
  const odds = await realOdds(store);
  for (const gravity of [1, 1, 2])
    expect((await odds.forecast(duel(gravity))).winner).toHaveLength(2);
  expect(await db.selectFrom('tallies').selectAll().execute()).toHaveLength(2);
});

test('a large field is played on for as long as its room can wait and no other room wants it', async () => {
  const odds = await hurriedOdds();
  const field = (size) =>
    specOf(
      'royale',
      builtIn.weapons.slice(0, size).map(({ id }) => id),
    );
  const canWait = vi.fn(() => true);
  await odds.forecast(field(4), canWait);
  expect(canWait).not.toHaveBeenCalled();

  canWait.mockReturnValueOnce(true).mockReturnValueOnce(false);
  expect((await odds.forecast(field(20), canWait)).winner).toHaveLength(20);
  expect(canWait).toHaveBeenCalledTimes(2);

  const [first, second] = await Promise.all([
    odds.forecast(field(19), canWait),
    odds.forecast(field(19)),
  ]);
  expect(canWait).toHaveBeenCalledTimes(3);
  expect(second).toEqual(first);
});

test('a royale of more than 20 has no chances and waits for none, unless all are armed alike', async () => {
  const odds = await hurriedOdds();
  const ids = builtIn.weapons.map(({ id }) => id);
  const winnerOf = async (weapons, canWait?) =>
    (await odds.forecast(specOf('royale', weapons), canWait)).winner;
  expect(await winnerOf(ids.slice(0, 20))).toHaveLength(20);

  const canWait = vi.fn(() => true);
  expect(await winnerOf(ids.slice(0, 21), canWait)).toBeUndefined();
  expect(await winnerOf(['axe', ...Array(63).fill('sword')], canWait)).toBeUndefined();
  expect(await winnerOf(Array(64).fill('sword'), canWait)).toEqual(Array(64).fill(1 / 64));
  expect(canWait).not.toHaveBeenCalled();
});
