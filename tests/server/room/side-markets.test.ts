import { expect, test } from 'vitest';
import { MARKET_KINDS } from '../../../shared/betting/market.ts';
import { LENGTHS } from '../../../shared/betting/side-markets.ts';
import { parsePack } from '../../../shared/content/pack-file.ts';
import { offersOn } from '../../../shared/modes/offers.ts';
import { houseFighters, specOf } from '../../../shared/modes/spec.ts';
import { memoryStore } from '../../fixtures/memory-store.ts';
import { realOdds } from '../../fixtures/real-odds.ts';
import { newSeries } from '../../fixtures/series.ts';
import { testRoom } from '../../fixtures/test-room.ts';

/** The wasp stings first, and then the anvil wins. */
function stingThenCrush(order: string[], crushAt = 0.1) {
  const weapon = (id: string, seconds: number, damage: number) => `
      - { id: ${id}, name: ${id}, emoji: 🧨, face: 🙂, grows: { stat: reach, label: Reach },
          rules: [{ when: start, do: [after: { seconds: ${seconds}, do: [{ damage: ${damage}, to: enemies }] }] }] }`;
  const content = parsePack(
    `weapons:${weapon('wasp', 0.05, 1)}${weapon('anvil', crushAt, 1000)}`,
    'x.yaml',
  );
  return specOf(content, 'duel', houseFighters(content, order));
}

test('first blood and length are offered at simulated chances, and paid by the fight', async () => {
  const { store, audit } = await memoryStore();
  const spec = stingThenCrush(['wasp', 'anvil']);
  const offers = await offersOn(spec, await realOdds(store));
  const favourites = offers.map(({ kind, chances }) => [
    kind,
    chances.indexOf(Math.max(...chances)),
  ]);
  expect(favourites).toEqual([
    ['winner', 1],
    ['first-blood', 0],
    ['length', 0],
  ]);
  expect(offers.flatMap(({ chances }) => chances)).not.toContain(0);

  const arena = await testRoom(store, async () => newSeries('lone', { fixture: { spec, offers } }));
  await arena.bet('ann', 0, 10, 'first-blood');
  await arena.bet('ann', 0, 10, 'winner');
  await arena.bet('ann', 2, 10, 'length');
  await arena.reach('payout');
  const { bets } = await store.betHistory({ room: 'main', guest: 'ann', limit: 9 });
  expect(Object.fromEntries(bets.map(({ pick, verdict }) => [pick, verdict]))).toEqual({
    'First blood: wasp': 'won',
    wasp: 'lost',
    'Over 32 s': 'lost',
  });
  expect((await audit()).problems).toEqual([]);
});

test.for([
  ['Under 30 s', [{ name: 'Under 30 s' }, { name: '30 to 40 s' }, { name: 'Over 40 s' }], 0],
  ['25 to 32 s', LENGTHS, 1],
])(
  'a fight of 27 s pays the band that its own market named: %s',
  async ([pick, outcomes, band]) => {
    const { store } = await memoryStore();
    const spec = stingThenCrush(['wasp', 'anvil'], 27);
    const offers = [
      { kind: 'winner', chances: [0.5, 0.5] },
      { kind: 'length', chances: [0.4, 0.3, 0.3], outcomes },
    ];
    const arena = await testRoom(store, async () =>
      newSeries('lone', { fixture: { spec, offers } }),
    );
    await arena.bet('ann', band, 10, 'length');
    await arena.reach('payout');
    const { bets } = await store.betHistory({ room: 'main', guest: 'ann', limit: 9 });
    expect(bets).toMatchObject([{ pick, verdict: 'won' }]);
  },
);

test('a draw refunds side bets too, and so does a fight in which nobody drew blood', () => {
  const draw = { winner: null, seconds: 35, firstBlood: 1 };
  expect([MARKET_KINDS['first-blood'](draw), MARKET_KINDS.length(draw)]).toEqual([null, null]);
  expect(MARKET_KINDS['first-blood']({ winner: 0, seconds: 35 })).toBeNull();
  const bands = [24.99, 25, 31.99, 32].map((seconds) =>
    MARKET_KINDS.length({ winner: 0, seconds }),
  );
  expect(bands).toEqual([0, 1, 1, 2]);
});
