import { expect, test } from 'vitest';
import { badgeOf } from '../../../server/guests/badge.ts';
import { pointsFor } from '../../../shared/modes/points.ts';
import { memoryStore } from '../../fixtures/memory-store.ts';

const room = 'main';

async function records() {
  const { store } = await memoryStore();
  let played = 0;
  /** `order` is best first, with nothing for a house fighter. */
  async function finish(order: (string | undefined)[], title?: string) {
    const id = `m${++played}`;
    const card = { id, mode: 'royale', commitment: '', lineup: [] };
    await store.announceMatch({
      room,
      series: id,
      engine: 1,
      card,
      spec: {},
      secret: '',
      markets: [],
    });
    await store.lockMatch({ room, id });
    const sides = order.length;
    const placings = order.flatMap((name, i) =>
      name
        ? {
            badge: badgeOf(name),
            name,
            face: '🐸',
            weapon: 'bow',
            place: i + 1,
            sides,
            points: pointsFor(i + 1, sides),
          }
        : [],
    );
    const progress = title && {
      series: { id },
      title: { kind: title, badge: badgeOf(order[0]) },
      end: { outcome: 0, prizes: [] },
    };
    const record = {
      room,
      id,
      placings,
      progress,
      replay: new Uint8Array(1),
      ending: { winner: 0, seconds: 1, finishedAt: played },
    };
    // As after an answer that was lost.
    await Promise.all([store.finishMatch(record), store.finishMatch(record)]);
  }
  const careerOf = (name: string, season = 1) =>
    store.careerOf({ room, season, badge: badgeOf(name) });
  const table = async (season = 1) =>
    (await store.seasonLeaders({ room, season, limit: 9 })).map(({ name, rank, points }) => [
      rank,
      name,
      points,
    ]);
  return { store, finish, careerOf, table };
}

test('a career has its record, its rivals, its titles and its best replays that are still kept', async () => {
  const { store, finish, careerOf } = await records();
  await finish(['ann', 'bob', undefined, 'cat']);
  await finish(['bob', 'ann'], 'belt');
  await finish(['ann', 'bob'], 'belt');
  await finish(['ann', 'cat'], 'belt');
  await finish([undefined, 'ann', 'bob']);
  expect(await careerOf('ann')).toMatchObject({
    fights: 5,
    wins: 3,
    weapon: 'bow',
    standing: { rank: 1, points: 365 },
    belt: { defences: 1 },
    titles: { belt: 2 },
    rivals: [
      { name: 'bob', wins: 2, losses: 1 },
      { name: 'cat', wins: 1, losses: 0 },
    ],
    best: [{ match: 'm1', place: 1, sides: 4 }, { match: 'm4' }, { match: 'm3' }],
  });
  await store.expireReplays({ before: 4, limit: 9 });
  expect((await careerOf('ann')).best).toMatchObject([{ match: 'm4' }]);
  expect(await careerOf('bob')).toMatchObject({ belt: null, titles: { belt: 1 } });
});

test('a season has one champion, and a ban takes a fighter out of all of it', async () => {
  const { store, finish, careerOf, table } = await records();
  await finish(['bob', undefined], 'belt');
  await finish(['ann', 'cat']);
  await store.startSeason(room);
  await finish(['cat', 'bob']);
  expect(await table(1)).toEqual([
    [1, 'bob', 100],
    [2, 'ann', 100],
    [3, 'cat', 10],
  ]);
  expect(await table(2)).toEqual([
    [1, 'cat', 100],
    [2, 'bob', 10],
  ]);
  expect(await store.seasonRowOf({ room, season: 1, badge: badgeOf('ann') })).toMatchObject({
    rank: 2,
  });
  const seasonsOf = async (name) => (await careerOf(name, 2))?.seasons;
  expect(await Promise.all(['ann', 'bob', 'cat'].map(seasonsOf))).toEqual([[], [1], []]);

  await store.setMemberStatus({ room, guest: 'bob', status: 'banned' });
  expect(await Promise.all(['ann', 'bob', 'cat'].map(seasonsOf))).toEqual([[1], undefined, []]);
  expect([await store.beltOf(room), await table(2)]).toEqual([undefined, [[1, 'cat', 100]]]);
  expect((await careerOf('cat')).rivals).toMatchObject([{ name: 'ann' }]);
});

test('a queue comes back in its order', async () => {
  const { store } = await memoryStore();
  const entrant = (guest, turn, more) => ({
    guest,
    turn,
    line: 'ring',
    name: guest,
    face: '🐸',
    held: false,
    ...more,
  });
  await store.saveEntrants({
    room,
    entrants: [entrant('ann', 1), entrant('bob', 2, { held: true }), entrant('cat', 3)],
    left: [],
  });
  await store.saveEntrants({
    room,
    entrants: [entrant('ann', 4, { weapon: 'bow' })],
    left: ['cat'],
  });
  expect(await store.entrantsOf(room)).toEqual([
    entrant('bob', 2, { held: true }),
    entrant('ann', 4, { weapon: 'bow' }),
  ]);
});
