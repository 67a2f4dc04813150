import { pino } from 'pino';
import { expect, test, vi } from 'vitest';
import { scoreStoredMatches } from '../../../server/operations/drama-scores.ts';
import { chartOf } from '../../../shared/replay/chart.ts';
import { dramaOf } from '../../../shared/replay/drama.ts';
import { readReplay } from '../../../shared/replay/replay-file.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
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

test('matches with no score are given one, and then sort by it under any filter, a page at a time', async () => {
  const { db, store } = await memoryStore([]);
  await store.openRoom({ id: 'den', name: 'Den', visibility: 'unlisted' });
  await storeMatch(store, quickDuel(20), { room: 'den' });
  const scores = new Map();
  for (const health of [1, 30, 10, 20, 1]) {
    const { id, replay } = await storeMatch(store, quickDuel(health));
    scores.set(id, dramaOf(chartOf(Playhead.of(readReplay(replay).track))).drama);
  }
  await db.updateTable('matches').set({ drama: null }).execute();
  await using _ = scoreStoredMatches(store, pino());
  await expect
    .poll(() => store.unscoredReplays({ after: '', limit: 9 }), { timeout: 120_000 })
    .toEqual([]);

  const wanted = [...scores].sort(([a, x], [b, y]) => y - x || (a < b ? 1 : -1));
  expect(new Set(scores.values()).size).toBeGreaterThan(2);
  for (const filter of [{}, { mode: 'duel' }, { weapon: 'sword', entrant: 'dagger' }]) {
    const first = await store.listMatches({ ...filter, sort: 'drama', limit: 2 });
    const rest = await store.listMatches({
      ...filter,
      sort: 'drama',
      limit: 9,
      before: first.next,
    });
    expect([...first.matches, ...rest.matches].map(({ id, drama }) => [id, drama])).toEqual(wanted);
  }
  expect((await store.listMatches({ mode: 'royale', sort: 'drama', limit: 9 })).matches).toEqual(
    [],
  );
});
