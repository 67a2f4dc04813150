import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadCatalog } from '../../../server/content/catalog.ts';
import { GoodCopies } from '../../../server/content/good-copies.ts';
import { PackLoader } from '../../../server/content/pack-loader.ts';
import { Deck } from '../../../server/room/deck.ts';
import { Random } from '../../../shared/math/random.ts';
import { EXAMPLE_PACK, MISAIMED_POISON } from '../../fixtures/example-pack.ts';
import { tempFolder } from '../../fixtures/temp-folder.ts';

const builtIn = loadCatalog();
const withDamage = (damage: number) => EXAMPLE_PACK.replace('damage: 4', `damage: ${damage}`);

function emptyFolder() {
  const folder = tempFolder();
  const warnings: string[] = [];
  const packs = new PackLoader(folder, builtIn, { info() {}, warn: (line) => warnings.push(line) });
  return {
    folder,
    packs,
    warnings,
    save: (name: string, text: string | Buffer) => writeFileSync(join(folder, name), text),
    damage: async () =>
      (await packs.catalog()).weapons.find(({ id }) => id === 'baguette')?.stats?.damage,
  };
}

test('a pack comes, changes and goes with its file', async () => {
  const { folder, packs, save, damage } = emptyFolder();
  expect(await packs.catalog()).toBe(builtIn);
  save('Bakery.YML', withDamage(4));
  expect(await damage()).toBe(4);
  expect(await packs.catalog()).toBe(await packs.catalog());
  save('Bakery.YML', Buffer.from(`\u{feff}${withDamage(12)}`, 'utf16le'));
  expect(await damage()).toBe(12);
  rmSync(join(folder, 'Bakery.YML'));
  expect(await packs.catalog()).toEqual(builtIn);
});

test.each([
  [EXAMPLE_PACK.replace('touch', 'tuochh'), 'bakery.yaml:22: weapons[0].rules[0].when: unknown'],
  ['', 'is empty'],
  ['#'.repeat(2e6), 'larger than 1 MB'],
])('a broken version (%#) is reported once, and the last good one stays', async (text, cause) => {
  const { packs, save, warnings, damage } = emptyFolder();
  save('bakery.yaml', withDamage(4));
  const good = await packs.catalog();
  save('bakery.yaml', text);
  expect(await packs.catalog()).toBe(good);
  await packs.catalog();
  expect(warnings).toEqual([
    expect.stringContaining('last good version'),
    expect.stringContaining(cause),
  ]);
  save('bakery.yaml', withDamage(100));
  expect(await damage()).toBe(100);
});

test('a pack that may not do what was meant is in play, and the log says why, once', async () => {
  const { packs, save, warnings } = emptyFolder();
  save('hook.yaml', MISAIMED_POISON);
  expect(await packs.catalog()).not.toBe(builtIn);
  await packs.catalog();
  expect(warnings).toEqual([expect.stringMatching(/^hook\.yaml:11: .*add "to: self"/)]);
});

test('other files neither load nor stop a good pack, and the later of two rivals wins', async () => {
  const { folder, save, warnings, damage } = emptyFolder();
  for (const name of ['._b.yaml', 'b.yaml~', 'notes.txt']) save(name, '[');
  mkdirSync(join(folder, 'a.yaml'));
  save('c.yaml', withDamage(9));
  save('b.yaml', withDamage(8));
  expect(await damage()).toBe(9);
  expect(warnings.join('\n')).not.toMatch(/\._b|~|notes/);
  expect(warnings).toContainEqual(expect.stringContaining('a.yaml is not a file'));
  expect(warnings).toContain('b.yaml and c.yaml both define weapons.baguette; c.yaml wins.');
});

test.each([
  ['my-pack.yaml', 'my-pack (1).yaml'],
  ['my-pack.yaml', 'my-pack-2.yaml'],
  ['v9.yaml', 'v10.yaml'],
  ['apple.yaml', 'Zoo.yaml'],
])('%s gives way to %s', async (earlier, later) => {
  const { save, damage } = emptyFolder();
  save(earlier, withDamage(8));
  save(later, withDamage(9));
  expect(await damage()).toBe(9);
});

test("a pack's weapon is dealt to the very next match, and no more once it is gone", async () => {
  const { folder, packs, save } = emptyFolder();
  const deck = new Deck(new Random('deck'));
  const next = async () => deck.deal((await packs.catalog()).weapons, 2);
  await next();
  save('bakery.yaml', EXAMPLE_PACK);
  expect(await next()).toContain('baguette');

  rmSync(join(folder, 'bakery.yaml'));
  const dealt = [];
  for (let i = 0; i < builtIn.weapons.length; i++) dealt.push(await next());
  expect(new Set(dealt.flat())).toEqual(new Set(builtIn.weapons.map(({ id }) => id)));
  expect(dealt.filter(([one, other]) => one === other)).toEqual([]);
});

test('the last good version outlives a restart, and goes with its file', async () => {
  const { folder, save } = emptyFolder();
  const copies = new GoodCopies(join(tempFolder(), 'copies'));
  async function damageAtStart() {
    const { weapons } = await new PackLoader(
      folder,
      builtIn,
      { info() {}, warn() {} },
      copies,
    ).catalog();
    return weapons.find(({ id }) => id === 'baguette')?.stats?.damage;
  }
  save('bakery.yaml', withDamage(7));
  expect(await damageAtStart()).toBe(7);
  save('bakery.yaml', 'weapons: [');
  expect(await damageAtStart()).toBe(7);
  rmSync(join(folder, 'bakery.yaml'));
  expect(await damageAtStart()).toBeUndefined();
  save('bakery.yaml', 'weapons: [');
  expect(await damageAtStart()).toBeUndefined();
});
