import { expect, onTestFinished, test } from 'vitest';
import { MODES } from '../../shared/modes/modes.ts';
import { fights, hashesInNode, hashesInPage } from '../fixtures/seeded-fights.ts';
import { serveRig } from '../fixtures/serve-rig.ts';
import { startBrowser } from './harness.ts';

test('the seeded fights are of every mode, and no two end alike', () => {
  expect(new Set(fights.map(({ spec }) => spec.mode))).toEqual(new Set(MODES.keys()));
  expect(new Set(Object.values(hashesInNode())).size).toBe(fights.length);
});

test('a seed gives the same hash in Node and in Chromium, whatever ran before', async () => {
  const rig = await serveRig('sim-rig');
  onTestFinished(() => rig.close());
  const page = await (await startBrowser()).visit(rig.url);
  const backwards = JSON.stringify(fights.toReversed());
  expect(await page.evaluate(hashesInPage, backwards)).toEqual(hashesInNode());
});
