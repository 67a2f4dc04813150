import { describe, expect, test } from 'vitest';
import { stillWorld } from '../../../fixtures/matches.ts';

const atStart = (...steps: object[]) => ({ rules: [{ when: 'start', do: steps }] });
const healths = (balls: { hp: number }[]) => balls.map(({ hp }) => hp);
const status = (fields: object) => ({
  statuses: [{ id: 'hex', name: 'Hex', emoji: '🔮', seconds: 2, ...fields }],
});

describe('to', () => {
  test.for([
    [{ to: 'self' }, [99, 100, 100, 100]],
    [{}, [100, 100, 99, 100]],
    [{ to: 'enemies' }, [100, 100, 99, 99]],
    [{ to: 'enemies', within: 70 }, [100, 100, 99, 100]],
    [{ to: 'nearest-enemy', within: 20 }, [100, 100, 100, 100]],
    [{ to: 'allies' }, [100, 99, 100, 100]],
  ] as const)('%j picks the right balls', ([fields, expected]) => {
    const { balls, run } = stillWorld([
      { ...atStart({ damage: 1, ...fields }), at: [-80, 0] },
      { at: [-50, 0], side: 0 },
      { at: [-10, 0] },
      { at: [80, 0] },
    ]);
    run(0.1);
    expect(healths(balls)).toEqual(expected);
  });
});

describe('if', () => {
  test.for([
    [{}, 10],
    [{ once: true }, 1],
    [{ nth: 3 }, 3],
    [{ cooldown: 4 }, 3],
    [{ chance: 0 }, 0],
    [{ test: 'other.health > 95 && time >= 2' }, 5],
    [{ has: 'sharp' }, 10],
    [{ otherHas: 'sharp' }, 0],
  ] as const)('%j lets a rule run %i times in ten', ([conditions, times]) => {
    const rules = [{ when: { every: 1 }, if: conditions, do: [{ damage: 1 }] }];
    const { balls, run } = stillWorld([{ rules, tags: ['sharp'] }, {}]);
    run(10);
    expect(100 - balls[1].hp).toBe(times);
  });
});

describe('do', () => {
  test('damage is scaled by both balls, and a shield blocks one blow', () => {
    const { balls, run } = stillWorld([
      { stats: { power: 2 }, rules: [{ when: { every: 1 }, do: [{ damage: 10 }] }] },
      { stats: { vulnerability: 1.5 }, ...atStart({ shield: 1 }) },
    ]);
    run(2);
    expect(balls[1].hp).toBe(70);
  });

  test('an answer to a blow is no blow, so thorns do not go back and forth', () => {
    const thorns = { when: 'hurt', do: [{ damage: 'amount / 2' }] };
    const { balls, run } = stillWorld([
      { rules: [thorns, ...atStart({ damage: 8 }).rules] },
      { rules: [thorns] },
    ]);
    run(1);
    expect(healths(balls)).toEqual([96, 92]);
  });

  test('healing stops at the maximum, and a revival works only once when told so', () => {
    const rules = [{ when: 'death', if: { once: true }, do: [{ revive: 30 }, { heal: 500 }] }];
    const { balls, run } = stillWorld([
      { rules: [{ when: { every: 1 }, do: [{ damage: 200 }] }] },
      { rules },
    ]);
    run(1);
    expect(balls[1]).toMatchObject({ alive: true, hp: 100 });
    run(1);
    expect(balls[1].alive).toBe(false);
  });

  test('a change for a time is undone, leaving one for good', () => {
    const steps = [
      { change: { stat: 'size', times: 2, seconds: 1 } },
      { change: { stat: 'size', add: 3 } },
    ];
    const { balls, run } = stillWorld([atStart(...steps)]);
    run(0.5);
    expect(balls[0].radius).toBe(26);
    run(1);
    expect(balls[0].radius).toBe(13);
  });

  test('a status stacks to its limit, works while it lasts, and gives back what it took', () => {
    const rules = [{ when: { every: 0.5 }, do: [{ damage: 'stacks', to: 'self' }] }];
    const hex = status({ maxStacks: 3, rules, grants: { pace: { times: 0.5 } } });
    const dose = { status: { id: 'hex', stacks: 2 } };
    const { balls, run } = stillWorld([atStart(dose, dose), {}], hex);
    balls[1].vy = 16;
    run(1);
    expect(balls[1].vy).toBe(2);
    run(2);
    expect(balls[1]).toMatchObject({ hp: 88, vy: 16, afflictions: [] });
  });

  test('an item twice is one item with two stacks', () => {
    const items = [
      {
        id: 'pie',
        name: 'Pie',
        emoji: '🥧',
        grants: { maxHealth: { add: 10 } },
        ...atStart({ damage: 'stacks * stacks' }),
      },
    ];
    const { balls, run } = stillWorld([{ carries: ['pie', 'pie'] }, {}], { items });
    run(0.1);
    expect(healths(balls)).toEqual([120, 96]);
  });

  test.for<[object, number[]]>([
    [{ area: { radius: 55, do: [{ damage: 1 }] } }, [100, 99, 100, 99]],
    [{ beam: { do: [{ damage: 1 }] } }, [100, 99, 99, 100]],
    [{ chain: { range: 55, jumps: 1, do: [{ damage: 1 }] } }, [100, 99, 99, 100]],
    [{ shoot: { damage: 1 } }, [100, 99, 100, 100]],
    [{ shoot: { damage: 1, pierce: 1 } }, [100, 99, 99, 100]],
    [{ shoot: { damage: 1, pierce: 9, bounces: 1, count: 2, stagger: 0.2 } }, [100, 96, 96, 100]],
    [{ shoot: { damage: 1, aim: 'up', speed: 100, homing: 300 } }, [100, 99, 100, 100]],
    [
      {
        zone: {
          radius: 55,
          seconds: 2,
          rules: [{ when: { every: 0.5 }, do: [{ damage: 1, to: 'occupants' }] }],
        },
      },
      [100, 97, 100, 97],
    ],
    [{ after: { seconds: 9, do: [{ damage: 1 }] } }, [100, 100, 100, 100]],
  ])('%j reaches the right balls', ([step, expected]) => {
    const { balls, run } = stillWorld([atStart(step), {}, {}, { at: [-60, 62] }]);
    run(3);
    expect(healths(balls)).toEqual(expected);
  });

  test('a thrown weapon leaves its owner unarmed until it is caught', () => {
    const rules = [
      ...atStart({ shoot: { thrown: true, returns: 0.3 } }).rules,
      { when: 'shot-return', do: [{ shield: 1 }] },
    ];
    const { world, balls, run } = stillWorld([{ rules }]);
    run(0.2);
    expect(balls[0].armed).toBe(false);
    run(2);
    expect([balls[0].armed, balls[0].shield, world.shots]).toEqual([true, 1, []]);
  });

  test('summons fight for their summoner, and leave with it', () => {
    const units = [
      { id: 'imp', name: 'Imp', emoji: '👿', moves: 'still', ...atStart({ damage: 'owner.bite' }) },
    ];
    const { world, balls, run } = stillWorld(
      [{ stats: { bite: 4 }, ...atStart({ summon: { unit: 'imp', count: 2 } }) }, {}],
      { units },
    );
    run(0.1);
    expect([world.balls.length, balls[1].hp]).toEqual([4, 92]);
    balls[0].hp = 0;
    run(0.1);
    expect(world.balls).toEqual([balls[1]]);
  });

  test('a copy is smaller, and cannot use a rule that the original has used up', () => {
    const { world, run } = stillWorld([
      { rules: [{ when: { every: 1 }, if: { once: true }, do: [{ split: { health: 20 } }] }] },
    ]);
    run(5);
    expect(world.balls.map(({ hp, radius }) => [hp, radius])).toEqual([
      [100, 10],
      [20, 7],
    ]);
  });

  test('impulse, dash and teleport move the right ball', () => {
    const after = (step: object) => {
      const { balls, run } = stillWorld([atStart(step), {}]);
      run(1 / 120);
      return balls;
    };
    expect(after({ impulse: { speed: 100, aim: 'away' } })[1].vx).toBeCloseTo(-100);
    expect(after({ dash: { speed: 550 } })[0].vx).toBeCloseTo(550);
    const [moved, target] = after({ teleport: { near: 30 }, to: 'other' });
    expect(moved.distanceTo(target)).toBeCloseTo(30);
  });
});
