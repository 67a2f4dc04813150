import { expect, test } from 'vitest';
import { run } from '../../fixtures/built-command.ts';

// V8 gives every `{ x, y }` one layout. If any of them ever holds something other than a number,
// each write to one of planck's vectors allocates from then on, and planck loses a third of its speed.
test('nothing in the sim puts anything but numbers in an { x, y }', async () => {
  const probe = 'tests/fixtures/vector-probe.ts';
  const { stdout, stderr, status } = await run('sh', [
    '-c',
    `"$0" --trace-generalization ${probe} | grep -a ${probe}`,
    process.execPath,
  ]);
  expect(status, stderr).toBe(0);
  // Only the probe's own text turns those two fields from doubles into tagged values.
  expect(new Set(stdout.match(/\b[xy](?=:d\{\S+\}->t)/g))).toEqual(new Set(['x', 'y']));
});
