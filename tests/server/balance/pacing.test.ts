import { expect, test } from 'vitest';
import { PacingWatcher } from '../../../server/balance/pacing.ts';
import { toTicks } from '../../../shared/track/ticks.ts';

/** Each change is the second, and both healths from then on. */
function pacingOf(changes: number[][]) {
  const watcher = new PacingWatcher();
  const balls = [{ hp: 100 }, { hp: 100 }];
  for (const [seconds, ...healths] of [[0, 100, 100], ...changes]) {
    healths.forEach((hp, side) => (balls[side].hp = hp));
    watcher.watch({ balls, tick: toTicks(seconds) });
  }
  return watcher.pacingAt(toTicks(changes.at(-1)[0]));
}

test('a lull runs from one loss to the next, and healing does not end it', () => {
  const pacing = pacingOf([
    [4, 90, 100],
    [9, 95, 100],
    [15, 95, 60],
    [22, 95, 50],
    [30, 95, 0],
  ]);
  expect(pacing).toEqual({ longestLull: 11, escalation: 6, leadChanged: true });
});

test('the opening is a lull too, and drawing level is no change of lead', () => {
  const pacing = pacingOf([
    [8, 100, 90],
    [9, 90, 90],
    [12, 90, 0],
  ]);
  expect(pacing).toMatchObject({ longestLull: 8, leadChanged: false });
});
