import { expect, test } from 'vitest';
import { describe } from '../../../shared/content/describe.ts';
import { contentOf, weaponWith } from '../../fixtures/matches.ts';

test('a weapon is told with its fixed numbers worked out, and its growing one marked', () => {
  const content = contentOf({
    weapons: [
      weaponWith('sling', {
        stats: { stones: 2, heft: 1.5, reach: 20 },
        grows: { stat: 'stones', label: 'Stones' },
        rules: [
          {
            when: { every: 2 },
            do: [{ shoot: { name: 'stone', count: 'stones', damage: '2 * heft', bounces: 1 } }],
          },
          {
            when: 'hit',
            if: { chance: 0.5 },
            do: [{ change: { stat: 'stones', add: 1 } }, { heal: '(amount + 1) / 2' }],
          },
        ],
      }),
    ],
  });
  expect(describe(content.weapons[0], content)).toBe(
    'Every 2 s: fire 2+ stones (3 damage, 1 bounce). On a hit, 50% of the time: stones +1, heal 0.5 plus 50% of the blow.',
  );
});

test("an item's text follows its stacks", () => {
  const rules = [
    { when: 'wall', if: { chance: '0.15 + 0.1 * stacks' }, do: [{ damage: 1, to: 'enemies' }] },
  ];
  const content = contentOf({
    items: [{ id: 'x', name: 'X', emoji: '🔥', grants: { size: { times: 0.5 } }, rules }],
  });
  expect([1, 3].map((stacks) => describe(content.items[0], content, stacks))).toEqual([
    'Size −50%. At a wall, 25% of the time: deal 1 damage to every enemy.',
    'Size −87.5%. At a wall, 45% of the time: deal 1 damage to every enemy.',
  ]);
});

const PIECES = {
  statuses: [{ id: 'hex', name: 'Hex', emoji: '👿', seconds: 1, maxStacks: 3 }],
  units: [
    {
      id: 'imp',
      name: 'Imp',
      emoji: '👿',
      rules: [{ when: 'bump', do: [{ damage: '2 * owner.edge' }, { summon: { unit: 'imp' } }] }],
    },
  ],
};

/** The text of one rule, on a weapon whose `edge` starts at 2 and changes by `growth` a hit. */
function textOf(rule: object, growth = 1): string {
  const weapon = weaponWith('w', {
    stats: { edge: 2 },
    grows: { stat: 'edge', label: 'Edge' },
    rules: [
      { when: 'wall', ...rule },
      { when: 'hit', do: [{ change: { stat: 'edge', add: growth } }] },
    ],
  });
  const content = contentOf({ weapons: [weapon], ...PIECES });
  return describe(content.weapons[0], content).replace(/^At a wall: |\. On a hit: edge .*/g, '');
}

test.for<[object, string]>([
  [{ damage: '4 + edge / 100 * other.health' }, "deal 4 damage plus 2+% of the enemy's health"],
  [{ damage: '3 * edge' }, 'deal 6+ damage'],
  [{ damage: 'speed / 40' }, 'deal 1 damage per 40 speed'],
  [{ damage: '12 / edge' }, 'deal (12 ÷ edge) damage'],
  [{ damage: '50 - health' }, 'deal (50 − health) damage'],
  [{ damage: 1234 }, 'deal 1234 damage'],
  [{ area: { radius: 80, do: [{ damage: 1 }] } }, 'set off an 80 px blast (1 damage)'],
  [{ shoot: {}, to: 'enemies' }, 'fire a shot for every enemy'],
  [{ shoot: { returns: 0, gravity: -1 } }, 'fire a shot (rises, comes back)'],
  [{ impulse: { speed: -90 } }, 'knock the enemy back by −90'],
  [{ summon: { unit: 'imp' } }, 'summon an Imp (on a bump: deal 4+ damage, summon an Imp)'],
])('the step %j reads "%s"', ([step, text]) => {
  expect(textOf({ do: [step] })).toBe(text);
});

test.for<[object, string]>([
  [{ do: [{ shield: 50 }] }, 'block the next 9 blows'],
  [{ do: [{ shoot: { count: 500, bounces: 2.9 } }] }, 'fire 48 shots (2 bounces)'],
  [{ do: [{ status: { id: 'hex', stacks: 9, seconds: 999 } }] }, 'apply 3 Hex for 120 s'],
  [{ when: { every: 0 }, do: [{ heal: -5 }] }, 'Every 0.05 s: heal 0'],
  [{ if: { chance: 3 }, do: [{ heal: 1 }] }, 'At a wall, 100% of the time: heal 1'],
])('a number past its range is told as the sim holds it: %j', ([rule, text]) => {
  expect(textOf(rule)).toBe(text);
});

test('a stat that falls is never told as one that grows', () => {
  expect(textOf({ do: [{ damage: 'edge' }] }, -1)).toBe('deal 1 damage per point of edge');
  expect(textOf({ when: { every: 'edge' }, do: [{ heal: 1 }] }, -1)).toBe(
    'Every 2 s at first: heal 1',
  );
});

test('a comparison is told in words', () => {
  expect(textOf({ if: { test: 'shield > 0 && other.health <= 15' }, do: [{ heal: 1 }] })).toBe(
    "At a wall, if it has shields and the enemy's health is at most 15: heal 1",
  );
});

test.each([
  [
    'a second form changes',
    { secondForm: { name: 'B', below: 0.5, grants: { d: { times: 3 } } } },
    'd',
    'deal 4+ damage',
  ],
  [
    'a second form lowers',
    { secondForm: { name: 'B', below: 0.5, grants: { d: { add: -1 } } } },
    'd',
    'deal 1 damage per point of d',
  ],
  [
    'one counter raises and another lowers',
    { secondForm: { name: 'B', below: 0.5, grants: { d: { add: 1 } } } },
    'd - n',
    'deal (d − n) damage',
  ],
  ['wraps round', {}, 'n % 4', 'deal (n mod 4) damage'],
  [
    'is inside a min',
    {},
    'n * min(other.health, 100) / 5',
    "(the lesser of the enemy's health and 100) ÷ 5",
  ],
])('a number that %s is not told as fixed', (_, more, damage, told) => {
  const rules = [{ when: 'touch', do: [{ damage }, { change: { stat: 'n', add: 1 } }] }];
  const grows = { stat: 'n', label: 'N' };
  const content = contentOf({
    weapons: [weaponWith('a', { stats: { d: 4, n: 1 }, grows, rules, ...more })],
  });
  expect(describe(content.weapons[0], content)).toContain(told);
});

test('a status tells of its own coming and going', () => {
  const rules = ['gained', 'lost'].map((when) => ({ when, do: [{ heal: 2 }] }));
  const content = contentOf({ statuses: [{ id: 'a', name: 'A', emoji: '🍯', seconds: 1, rules }] });
  expect(describe(content.statuses[0], content)).toContain('As it begins and as it ends: heal 2.');
});
