import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readPackFiles } from '../../../server/content/pack-files.ts';
import { EXAMPLE_PACK } from '../../fixtures/example-pack.ts';
import { tempFolder } from '../../fixtures/temp-folder.ts';

test('a backup takes every picture once a pack is too broken to name its own, and says so', async () => {
  const folder = tempFolder();
  const warnings = [];
  const backedUp = async () =>
    (await readPackFiles(folder, (line) => warnings.push(line))).map(({ path }) => path);
  mkdirSync(join(folder, 'art'));
  writeFileSync(join(folder, 'art/cake.png'), '');
  writeFileSync(join(folder, 'bakery.yaml'), EXAMPLE_PACK);
  expect([await backedUp(), warnings]).toEqual([['bakery.yaml'], []]);

  writeFileSync(join(folder, 'bakery.yaml'), 'weapons: [{ emoji: art/cake.png');
  expect(await backedUp()).toEqual(['bakery.yaml', 'art/cake.png']);
  expect(warnings).toEqual([expect.stringContaining('bakery.yaml has problems')]);
});
