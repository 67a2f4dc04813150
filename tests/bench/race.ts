// 256 marbles on every course. There is no expert's race, so each baseline is a budget.
import { houseSpec } from '../../shared/modes/casting.ts';
import { playMatch } from '../../shared/modes/match.ts';
import { toSeconds } from '../../shared/track/ticks.ts';
import { catalog } from '../fixtures/matches.ts';
import { atLeast, atMost, cpuSeconds, progress, type Suite } from './suite.ts';

export const raceOn = (course: string, balls: number) =>
  playMatch(houseSpec(catalog, 'race', 'bench', { course, balls }), 'bench');

export const measure: Suite['measure'] = async ({ quick }) => {
  const races = (catalog.courses ?? []).slice(0, quick ? 1 : undefined).map(({ id }) => {
    progress(`race ${id}…`);
    const start = cpuSeconds();
    const match = raceOn(id, quick ? 8 : 256);
    const [bytes, seconds] = [match.track.whole().length, toSeconds(match.tick)];
    return { speed: seconds / (cpuSeconds() - start), rate: bytes / seconds };
  });
  return [
    atLeast(
      5,
      'sim-slowest',
      Math.min(...races.map(({ speed }) => speed)),
      'simulated s per CPU s',
    ),
    atLeast(
      5,
      'sim-fastest',
      Math.max(...races.map(({ speed }) => speed)),
      'simulated s per CPU s',
    ),
    atMost(
      12_000,
      'wire-most',
      Math.max(...races.map(({ rate }) => rate)),
      'bytes per viewer per s',
    ),
    atMost(
      12_000,
      'wire-least',
      Math.min(...races.map(({ rate }) => rate)),
      'bytes per viewer per s',
    ),
  ];
};
