import { expect, test } from 'vitest';
import { addToRecords, listRecords } from '../../../server/store/matches/records.ts';
import { parsePack } from '../../../shared/content/pack-file.ts';
import { pieceResultsOf } from '../../../shared/modes/piece-results.ts';
import { houseFighters, specOf } from '../../../shared/modes/spec.ts';
import { EXAMPLE_PACK } from '../../fixtures/example-pack.ts';
import { memoryStore } from '../../fixtures/memory-store.ts';

test('a duel counts for all that each fighter brought, and other modes do not count', async () => {
  const { db } = await memoryStore([]);
  const pack = parsePack(EXAMPLE_PACK, 'bakery.yaml');
  const duel = specOf(
    pack,
    'duel',
    houseFighters(pack, ['baguette', 'baguette+honey-pot+honey-pot']),
  );
  for (const winner of [1, 1, 0, null]) await addToRecords(db, pieceResultsOf(duel, winner));
  await addToRecords(db, pieceResultsOf({ ...duel, mode: 'royale' }, 0));

  expect((await listRecords(db)).toSorted((a, b) => a.id.localeCompare(b.id))).toEqual([
    { section: 'weapons', id: 'baguette', wins: 3, losses: 3, draws: 2, rating: 1500 },
    { section: 'items', id: 'honey-pot', wins: 2, losses: 1, draws: 1, rating: 1500 },
    { section: 'statuses', id: 'sticky', wins: 2, losses: 1, draws: 1, rating: 1500 },
  ]);
});
