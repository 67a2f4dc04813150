import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { arenaJson, expectRefusal } from '../fixtures/built-command.ts';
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
  expect(result.firstSideWinRate).toSatisfy((rate) => rate > 0.44 && rate < 0.56);

  const [{ weapons }] = await arenaJson(['content', 'list', '--pack', proposal]);
  expect(weapons.at(-1).text).toContain(`deal ${result.changes[0].to} damage`);

  const report = readFileSync(out, 'utf8');
  expect(report).toContain('&lt;img src');
  expect(report).not.toMatch(/<img|<script|<link|https?:/);
});

test('balance refuses, before it starts, what could only end badly', async () => {
  const pack = join(tempFolder(), 'pack.yaml');
  writeFileSync(pack, OVERPOWERED.replace(/ +tune.*\n/, ''));
  const balance = ['balance', '--per-pair', '999', '--seed', 's', '--pack', pack];
  await expectRefusal([...balance, '--tune'], 'nothing to tune');
  await expectRefusal([...balance, '--tune', pack], 'is the pack being read');
  await expectRefusal([...balance, '--out', join(pack, 'no', 'report.html')], 'no such folder');
  await expectRefusal([...balance, '--out', tempFolder()], 'it is a folder');
  const both = join(tempFolder(), 'both');
  await expectRefusal([...balance, '--out', both, '--tune', both], 'named for two files');
});
