import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadCatalog } from '../../server/content/catalog.ts';
import { Match, playMatch } from '../../shared/modes/match.ts';
import { houseFighters, specOf } from '../../shared/modes/spec.ts';
import { replayOf } from '../../shared/replay/record.ts';
import { writeReplay } from '../../shared/replay/replay-file.ts';
import { arena, arenaJson, builtCommand, expectRefusal, run } from '../fixtures/built-command.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';

const catalog = loadCatalog();
const spec = specOf(catalog, 'duel', houseFighters(catalog, ['sword', 'bow']));
const duel = replayOf(playMatch(spec, 'a'), { playedAt: Date.UTC(2027, 0, 2) });

function saved(bytes = writeReplay(duel)) {
  const file = join(tempFolder(), 'duel.replay');
  writeFileSync(file, bytes);
  return file;
}

test('info gives the result', async () => {
  const { seconds, winner, hash } = duel.result;
  expect(await arenaJson(['replay', 'info', saved()])).toEqual([
    { mode: 'duel', seed: 'a', seconds, winner, hash },
  ]);
});

test('info says who and when, and a name cannot command the terminal', async () => {
  const fighters = spec.fighters.map((fighter) => ({ ...fighter, name: `\x1b[2J${fighter.name}` }));
  const { stdout } = await arena([
    'replay',
    'info',
    saved(writeReplay({ ...duel, spec: { ...spec, fighters } })),
  ]);
  expect(stdout).toMatch(/Sword[^]*Bow[^]*2027-01-02/);
  expect(stdout).not.toContain('\x1b');
});

test('dump follows the sim within a pixel, from the start through the result', async () => {
  const samples = await arenaJson(['replay', 'dump', saved()]);
  expect(samples.slice(0, 2).map(({ t }) => t)).toEqual([0, 1 / 60]);
  expect(samples.at(-1).t).toBe(duel.result.seconds);
  expect(Object.keys(samples[0].balls[0])).toEqual(['id', 'x', 'y', 'angle', 'radius', 'hp']);

  const match = new Match(spec, 'a');
  for (const { t, balls } of samples) {
    while (match.tick < Math.round(t * 120)) match.step();
    expect(balls.map(({ id }) => id)).toEqual(match.world.balls.map(({ id }) => id));
    const errors = match.world.balls.map(({ x, y }, i) =>
      Math.hypot(x - balls[i].x, y - balls[i].y),
    );
    expect(Math.max(...errors)).toBeLessThan(1);
  }
});

test('dump shows as many balls, for as long, as were simulated', async () => {
  const file = join(tempFolder(), 'sandbox.replay');
  await arenaJson([
    ...'simulate --mode sandbox --balls 5 --seconds 1 --seed a --out'.split(' '),
    file,
  ]);
  const samples = await arenaJson(['replay', 'dump', file, '--hz', '2']);
  expect(samples.map(({ t, balls }) => [t, balls.length])).toEqual([
    [0, 5],
    [0.5, 5],
    [1, 5],
  ]);
});

test('a reader that leaves early ends a dump quietly', async () => {
  const pipeline = 'set -o pipefail; "$@" | head -n 1';
  const dump = [process.execPath, builtCommand, 'replay', 'dump', saved(), '--hz', '1000'];
  expect(await run('bash', ['-c', pipeline, 'bash', ...dump])).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^{"t":0,.*\n$/),
    stderr: '',
  });
});

test('verify passes a true replay, and fails one with another winner with status 1', async () => {
  expect(await arenaJson(['replay', 'verify', saved()])).toEqual([
    { ok: true, reason: expect.any(String) },
  ]);

  const result = { ...duel.result, winner: duel.result.winner === 0 ? 1 : 0 };
  const { status, stdout } = await arena([
    'replay',
    'verify',
    saved(writeReplay({ ...duel, result })),
    '--json',
  ]);
  expect([status, JSON.parse(stdout)]).toEqual([
    1,
    { ok: false, reason: expect.stringContaining('winner') },
  ]);
});

test('naming another engine excuses no forged winner, and only a checked result is stated', async () => {
  const verify = (change: object) =>
    arena(['replay', 'verify', saved(writeReplay({ ...duel, engine: 7, ...change }))]);
  const result = { ...duel.result, winner: 1 - duel.result.winner };
  expect(await verify({ result })).toMatchObject({
    status: 1,
    stdout: 'Not verified: the result contradicts its own track, which shows another winner.\n',
  });
  await expectRefusal(['replay', 'info', saved(writeReplay({ ...duel, result }))], 'contradicts');

  expect(await verify({ seed: 'b' })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^Not checked: .* from engine 7.*\n$/),
  });
  const { name } = spec.fighters[duel.result.winner];
  expect(await verify({})).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(`^Verified: .*\nResult: ${name} won .*\nThe date is unproved`),
  });
});

test.each(['info', 'dump', 'verify'])(
  '%s refuses a truncated, foreign or missing file',
  async (reader) => {
    await expectRefusal(
      ['replay', reader, saved(writeReplay(duel).subarray(0, 500))],
      'duel.replay: the replay file is truncated',
    );
    await expectRefusal(['replay', reader, 'package.json'], 'package.json: not a replay file');
    await expectRefusal(['replay', reader, 'lost.replay'], 'cannot read lost.replay: no such file');
  },
);

test('dump refuses a sound file whose track is nonsense', () =>
  expectRefusal(
    ['replay', 'dump', saved(writeReplay({ ...duel, track: Uint8Array.of(1, 2, 3) }))],
    'track cannot be read',
  ));
