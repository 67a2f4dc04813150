// What a maker of videos waits for, through the command itself.
import { execFile } from 'node:child_process';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { atLeast, atMost, secondsFor, type Suite } from './suite.ts';

const COMMAND = join(import.meta.dirname, '../../bin/ball-arena.js');

async function timed(line: string, ...more: string[]) {
  let stdout = '';
  const took = await secondsFor(async () => {
    ({ stdout } = await promisify(execFile)(process.execPath, [
      COMMAND,
      ...line.split(' '),
      ...more,
      '--json',
    ]));
  });
  return {
    took,
    lines: stdout
      .trim()
      .split('\n')
      .map((each) => JSON.parse(each)),
  };
}

export const measure: Suite['measure'] = async ({ quick }) => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'ball-arena-bench-'));
  const [replay, video] = [join(folder.path, 'duel.replay'), join(folder.path, 'duel.mp4')];
  const duels = 'simulate --mode duel --seed bench';
  const { lines } = await timed(`${duels} --count 20`);
  const [{ seed }] = lines.sort((a, b) => Math.abs(a.seconds - 40) - Math.abs(b.seconds - 40));
  await timed('simulate --mode duel --seed', seed, '--out', replay);

  const search = await timed(`${duels} --count ${quick ? 5 : 500} --best 5`);
  const render = (size: number) =>
    timed(`render --size ${size}${quick ? ' --to 0.2' : ''}`, replay, '--out', video);
  const [large, small] = [await render(1080), await render(720)];
  return [
    atMost(4, 'best-of-500', search.took, 's'),
    atLeast(1, 'render-1080', large.lines[0].seconds / large.took, 'times as fast as it plays'),
    atLeast(1, 'render-720', small.lines[0].seconds / small.took, 'times as fast as it plays'),
    atMost(
      10,
      'duel-720',
      small.lines[0].bytes / 1e6,
      `MB for ${small.lines[0].seconds.toFixed(1)} s`,
    ),
  ];
};
