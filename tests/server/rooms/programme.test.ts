import { expect, test } from 'vitest';
import { loadCatalog } from '../../../server/content/catalog.ts';
import { Forecaster } from '../../../server/rooms/chances.ts';
import { duels } from '../../../server/rooms/programme.ts';
import { memoryStore } from '../../fixtures/memory-store.ts';
import { riggedDuel } from '../../fixtures/quick-duels.ts';

test('chances come from simulated fights, are never zero, and are kept', async () => {
  const { store, db } = await memoryStore();
  await using forecaster = new Forecaster(store);
  const [loser, winner] = await forecaster.chancesOf(riggedDuel(1, 0.1));
  const { fights, wins } = await db.selectFrom('tallies').selectAll().executeTakeFirstOrThrow();
  expect(JSON.parse(wins)).toEqual([0, fights]);
  expect([loser, winner]).toEqual([1 / (fights + 2), (fights + 1) / (fights + 2)]);

  await db.updateTable('tallies').set({ fights: 998, wins: '[249, 749]' }).execute();
  expect(await forecaster.chancesOf(riggedDuel(1, 0.1))).toEqual([0.25, 0.75]);
});

test('duels give weapons their turns, each with its own chance whichever side it is on', async () => {
  const catalog = loadCatalog();
  const programme = duels(async () => catalog, {
    chancesOf: async ({ fighters: [a, b] }) => (a.weapon > b.weapon ? [0.9, 0.1] : [0.1, 0.9]),
  });
  const fielded = [];
  while (fielded.length < catalog.weapons.length * 4) {
    const { spec, offers } = await programme().next();
    const [a, b] = spec.fighters.map(({ weapon }) => weapon);
    expect(offers).toEqual([{ kind: 'winner', chances: a > b ? [0.9, 0.1] : [0.1, 0.9] }]);
    fielded.push(a, b);
  }
  const firstDeal = fielded.slice(0, catalog.weapons.length - 1);
  expect(new Set(firstDeal).size).toBe(firstDeal.length);
});
