// What people have stored must open in every later release: never replace these files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadCatalogWith } from '../../../server/content/pack-on-disk.ts';
import { readReplay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { catalog } from '../../fixtures/matches.ts';

const folder = join(import.meta.dirname, '../../fixtures/stored/format-1');

describe.for([
  ['duel', '0f804a5f63e62a7d'],
  ['royale', 'c3716e131d3656f7'],
  ['heptagon', 'ecdd8ad59365d9e6'],
  ['rally', 'b2c7db38a359c3f7'],
  ['invasion', '58ef5d7a1c2a6c8c'],
])('a stored %s', ([mode, hash]) => {
  const replay = readReplay(readFileSync(join(folder, `${mode}.replay`)));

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
