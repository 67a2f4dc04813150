import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Spring } from '../../../client/juice/spring.ts';

function after(steps: number[], tuning = {}) {
  const spring = new Spring();
  spring.pull(1, tuning);
  for (const seconds of steps) spring.advance(seconds);
  return spring.value;
}

test('it overshoots, then settles', () => {
  expect(after([0.115])).toBeCloseTo(-0.163, 2);
  expect(Math.abs(after([1]))).toBeLessThan(1e-5);
});

test('it is in the same place however the time is cut into frames', async () => {
  const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
  const tunings = fc.record({ frequency: between(0, 30), bounce: between(0, 1) });
  const frames = fc.array(fc.oneof(between(0, 0.05), between(0, 600)));
  const property = fc.property(frames, tunings, (steps, tuning) => {
    const whole = steps.reduce((sum, seconds) => sum + seconds, 0);
    expect(after(steps, tuning)).toBeCloseTo(after([whole], tuning), 2);
  });
  await fc.assert(property, { seed: 1 });
});
