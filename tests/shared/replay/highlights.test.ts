import { expect, test } from 'vitest';
import { houseSpec } from '../../../shared/modes/casting.ts';
import { playMatch } from '../../../shared/modes/match.ts';
import { chartOf } from '../../../shared/replay/chart.ts';
import { highlightsIn, isUpset, marginsOf } from '../../../shared/replay/highlights.ts';
import { NOBODY } from '../../../shared/track/events.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { catalog } from '../../fixtures/matches.ts';
import { scriptedTrack, strike } from '../../fixtures/scripted-track.ts';

/** A blow a second, each as whom it hits and how hard, out of 100 health. */
function chartOfBlows(blows: [id: number, amount: number][], winner = 0) {
  const script = blows.map(([id, amount], i) => [i + 1, strike(id, amount)]);
  const end = [blows.length, { kind: 'end', winner }];
  return chartOf(Playhead.of(scriptedTrack(blows.length + 1, [...script, end])));
}

test("a chart has each side's health and the blows that it took", () => {
  expect(
    chartOfBlows([
      [0, 25],
      [1, 50],
      [1, 80],
    ]),
  ).toEqual({
    curves: [
      [
        [0, 1],
        [1, 0.75],
      ],
      [
        [0, 1],
        [2, 0.5],
        [3, 0],
      ],
    ],
    marks: [0, 1, 1].map((side, i) => ({ seconds: i + 1, side, knockout: false })),
    outcome: { winner: 0, seconds: 3 },
  });
});

test.for([
  ['a walkover', [[1, 100]], []],
  [
    'a steady win',
    [
      [0, 10],
      [1, 50],
      [0, 50],
      [1, 50],
    ],
    [],
  ],
  [
    'a win from 40 behind',
    [
      [0, 10],
      [0, 30],
      [1, 100],
    ],
    ['comeback'],
  ],
  [
    'a win with 4 left',
    [
      [1, 90],
      [0, 1],
      [0, 95],
      [1, 10],
    ],
    ['photo-finish'],
  ],
  [
    'a win that any other blow would have lost',
    [
      [1, 90],
      [0, 45],
      [0, 45],
      [1, 10],
    ],
    ['photo-finish'],
  ],
  [
    'both',
    [
      [0, 99],
      [1, 100],
    ],
    ['comeback', 'photo-finish'],
  ],
])('highlights of %s', ([, blows, highlights]) => {
  expect(highlightsIn(chartOfBlows(blows))).toEqual(highlights);
});

test('a draw is no highlight, and an upset is measured against an even chance', () => {
  expect(
    highlightsIn(
      chartOfBlows(
        [
          [0, 100],
          [1, 100],
        ],
        NOBODY,
      ),
    ),
  ).toEqual([]);
  expect([0, 1, null].map((winner) => isUpset([0.3, 0.7], winner))).toEqual([true, false, false]);
  expect([0, 1].map((winner) => isUpset([0.1, 0.3, 0.3, 0.3], winner))).toEqual([true, false]);
});

test.for([
  ['royale', {}],
  ['teams', {}],
  ['heptagon', {}],
  ['rally', {}],
  ['invasion', { wave: 1 }],
])('in %s, only the winner has strength left, and the playhead is rewound', ([mode, options]) => {
  const match = playMatch(houseSpec(catalog, mode, 'chart', options), 'chart');
  const playhead = Playhead.of(match.track.whole());
  const chart = chartOf(playhead);
  const standing = chart.curves.flatMap((curve, side) => (curve.at(-1)[1] > 0 ? [side] : []));
  expect(standing).toEqual(match.result.winner === null ? [] : [match.result.winner]);
  expect(marginsOf(chart)?.left).toBe(chart.curves[match.result.winner]?.at(-1)[1]);
  expect([playhead.time, playhead.scene.outcome]).toEqual([0, undefined]);
});
