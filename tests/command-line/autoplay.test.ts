import { expect, it } from 'vitest';
import { arena, arenaJson, expectRefusal } from '../fixtures/built-command.ts';

const autoplay = (bot: string, runs: number) => [
  'autoplay',
  '--runs',
  `${runs}`,
  '--bot',
  bot,
  '--seed',
  'tests',
];

it('lets the greedy bot win some runs but not all, and the random bot hardly any', async () => {
  const [[random], [greedy]] = await Promise.all([
    arenaJson(autoplay('random', 40)),
    arenaJson(autoplay('greedy', 24)),
  ]);
  expect(random.runs).toBe(40);
  expect(random.wins).toBeLessThan(2);
  expect(random.medianRound).toBeLessThan(greedy.medianRound);
  // So few runs can only bracket the rate loosely. docs/card-run.md has the large sample.
  expect(greedy.wins).toBeGreaterThan(3);
  expect(greedy.wins).toBeLessThan(18);
  expect(greedy.rounds.at(-1).wins).toBe(greedy.wins);
  expect(greedy.archetypes.reduce((sum, { wins }) => sum + wins, 0)).toBe(greedy.wins);
  expect(
    greedy.cards.filter(({ picked, offered, wins }) => picked > offered || wins === greedy.wins),
  ).toEqual([]);
});

it('prints the same report for the same seed', async () => {
  const [first, second] = await Promise.all([
    arena(autoplay('random', 2)),
    arena(autoplay('random', 2)),
  ]);
  expect(first.stdout).toMatch(/^The random bot won \d+% of 2\.[^]*archetype +won[^]*card +picked/);
  expect(second).toEqual(first);
});

it('refuses a bot that there is not', async () => {
  await expectRefusal(autoplay('clever', 1), 'random, greedy');
});
