import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, Direction, sin, wrapAngle } from '../../../shared/math/trig.ts';

const within = (limit: number) => fc.double({ min: -limit, max: limit, noNaN: true });
const settings = { seed: 1, numRuns: 5000 };

test('sine and cosine agree with the native ones over a whole match of spinning', async () => {
  const agree = fc.property(within(10_000), (angle) => {
    expect(sin(angle)).toBeCloseTo(Math.sin(angle), 10);
    expect(cos(angle)).toBeCloseTo(Math.cos(angle), 10);
  });
  await fc.assert(agree, settings);
});

test('a direction has the very same sine and cosine, to the last bit', async () => {
  const direction = new Direction();
  const agree = fc.property(within(10_000), (angle) => {
    direction.angle = angle;
    direction.update();
    expect([direction.cos, direction.sin]).toEqual([cos(angle), sin(angle)]);
  });
  await fc.assert(agree, settings);
});

test('atan2 points the same way as the native one', async () => {
  const agree = fc.property(within(1000), within(1000), (y, x) => {
    fc.pre(x !== 0 || y !== 0);
    expect(wrapAngle(atan2(y, x) - Math.atan2(y, x))).toBeCloseTo(0, 11);
  });
  await fc.assert(agree, settings);
});

test('loading the sim leaves the globals as they were', async () => {
  const before = [Math.sin, Math.cos, Math.atan2];
  await import('../../../shared/engine/planck.ts');
  expect([Math.sin, Math.cos, Math.atan2]).toEqual(before);
});
