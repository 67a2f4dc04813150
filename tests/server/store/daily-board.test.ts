import { expect, test } from 'vitest';
import { BOARD_PLACES } from '../../../shared/modes/run/pages.ts';
import { memoryStore } from '../../fixtures/memory-store.ts';

const day = '2031-03-04';

/** The scores on the board, when these runs have been played by a guest each. */
async function boardOf(runs: { score: number; draft: string | null; network: string | null }[]) {
  const guests = runs.map((_, i) => `guest${i}`);
  const { db, store } = await memoryStore(guests);
  await store.keepCardSet({ id: 'cards', content: '{}' });
  const common = { day, secret: '', commitment: '', cardSet: 'cards', state: '{}', startedAt: 0 };
  const counts = { rules: 2, engine: 1, version: 0, cleared: 1 };
  const rows = runs.map((run, i) => ({ id: `run${i}`, guest: guests[i], ...run }));
  await db
    .insertInto('runs')
    .values(rows.map((row) => ({ ...common, ...counts, ...row })))
    .execute();
  return (await store.dailyLeaders(day)).map(({ score }) => score);
}

const many = (count: number, run: (i: number) => object) =>
  Array.from({ length: count }, (_, i) => ({
    score: 1000 - i,
    draft: null,
    network: null,
    ...run(i),
  }));

test('100 copies from 100 networks take three places', async () => {
  const copies = many(100, (i) => ({ draft: 'good', network: `n${i}` }));
  const other = { score: 5, draft: 'poor', network: 'n0' };
  expect(await boardOf([...copies, other])).toEqual([1000, 999, 998, 5]);
});

test("copies that are left out use up none of their network's places", async () => {
  const copies = many(30, () => ({ draft: 'good', network: 'hall' }));
  const other = { score: 5, draft: 'poor', network: 'hall' };
  expect(await boardOf([...copies, other])).toEqual([1000, 999, 998, 5]);
});

test('runs from before drafts and networks were kept are not taken for copies', async () => {
  expect(await boardOf(many(60, () => ({})))).toHaveLength(BOARD_PLACES.all);
});
