import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { arena, arenaJson, expectRefusal } from '../fixtures/built-command.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';

function saved(contents: string | Buffer) {
  const file = join(tempFolder(), 'list.csv');
  writeFileSync(file, contents);
  return file;
}

test('a class list gives the same winners however it was saved, and a replay that verifies', async () => {
  const out = join(tempFolder(), 'draw.replay');
  const draw = (file, ...more) =>
    arenaJson(['draw', file, '--winners', '2', '--seed', 's', ...more]);
  const [result] = await draw(saved('Ann*3\nZoë\nBo\n'), '--out', out);
  expect(result.entrants).toEqual(['Ann', 'Zoë', 'Bo']);
  expect(result.entrants.filter((name) => result.winners.includes(name))).toHaveLength(2);
  expect((await arena(['replay', 'verify', out])).status).toBe(0);

  const sheet =
    '\ufeffName\tEmail\r\nAnn*3\ta@example.org\r\nZoë\tz@example.org\r\nBo\tb@example.org\r\n';
  const { stdout, stderr } = await arena([
    'draw',
    saved(Buffer.from(sheet, 'utf16le')),
    '--winners',
    '2',
    '--seed',
    's',
  ]);
  expect(stdout).toBe(`1. ${result.winners[0]}\n2. ${result.winners[1]}\n`);
  expect(stderr).toContain('Left out: e-mail addresses');
});

test('a list that will not do gets one line', async () => {
  const refused = (contents, why, ...more) =>
    expectRefusal(['draw', saved(contents), '--seed', 's', ...more], why);
  await refused('\n', 'has no names in it');
  await refused('Ann\nBo', '3 winners cannot be drawn from 2 names', '--winners', '3');
  await refused('Ann\n'.repeat(2001), 'a race takes 2,000 at most');
  await refused('Ann, Bo, Cy\nDi, Ed', 'Set --reading to');
  await refused(Buffer.from('Zoë\nBo', 'latin1'), 'save it as UTF-8');
});

test('simulate runs a race or a fight in an arena, and content lists both kinds', async () => {
  const simulate = (options) => arenaJson(['simulate', '--seed', 's', ...options.split(' ')]);
  expect((await simulate('--mode race --balls 5'))[0].winner).toBeLessThan(5);
  const [[box], [moon]] = await Promise.all([
    simulate('--mode duel'),
    simulate('--mode duel --set arena=moon'),
  ]);
  expect(moon.hash).not.toBe(box.hash);
  const [{ arenas, courses }] = await arenaJson(['content', 'list']);
  expect([arenas.length, courses.length]).toEqual([12, 8]);
});
