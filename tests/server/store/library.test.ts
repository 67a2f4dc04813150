import { expect, test, vi } from 'vitest';
import { memoryStore } from '../../fixtures/memory-store.ts';
import { quickDuel, riggedDuel } from '../../fixtures/quick-duels.ts';
import { storeMatch } from '../../fixtures/stored-match.ts';

function named(spec, ...names: string[]) {
  return { ...spec, fighters: spec.fighters.map((each, i) => ({ ...each, name: names[i] })) };
}

test('the library finds matches by any mix of filters, newest first and a page at a time', async () => {
  let now = 0;
  using _ = vi.spyOn(Date, 'now').mockImplementation(() => ++now);
  const { db, store } = await memoryStore([]);
  await store.openRoom({ id: 'den', name: 'Den', visibility: 'unlisted' });
  const longShot = { chances: [0.2, 0.8] };
  const ids = {
    upset: await storeMatch(store, named(riggedDuel(0), 'Ann Lee', "100% O'Bob"), longShot),
    expected: await storeMatch(store, named(riggedDuel(1), 'ＡＮＮ', '🐸'), longShot),
    hidden: await storeMatch(store, named(riggedDuel(0), 'Ann', 'Ann'), { room: 'den' }),
    swords: await storeMatch(store, named(quickDuel(), 'Zoë', '???')),
  };
  const nameOf = ({ id }) => Object.keys(ids).find((name) => ids[name].id === id);
  const find = async (query) =>
    (await store.listMatches({ limit: 9, ...query })).matches.map(nameOf);

  expect(await find({})).toEqual(['swords', 'expected', 'upset']);
  expect(await find({ room: 'den' })).toEqual(['hidden']);
  expect(await find({ room: 'den', entrant: 'ann' })).toEqual(['hidden']);
  expect(await find({ entrant: ' aNN ' })).toEqual(['expected', 'upset']);
  expect(await find({ entrant: 'bob, ann' })).toEqual(['upset']);
  expect(await find({ entrant: '🐸' })).toEqual(['expected']);
  expect(await find({ entrant: 'Zoe\u0308' })).toEqual(['swords']);
  expect(await find({ entrant: '???' })).toEqual(['swords']);
  expect(await find({ entrant: '%' })).toEqual([]);
  expect(await find({ weapon: 'dagger', mode: 'duel' })).toEqual(['swords']);
  expect(await find({ weapon: 'stick', highlight: 'upset' })).toEqual(['upset']);
  expect(await find({ weapon: 'stick', mode: 'royale' })).toEqual([]);
  expect((await store.summaryOf(ids.upset.id)).highlights).toEqual(['upset']);

  const { next } = await store.listMatches({ limit: 1, entrant: 'ann' });
  const last = await store.listMatches({ limit: 1, entrant: 'ann', before: next });
  expect([last.matches.map(nameOf), last.next]).toEqual([['upset'], null]);

  await store.expireReplays({ before: ids.swords.ending.finishedAt, limit: 9 });
  expect([await find({}), await store.summaryOf(ids.upset.id)]).toEqual([['swords'], undefined]);
  const filed = await db.selectFrom('labels').select('match').distinct().execute();
  expect(filed).toEqual([{ match: ids.swords.id }]);
});
