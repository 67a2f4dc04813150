import { pino } from 'pino';
import { expect, test } from 'vitest';
import { readAlmanac } from '../../../../server/betting/odds/almanac.ts';
import { loadCatalog } from '../../../../server/content/catalog.ts';
import { castSpec, houseSpec } from '../../../../shared/modes/casting.ts';
import { houseFighters } from '../../../../shared/modes/spec.ts';
import { memoryStore } from '../../../fixtures/memory-store.ts';
import { NO_TIME, realOdds } from '../../../fixtures/real-odds.ts';

const builtIn = loadCatalog();
const sword = builtIn.weapons.find(({ id }) => id === 'sword');
const giant = { ...sword, id: 'giant', stats: { ...sword.stats, maxHealth: 2000 } };
const catalog = { ...builtIn, weapons: [...builtIn.weapons, giant] };
const royale = castSpec(catalog, 'royale', houseFighters(catalog, ['bow', 'giant', 'axe', 'gun']));

const royales = { name: 'short', mode: 'royale', options: {}, fighters: [4, 4], matches: 200 };
const syllabus = { forWeapons: () => [royales], matchesForSetting: () => 50 };
const parts = { catalog: async () => catalog, patienceMs: NO_TIME, syllabus };

test("a pack's weapon is unpriced until it is learned, and is remembered until the almanac changes", async () => {
  const { store } = await memoryStore();
  const odds = await realOdds(store, parts);
  expect(await odds.forecast(royale)).toEqual({ winner: undefined });
  await odds.learner.idle;
  const { winner } = await odds.forecast(royale);
  expect(winner[1]).toBeGreaterThan(0.8);

  expect(await (await realOdds(store, parts)).forecast(royale)).toEqual({ winner });
  const almanac = readAlmanac();
  almanac.model.tags.any[0] += 0.1;
  const upgraded = await realOdds(store, { ...parts, almanac });
  expect(await upgraded.forecast(royale)).toEqual({ winner: undefined });
});

test('an arena that the almanac lacks is learned, with the store down too', async () => {
  const { store, failing } = await memoryStore();
  failing.add('listLessons').add('saveLesson');
  const odds = await realOdds(store, { ...parts, catalog: async () => builtIn });
  const spec = houseSpec(builtIn, 'royale', 'any', { sides: 4 }, 4);
  expect((await odds.forecast(spec)).winner).toBeUndefined();
  await odds.learner.idle;
  expect((await odds.forecast(spec)).winner).toHaveLength(4);
});

test('a lesson that fails is logged, and not run again', async () => {
  const lines = [];
  const log = pino({ level: 'warn' }, { write: (line) => lines.push(JSON.parse(line).msg) });
  const broken = { ...syllabus, forWeapons: () => [{ ...royales, mode: 'no such mode' }] };
  const odds = await realOdds((await memoryStore()).store, { ...parts, log, syllabus: broken });
  for (let asked = 0; asked < 3; asked++) {
    expect((await odds.forecast(royale)).winner).toBeUndefined();
    await odds.learner.idle;
  }
  expect(lines).toEqual(['Some chances could not be learned']);
});
