import { expect, test } from 'vitest';
import { Forecaster } from '../../../server/rooms/chances.ts';
import { emptyTally, matchupOf } from '../../../server/rooms/tally.ts';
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

test('a matchup in the almanac is not played again, unless its content differs', async () => {
  const { store } = await memoryStore();
  const known = { ...emptyTally(2), fights: 998, wins: [749, 249] };
  await using forecaster = new Forecaster(store, { [matchupOf(riggedDuel(1, 0.1))]: known });
  expect(await forecaster.chancesOf(riggedDuel(1, 0.1))).toEqual([0.75, 0.25]);
  expect((await forecaster.chancesOf(riggedDuel(1, 0.2)))[1]).toBeGreaterThan(0.5);
});
