import { expect, test } from 'vitest';
import { describe } from '../../../shared/rules/describe.ts';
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
    'Every 2 s: fire 2+ stones (3 damage, 1 bounce). On a hit, 50% of the time: stones +1, heal ((the blow + 1) ÷ 2).',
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
    'Size ×0.5. At a wall, 25% of the time: deal 1 damage to every enemy.',
    'Size ×0.125. At a wall, 45% of the time: deal 1 damage to every enemy.',
  ]);
});
