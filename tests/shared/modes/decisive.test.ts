import { expect, test } from 'vitest';
import { playMatch } from '../../../shared/modes/match.ts';
import { contentOf, houseSpec, weaponWith } from '../../fixtures/matches.ts';

const after = (seconds, ...steps) => ({ when: 'start', do: [{ after: { seconds, do: steps } }] });
const mending = (maxHealth) => ({
  stats: { maxHealth },
  rules: [{ when: { every: 0.1 }, do: [{ heal: 1000 }] }],
});
const content = contentOf({
  weapons: [
    weaponWith('fuse', { rules: [after(0.1, { damage: 1000, to: 'self' })] }),
    weaponWith('mine', {
      rules: [
        after(0.1, { damage: 1000, to: 'self' }),
        { when: 'death', do: [{ damage: 1000, to: 'enemies' }] },
      ],
    }),
    weaponWith('stick', { rules: [{ when: 'hit', do: [{ heal: 1 }] }] }),
    weaponWith('salve', mending(100)),
    weaponWith('great-salve', mending(200)),
  ],
});

const play = (mode, weapons, options, seed = 'seed') =>
  playMatch(houseSpec(mode, weapons, options, content), seed, { record: false });

test.each([
  ['duel', 2],
  ['royale', 4],
])('a decisive %s spares one of those who go down together, and any one alike', (mode, size) => {
  const weapons = Array(size).fill('fuse');
  expect(play(mode, weapons, {}).result.winner).toBeNull();

  const wins = Array(size).fill(0);
  for (let seed = 0; seed < 100 * size; seed++) {
    const { result, world } = play(mode, weapons, { decisive: true }, `${seed}`);
    expect(world.balls.map(({ side, hp }) => [side, hp])).toEqual([[result.winner, 1]]);
    expect(result.placings[0]).toBe(result.winner);
    wins[result.winner]++;
  }
  for (const count of wins) expect(Math.abs(count - 100)).toBeLessThan(30);
});

test('a last blast cannot take the last rival with it', () => {
  expect(play('duel', ['mine', 'stick'], {}).result.winner).toBeNull();
  expect(play('duel', ['mine', 'stick'], { decisive: true }).result.winner).not.toBeNull();
});

test('when time runs out, the healthiest wins', () => {
  const weapons = ['salve', 'great-salve', 'salve'];
  expect(play('royale', weapons, {}).result).toMatchObject({ winner: null, seconds: 120 });
  expect(play('royale', weapons, { decisive: true }).result).toMatchObject({
    winner: 1,
    placings: [1, expect.anything(), expect.anything()],
  });
});

test('a match that has a winner anyway is the same match', () => {
  for (const seed of ['a', 'b', 'c']) {
    const [plain, decisive] = [{}, { decisive: true }].map(
      (options) => playMatch(houseSpec('royale', ['sword', 'bow', 'axe'], options), seed).result,
    );
    expect(decisive).toEqual(plain);
  }
});
