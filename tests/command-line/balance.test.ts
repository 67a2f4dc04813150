import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { arenaJson, expectRefusal } from '../fixtures/built-command.ts';
import { savePicture } from '../fixtures/pictures.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';

const OVERPOWERED = `
weapons:
  - id: maul
    name: <img src=x onerror=f()>
    emoji: 🔨
    face: 😡
    stats: { reach: 22, damage: 20 }
    grows: { stat: reach, label: Reach }
    tune: { damage: { weak: 4, strong: 24 } }
    rules:
      - when: touch
        do: [damage: damage]
`;

test("balance tunes a pack's weapon, proposes the change as a pack, and reports", async () => {
  const folder = tempFolder();
  const [pack, out, proposal] = ['maul.yaml', 'report.html', 'tuned.yaml'].map((name) =>
    join(folder, name),
  );
  writeFileSync(pack, OVERPOWERED);
  const [result] = await arenaJson([
    'balance',
    '--per-pair',
    '1',
    '--seed',
    's',
    '--pack',
    pack,
    '--out',
    out,
    '--tune',
  ]);

  expect(result.changes).toEqual([
    { weapon: 'maul', stat: 'damage', from: 20, to: expect.any(Number) },
  ]);
  expect(result.changes[0].to).toBeLessThan(15);
  const rates = result.weapons.map(({ winRate }) => winRate);
  expect(rates.reduce((sum, rate) => sum + rate) / rates.length).toBeCloseTo(0.5);
  expect(result.medianSeconds).toSatisfy((seconds) => seconds > 25 && seconds < 50);
  expect(result.overtimeRate).toBeLessThan(0.05);
  expect(result.medianLull).toBeLessThanOrEqual(5);
  expect(result.medianEscalation).toBeGreaterThanOrEqual(3);
  expect(result.leadChangeRate).toBeGreaterThanOrEqual(0.75);
  expect(result.firstSideWinRate).toSatisfy((rate) => rate > 0.44 && rate < 0.56);

  const [{ weapons }] = await arenaJson(['content', 'list', '--pack', proposal]);
  expect(weapons.at(-1).text).toContain(`deal ${result.changes[0].to} damage`);

  const report = readFileSync(out, 'utf8');
  expect(report).toContain('&lt;img src');
  expect(report).not.toMatch(/<img|<script|<link|https?:/);
});

test("in royales it tunes a pack's weapon by its health, and the wins add up", async () => {
  const folder = tempFolder();
  const [pack, out] = ['maul.yaml', 'report.html'].map((name) => join(folder, name));
  savePicture(folder, 'cat.png');
  writeFileSync(pack, OVERPOWERED.replace('damage: 20', 'damage: 60').replace('😡', 'cat.png'));
  const royales = ['--mode', 'royale', '--balls', '6', '--matches', '30', '--seed', 's'];
  const [result] = await arenaJson(['balance', ...royales, '--pack', pack, '--out', out, '--tune']);

  expect(result.changes).toEqual([
    {
      weapon: 'maul',
      stat: 'royaleHealth.small',
      from: 100,
      to: expect.toSatisfy((to) => to < 90),
    },
  ]);
  expect(readFileSync(join(folder, 'tuned.yaml'), 'utf8')).toContain('face: cat.png');
  const total = (of) => result.weapons.reduce((sum, weapon) => sum + of(weapon), 0);
  expect(total(({ entries }) => entries)).toBe(180);
  expect(total(({ entries, winRate }) => entries * winRate)).toBeCloseTo(30);
  expect(readFileSync(out, 'utf8')).toContain('&lt;img src');
  expect(readFileSync(join(folder, 'tuned.yaml'), 'utf8')).toContain(
    `small: ${result.changes[0].to}`,
  );
});

test('balance refuses, before it starts, what could only end badly', async () => {
  const pack = join(tempFolder(), 'pack.yaml');
  writeFileSync(pack, OVERPOWERED.replace(/ +tune.*\n/, ''));
  const balance = ['balance', '--per-pair', '999', '--seed', 's', '--pack', pack];
  await expectRefusal([...balance, '--tune'], 'nothing to tune');
  await expectRefusal([...balance, '--tune', pack], 'is the pack being read');
  await expectRefusal([...balance, '--out', join(pack, 'no', 'report.html')], 'no such folder');
  await expectRefusal([...balance, '--out', tempFolder()], 'it is a folder');
  await expectRefusal([...balance, '--mode', 'royale'], '--per-pair is for duels');
  await expectRefusal([...balance, '--balls', '8'], 'go with --mode royale');
  const royale = ['balance', '--seed', 's', '--mode', 'royale'];
  await expectRefusal(royale, 'give --matches');
  await expectRefusal([...royale, '--matches', '9', '--balls', '65'], '3 to 64 balls, not 65');
  const both = join(tempFolder(), 'both');
  await expectRefusal([...balance, '--out', both, '--tune', both], 'named for two files');
});
