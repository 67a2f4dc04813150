import { expect, test } from 'vitest';
import { loadCatalog } from '../../../server/content/catalog.ts';
import { packWeaponsIn } from '../../../server/content/pack-weapons.ts';
import { inspectPack } from '../../../shared/content/pack-file.ts';
import { trapsIn } from '../../../shared/content/traps.ts';
import { withPack } from '../../../shared/engine/rules/catalog.ts';
import { MISAIMED_POISON, POISON } from '../../fixtures/example-pack.ts';
import { stillWorld } from '../../fixtures/matches.ts';

const inspect = (text: string) => inspectPack(text, 'p.yaml');

/** The health of a hook and its victim, some seconds after one touch. */
function afterOneTouch(text: string, seconds: number): number[] {
  const { statuses, weapons } = inspect(text).pack;
  const hook = { stats: { dose: 2 }, rules: [{ ...weapons[0].rules[0], when: 'start' }] };
  const { balls, run } = stillWorld([hook, {}], { statuses });
  run(seconds);
  return balls.map(({ hp }) => hp);
}

test("the manual's poison hurts its victim each second, and draws no warning", () => {
  expect([afterOneTouch(POISON, 1.5), afterOneTouch(POISON, 2.5)]).toEqual([
    [100, 98],
    [100, 96],
  ]);
  expect(inspect(POISON).warnings).toEqual([]);
});

test('without "to: self" it still loads and hurts the poisoner, but the check says so', () => {
  expect(afterOneTouch(MISAIMED_POISON, 2.5)).toEqual([96, 100]);
  expect(inspect(MISAIMED_POISON).warnings).toEqual([
    {
      line: 11,
      column: 13,
      field: 'statuses[0].rules[0].do[0].damage',
      message: expect.stringContaining('add "to: self"'),
    },
  ]);
});

test.each([
  ['{ when: wall, do: [damage: 1] }', 1],
  ['{ when: lost, do: [damage: 1] }', 1],
  ['{ when: gained, do: [after: { seconds: 1, do: [damage: 1] }] }', 1],
  ['{ when: gained, do: [{ after: { seconds: 1, do: [damage: 1] }, to: self }] }', 0],
  ['{ when: { every: 1 }, do: [{ damage: 1, to: other }] }', 0],
  ['{ when: { every: 1 }, do: [heal: 1] }', 0],
  ['{ when: wall, do: [spurt: { chance: 0.5, times: 2, do: [damage: 1] }] }', 1],
  ['{ when: wall, if: { chance: 25 }, do: [heal: 1] }', 1],
  ['{ when: wall, if: { chance: 1 }, do: [heal: 1] }', 0],
  [
    '{ when: wall, do: [after: { seconds: 1, do: [change: { stat: size, set: 9, seconds: 2 }] }] }',
    1,
  ],
  ['{ when: wall, do: [change: { stat: size, add: 9, seconds: 2 }] }', 0],
  ['{ when: hurt, do: [damage: 1] }', 0],
])('a status with the rule %s draws %i warnings', (rule, count) => {
  const text = `statuses: [{ id: a, name: A, emoji: 🍯, seconds: 2, rules: [${rule}] }]`;
  expect(inspect(text).warnings).toHaveLength(count);
});

test('a name that a "#" cuts short draws a warning', () => {
  const { pack, warnings } = inspect(
    'items:\n  - id: a #todo\n    name: Agent #7\n    emoji: 🍯\n    grants: { size: { add: 1 } }',
  );
  expect(pack.items[0].name).toBe('Agent');
  expect(warnings).toMatchObject([{ line: 3, message: expect.stringContaining('needs quotes') }]);
});

test("a status with a built-in one's id says whose weapon it changes, and that weapon counts as the pack's", () => {
  const base = loadCatalog();
  const text = 'statuses: [{ id: poison, name: Mine, emoji: 🍯, seconds: 2 }]';
  const { pack, warnings } = inspectPack(text, 'p.yaml', { base });
  const changed = packWeaponsIn(withPack(base, pack), base).map(({ name }) => name);
  expect(changed).toContain('Syringe');
  expect(changed).not.toContain('Sword');
  expect(warnings).toMatchObject([
    { field: 'statuses[0].id', message: expect.stringContaining(changed[0]) },
  ]);
});

test("an item that lists a weapon's stat draws a warning, and one with a counter of its own does not", () => {
  const warningsFor = (stat) =>
    inspectPack(`items: [{ id: a, name: A, emoji: 🍯, stats: { ${stat}: 1 } }]`, 'p.yaml', {
      base: loadCatalog(),
    }).warnings;
  expect(warningsFor('damage')).toMatchObject([{ field: 'items[0].stats.damage' }]);
  expect(warningsFor('honeyDrops')).toEqual([]);
});

test('the built-in content draws none', () => expect(trapsIn(loadCatalog())).toEqual([]));
