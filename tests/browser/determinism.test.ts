import { expect, onTestFinished, test } from 'vitest';
import { houseSpec as dealt } from '../../shared/modes/casting.ts';
import { playMatch } from '../../shared/modes/match.ts';
import { catalog, houseSpec, weaponIds } from '../fixtures/matches.ts';
import { serveRig } from '../fixtures/serve-rig.ts';
import { startBrowser } from './harness.ts';

test('a seed gives the same hash in Node and in Chromium, whatever ran before', async () => {
  const weaponAt = (i: number) => weaponIds[i % weaponIds.length];
  const specs = [
    ...Array.from({ length: 100 }, (_, i) =>
      houseSpec('duel', [weaponAt(i), weaponAt(i * 7 + (i >> 5))]),
    ),
    // Turning walls and rolling balls are what reach planck's own trigonometry.
    houseSpec('heptagon', []),
    houseSpec('royale', weaponIds.slice(0, 12)),
    houseSpec('rally', []),
    ...catalog.arenas.map(({ id }) => dealt(catalog, 'duel', id, { arena: id })),
    ...catalog.courses.map(({ id }) => dealt(catalog, 'race', id, { course: id, balls: 6 })),
  ];
  const fights = specs.map((spec, i) => ({ spec, seed: `fight ${i}` }));
  const inNode = fights.map(
    ({ spec, seed }) => playMatch(spec, seed, { record: false }).result.hash,
  );

  const rig = await serveRig('sim-rig');
  onTestFinished(() => rig.close());
  const page = await (await startBrowser()).visit(rig.url);
  const backwards = await page.evaluate(
    (text) => JSON.parse(text).map(({ spec, seed }) => window['playMatch'](spec, seed).result.hash),
    JSON.stringify(fights.toReversed()),
  );

  expect(new Set(inNode).size).toBe(fights.length);
  expect(backwards.toReversed()).toEqual(inNode);
});
