import { expect, test } from 'vitest';
import { MARKET_KINDS } from '../../../shared/betting/market.ts';
import { parsePack } from '../../../shared/content/pack-file.ts';
import { offersOn } from '../../../shared/modes/offers.ts';
import { houseFighters, specOf } from '../../../shared/modes/spec.ts';
import { memoryStore } from '../../fixtures/memory-store.ts';
import { realOdds } from '../../fixtures/real-odds.ts';
import { newSeries } from '../../fixtures/series.ts';
import { testRoom } from '../../fixtures/test-room.ts';

/** The wasp stings first, and then the anvil wins. */
function stingThenCrush(order: string[]) {
  const weapon = (id: string, seconds: number, damage: number) => `
      - { id: ${id}, name: ${id}, emoji: 🧨, face: 🙂, grows: { stat: reach, label: Reach },
          rules: [{ when: start, do: [after: { seconds: ${seconds}, do: [{ damage: ${damage}, to: enemies }] }] }] }`;
  const content = parsePack(
    `weapons:${weapon('wasp', 0.05, 1)}${weapon('anvil', 0.1, 1000)}`,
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
    'Over 40 s': 'lost',
  });
  expect((await audit()).problems).toEqual([]);
});

test('a draw refunds side bets too, and so does a fight in which nobody drew blood', () => {
  const draw = { winner: null, seconds: 35, firstBlood: 1 };
  expect([MARKET_KINDS['first-blood'](draw), MARKET_KINDS.length(draw)]).toEqual([null, null]);
  expect(MARKET_KINDS['first-blood']({ winner: 0, seconds: 35 })).toBeNull();
  const bands = [29.99, 30, 39.99, 40].map((seconds) =>
    MARKET_KINDS.length({ winner: 0, seconds }),
  );
  expect(bands).toEqual([0, 1, 1, 2]);
});
