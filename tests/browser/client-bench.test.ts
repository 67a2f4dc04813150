import { expect, test } from 'vitest';
import { measure } from '../bench/client.ts';

// Of the benchmark's figures, these are the ones that do not depend on how busy the machine is.
test('the first frame comes within its budget of bytes, and fights add no textures', async () => {
  const cases = await measure({ quick: true });
  const steady = cases.filter(({ name }) => name === 'first-frame' || name === 'textures');
  expect(steady).toHaveLength(2);
  for (const { name, ours, baseline } of steady) {
    expect(ours, name).toBeGreaterThan(0);
    expect(ours, name).toBeLessThanOrEqual(baseline);
  }
});
