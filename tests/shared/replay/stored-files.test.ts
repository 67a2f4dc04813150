// What people have stored must open in every later release: never replace these files.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadCatalogWith } from '../../../server/content/pack-on-disk.ts';
import { MODE_TITLES } from '../../../shared/api/library.ts';
import { readReplay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { catalog } from '../../fixtures/matches.ts';

const folder = join(import.meta.dirname, '../../fixtures/stored/format-1');

const HASHES = {
  duel: '0f804a5f63e62a7d',
  polygon: 'da8545315d9eddaa',
  royale: 'c3716e131d3656f7',
  'drawn-royale': '866d077e788c5073',
  teams: 'acbc457f93053e77',
  boss: '076debe31a1ffd6b',
  heptagon: 'ecdd8ad59365d9e6',
  rally: 'b2c7db38a359c3f7',
  invasion: '58ef5d7a1c2a6c8c',
  'run-round': '1c4d3ccf3e57d695',
  race: '70633e30d074c321',
  arena: 'aaaf4abe4ba8eaa7',
  hero: '689c412590f428ad',
  targets: 'a39d9391a93ffb55',
};

test('every stored replay is tested, and every mode of the library has one', () => {
  const files = readdirSync(folder).filter((file) => file.endsWith('.replay'));
  expect(new Set(files.map((file) => basename(file, '.replay')))).toEqual(
    new Set(Object.keys(HASHES)),
  );
  const modes = files.map((file) => readReplay(readFileSync(join(folder, file))).spec.mode);
  expect(new Set(modes)).toEqual(new Set(Object.keys(MODE_TITLES)));
});

describe.for(Object.entries(HASHES))('a stored %s', ([name, hash]) => {
  const replay = readReplay(readFileSync(join(folder, `${name}.replay`)));

  test('plays to its result', () => {
    const playhead = Playhead.of(replay.track);
    playhead.advance(Infinity);
    const { winner, seconds } = replay.result;
    expect(playhead.scene.outcome).toEqual({ winner, seconds });
  });

  test('is simulated again to its pinned hash', () => {
    expect(replay.result.hash).toBe(hash);
    expect(verifyReplay(replay)).toMatchObject({ ok: true });
  });
});

test('a stored pack loads', async () => {
  const { weapons } = await loadCatalogWith(join(folder, 'pack.yaml'));
  expect(weapons).toHaveLength(catalog.weapons.length + 1);
});
