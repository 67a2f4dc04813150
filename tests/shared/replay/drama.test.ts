import { expect, test } from 'vitest';
import { houseSpec } from '../../../shared/modes/casting.ts';
import { playMatch } from '../../../shared/modes/match.ts';
import { chartOf } from '../../../shared/replay/chart.ts';
import { dramaOf } from '../../../shared/replay/drama.ts';
import { bestOf, dramaOfMatch } from '../../../shared/replay/search.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { catalog } from '../../fixtures/matches.ts';

/** A duel that side 0 wins. Each curve is given as seconds and strength in turn, after the start. */
function duel(winner: number[], loser: number[]) {
  const curve = (flat) => [[0, 1], ...flat.flatMap((at, i) => (i % 2 ? [] : [[at, flat[i + 1]]]))];
  return dramaOf({
    curves: [curve(winner), curve(loser)],
    marks: [],
    outcome: { winner: 0, seconds: loser.at(-2) },
  });
}

test('a rout scores nothing, and a late comeback on a sliver of health scores most', () => {
  expect(duel([], [10, 0.5, 20, 0])).toEqual({ leadChanges: 0, highlights: [], drama: 0 });
  expect(duel([5, 0.5, 10, 0.05], [20, 0])).toEqual({
    leadChanges: 1,
    highlights: ['comeback', 'photo-finish'],
    drama: 35 * 0.9 + 25 + 20 + 20 / 8,
  });
  expect(duel([1, 0.5, 2, 0.05], [6, 0]).drama).toBe(39.5);
});

test('drawing level is no change of lead', () => {
  expect(duel([2, 0.8], [1, 0.8, 20, 0]).leadChanges).toBe(0);
  expect(duel([2, 0.7], [1, 0.8, 20, 0]).leadChanges).toBe(2);
});

test.each([
  ['duel', 30, {}],
  ['duel', 6, { arena: 'any' }],
  ['royale', 2, {}],
  ['teams', 2, {}],
  ['race', 1, { balls: 6 }],
  ['rally', 1, {}],
  ['invasion', 1, {}],
])('the search gives a %s the score of its replay', (mode, count, options) => {
  for (let i = 0; i < count; i++) {
    const spec = houseSpec(catalog, mode, `drama ${i}`, options);
    const chart = chartOf(Playhead.of(playMatch(spec, `drama ${i}`).track.whole()));
    expect(dramaOfMatch(spec, `drama ${i}`)).toBe(dramaOf(chart).drama);
  }
});

test('of equal scores, the earlier seed is kept', () => {
  expect(bestOf([1, 7, 3, 7, 7], 2)).toEqual([1, 3]);
});
