import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { arena, arenaJson, expectRefusal } from '../fixtures/built-command.ts';
import { EXAMPLE_PACK, MISAIMED_POISON } from '../fixtures/example-pack.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';

function saved(text: string, folder = tempFolder()) {
  const file = join(folder, 'bakery.yaml');
  writeFileSync(file, text);
  return file;
}

test('content check lists what a good pack holds', async () => {
  const [report] = await arenaJson(['content', 'check', saved(EXAMPLE_PACK)]);
  expect(report).toMatchObject({ ok: true, problems: [], warnings: [], cards: [] });
  expect(report.weapons).toEqual([
    { id: 'baguette', name: 'Baguette', text: expect.stringContaining('4 damage') },
  ]);
});

test("an author's sentence comes first, with the exact rules beneath", async () => {
  const file = saved(EXAMPLE_PACK.replace('name: Baguette', 'name: Baguette\n    says: Stale.'));
  const { stdout } = await arena(['content', 'list', '--pack', file]);
  expect(stdout).toMatch(/Baguette: Stale\.\n +Exact rules: .*4 damage/);
  const [{ weapons }] = await arenaJson(['content', 'check', file]);
  expect(weapons).toMatchObject([{ text: 'Stale.', rules: expect.stringContaining('4 damage') }]);
});

test('content check lists every problem, and exits with 1', async () => {
  const file = saved(EXAMPLE_PACK.replace('yellow', 'yelow').replace('touch', 'tuoch'));
  const words = await arena(['content', 'check', file]);
  expect(words.status).toBe(1);
  expect(words.stdout.trimEnd().split('\n')).toEqual([
    expect.stringContaining(`${file}:7: statuses[0].tint`),
    expect.stringContaining(`${file}:22: weapons[0].rules[0].when`),
  ]);
  const json = await arena(['content', 'check', file, '--json']);
  expect(json.status).toBe(1);
  expect(JSON.parse(json.stdout)).toMatchObject({
    ok: false,
    problems: [{ line: 7, column: 5 }, { line: 22 }],
  });
});

test('content check warns of a poison that hurts whoever inflicts it, and passes', async () => {
  const file = saved(MISAIMED_POISON);
  const { status, stdout } = await arena(['content', 'check', file]);
  expect(status).toBe(0);
  expect(stdout.trimEnd().split('\n').slice(-2)).toEqual([
    expect.stringContaining(`warning: ${file}:11: statuses[0].rules[0].do[0].damage: this damage`),
    `${file} loads, but may not do what you meant.`,
  ]);
});

test('a pack that is not there is bad input', () =>
  expectRefusal(['content', 'check', join(tempFolder(), 'none.yaml')], 'none.yaml'));

test('content list has the last good version of a broken pack, as the server does', async () => {
  const dataDir = tempFolder();
  const folder = (name: string) => mkdirSync(join(dataDir, name), { recursive: true });
  saved(EXAMPLE_PACK, folder('last-good-packs'));
  saved(EXAMPLE_PACK.replace('touch', 'tuoch'), folder('packs'));
  const { stdout, stderr } = await arena(['content', 'list', '--data-dir', dataDir]);
  expect(stdout).toContain('Baguette');
  expect(stderr).toContain('its last good version stays in play');
});

test("a pack's replay verifies with the pack changed, and without it", async () => {
  const packs = tempFolder();
  const replay = join(tempFolder(), 'a.replay');
  const duel = 'simulate --mode duel --fighters baguette+honey-pot,baguette --seed a'.split(' ');
  const [played] = await arenaJson([
    ...duel,
    '--pack',
    saved(EXAMPLE_PACK, packs),
    '--out',
    replay,
  ]);
  saved(EXAMPLE_PACK.replace('damage: 4', 'damage: 40'), packs);
  const [{ weapons }] = await arenaJson(['content', 'list', '--packs', packs]);
  expect(weapons.at(-1).text).toContain('40 damage');

  for (const ARENA_PACKS of [packs, tempFolder()]) {
    const verified = await arena(['replay', 'verify', replay], { env: { ARENA_PACKS } });
    expect(verified.status, verified.stdout).toBe(0);
  }
  const samples = await arenaJson(['replay', 'dump', replay, '--hz', '1']);
  expect(samples.at(-1).t).toBeGreaterThanOrEqual(played.seconds);
});
