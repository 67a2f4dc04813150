import { expect, test } from 'vitest';
import { run } from '../fixtures/built-command.ts';

const positive = expect.toSatisfy((figure) => figure > 0);
const anyCase = {
  name: expect.any(String),
  unit: expect.any(String),
  ours: positive,
  baseline: positive,
  ratio: positive,
};

test.each(['wire', 'sim', 'race', 'fanout', 'chat', 'store', 'payout', 'replay'])(
  'the %s benchmark runs and prints only JSON',
  async (suite) => {
    const { status, stdout, stderr } = await run('npm', [
      'run',
      '-s',
      'bench',
      '--',
      suite,
      '--quick',
      '--json',
    ]);
    expect(status, stderr).toBe(0);
    const { cases } = JSON.parse(stdout);
    expect(cases).not.toEqual([]);
    expect(cases).toEqual(cases.map(() => anyCase));
  },
);
