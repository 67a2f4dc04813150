import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkContent } from '../../../../shared/content/check.ts';
import { describe as tell, describeRules } from '../../../../shared/content/describe.ts';
import { withPack } from '../../../../shared/engine/rules/catalog.ts';
import { power } from '../../../../shared/math/power.ts';
import { castSpec } from '../../../../shared/modes/casting.ts';
import { Match, playMatch } from '../../../../shared/modes/match.ts';
import { houseFighters } from '../../../../shared/modes/spec.ts';
import { Playhead } from '../../../../shared/track/playhead.ts';
import {
  catalog,
  contentOf,
  houseSpec,
  stillWorld,
  weaponWith,
} from '../../../fixtures/matches.ts';

const atStart = (...steps: object[]) => ({ rules: [{ when: 'start', do: steps }] });
const eachSecond = (...steps: object[]) => ({ when: { every: 1 }, do: steps });
const onTouch = (damage: number) => [{ when: 'touch', do: [{ damage }] }];

describe('caps', () => {
  const grown = { change: { stat: 'reach', add: 1000 } };

  test('raise a limit only for the weapon that asks', () => {
    const { balls, run } = stillWorld([
      atStart(grown),
      { ...atStart(grown), caps: { reach: 250 } },
    ]);
    run(0.1);
    expect(balls.map(({ stats }) => stats.now.reach)).toEqual([70, 250]);
  });

  test('let a fighter have more shots', () => {
    const rules = [eachSecond({ shoot: { count: 48, speed: 0, seconds: 9 } })];
    const { balls, run } = stillWorld([{ rules }, { rules, caps: { shots: 120 } }]);
    run(4);
    expect(balls.map(({ allowance }) => allowance.shots)).toEqual([48, 120]);
  });

  test('have a top of their own', () => {
    const { problems } = checkContent({ weapons: [weaponWith('a', { caps: { size: 51 } })] });
    expect(problems).toEqual([
      { path: ['weapons', 0, 'caps', 'size'], message: 'may be 50 at most' },
    ]);
  });
});

test.for([
  [{}, [95, 100]],
  [{ arms: 2 }, [95, 95]],
  [{ offhand: 'w1' }, [95, 91]],
] as const)('a weapon with %j strikes on these sides', ([fields, healths]) => {
  const { balls, run } = stillWorld([
    { ...fields, stats: { reach: 30 }, rules: onTouch(5), at: [0, 0] },
    { rules: onTouch(9), at: [40, 0] },
    { at: [-40, 0] },
  ]);
  run(0.1);
  expect([balls[1].hp, balls[2].hp]).toEqual(healths);
});

test('an offhand weapon shoots from its own side', () => {
  const { world, run } = stillWorld([
    { offhand: 'w1', at: [0, 0] },
    { ...atStart({ shoot: { speed: 100 } }), at: [0, 80] },
  ]);
  run(0.1);
  expect(world.shots.map(({ vx }) => Math.round(vx))).toEqual([-100, 100]);
});

describe('stealing', () => {
  const fighter = (bite: number, ...more: object[]) => ({
    stats: { bite },
    rules: [eachSecond({ damage: 'bite' }, { change: { stat: 'bite', add: 1 } }), ...more],
  });
  const theft = (how: string) => ({
    when: { every: 1.5 },
    if: { once: true },
    do: [{ steal: { how, seconds: 1.2 } }],
  });

  // By 2.8 s each has had two turns of a second. The thief's second one is with the rival's weapon.
  test.for([
    ['copy', [100 - 10 - 11, 100 - 1 - 11]],
    ['take', [100 - 10, 100 - 1 - 11]],
    ['swap', [100 - 10 - 2, 100 - 1 - 11]],
  ] as const)('by %s uses the weapon as it has grown, and gives it back', ([how, healths]) => {
    const { balls, run } = stillWorld([fighter(1, theft(how)), fighter(10)]);
    run(2.8);
    expect(balls.map(({ hp }) => hp)).toEqual(healths);
    expect(balls.map(({ weapon }) => weapon?.id)).toEqual(['w0', 'w1']);
    expect(balls[0].stats.get('bite')).toBe(2);
    expect(balls[1].armed).toBe(true);
  });
});

test('a thief keeps nothing that the weapon grew, and a full meter waits for its own weapon', () => {
  const swap = {
    when: { every: 1.2 },
    if: { once: true },
    do: [{ steal: { how: 'swap', seconds: 2 } }],
  };
  const rules = [
    eachSecond({ charge: 100 }, { change: { stat: 'size', add: 25 } }),
    { when: 'ultimate', if: { once: true }, do: [{ damage: 30 }] },
  ];
  const { balls, run } = stillWorld([
    { rules: [swap], at: [-50, -50] },
    { ultimate: 'Doom', caps: { size: 40 }, rules, at: [50, 50] },
  ]);
  run(3);
  expect([balls[0].radius, balls[0].hp]).toEqual([35, 100]);
  run(0.9);
  expect([balls[0].radius, balls[0].hp]).toEqual([10, 70]);
});

test('an item gives a bare weapon no blade', () => {
  const items = [{ id: 'rule', name: 'Rule', emoji: '📏', grants: { reach: { add: 5 } } }];
  const { balls } = stillWorld([{ bare: true, carries: ['rule'] }], { items });
  expect(balls[0].extent).toBe(balls[0].radius);
});

test('a spurt runs its steps once, or by its chance many times', () => {
  const spurt = { chance: 0.25, times: 5, do: [{ change: { stat: 'bulk', add: 1 } }] };
  const { balls, run } = stillWorld([{ stats: { bulk: 0 }, rules: [eachSecond({ spurt })] }]);
  const gains = Array.from({ length: 200 }, () => {
    const before = balls[0].stats.get('bulk');
    run(1);
    return balls[0].stats.get('bulk') - before;
  });
  expect(new Set(gains)).toEqual(new Set([1, 5]));
  expect(gains.filter((gain) => gain === 5).length).toSatisfy(
    (spurts) => Math.abs(spurts - 50) < 15,
  );
});

test('a meter fills, is shown full, and is released once', () => {
  const rules = [eachSecond({ charge: 40 }), { when: 'ultimate', do: [{ damage: 30 }] }];
  const { balls, run } = stillWorld([{ ultimate: 'Doom', rules }, {}]);
  run(3.3);
  expect([balls[0].meter, balls[1].hp]).toEqual([100, 100]);
  run(0.5);
  expect([balls[0].meter, balls[1].hp]).toEqual([0, 70]);
});

test('a second form is taken once, at its health, with its grants and rules', () => {
  const secondForm = {
    name: 'Fury',
    below: 0.5,
    grants: { size: { add: 5 } },
    rules: [{ when: 'transform', do: [{ damage: 3 }] }],
  };
  const { balls, run } = stillWorld([{ secondForm }, { rules: [eachSecond({ damage: 20 })] }]);
  run(2.5);
  expect(balls[0].radius).toBe(10);
  run(2);
  expect([balls[0].radius, balls[0].look.weapon?.form, balls[1].hp]).toEqual([15, 'Fury', 97]);
});

test('the track tells of forms, meters, lines and what dealt the damage', () => {
  const wire = {
    name: 'wire',
    start: 'self',
    end: 'target',
    seconds: 1,
    rules: [{ when: 'enter', do: [{ damage: 8 }] }],
  };
  const content = contentOf({
    weapons: [
      weaponWith('a', {
        ultimate: 'Doom',
        rules: [
          eachSecond({ charge: 50 }, { line: wire }),
          { when: 'ultimate', do: [{ damage: 9 }] },
        ],
      }),
      weaponWith('b', { secondForm: { name: 'Fury', below: 0.5, emoji: '🔥' } }),
    ],
  });
  const playhead = Playhead.of(
    playMatch(houseSpec('duel', ['a', 'b'], {}, content), 'told').track.whole(),
  );
  const { scene } = playhead;
  playhead.seek(1.5);
  const line = [...scene.entities.values()].find(({ look }) => look.kind === 'line');
  expect([line?.from, line?.to, scene.entities.get(0)?.charge]).toEqual([1, 2, 0.5]);

  const sources = new Set();
  playhead.advance(Infinity, (event) => {
    if (event.kind === 'hit') sources.add(playhead.scene.looks[event.via - 1].name);
  });
  expect(sources).toEqual(new Set(['wire', 'Doom']));
  expect(playhead.scene.fallen[0].look).toMatchObject({ weapon: { form: 'Fury', emoji: '🔥' } });
});

describe('formulas', () => {
  test.for([
    ['floor(7.9)', 7],
    ['floor(23, 5)', 20],
    ['2 * 2 ** 3', 16],
    ['floor(81 ** 0.5)', 9],
  ] as const)('%s is %i', ([damage, value]) => {
    const { balls, run } = stillWorld([atStart({ damage }), {}]);
    run(0.1);
    expect(100 - balls[1].hp).toBe(value);
  });

  test("powers agree with the platform's own", async () => {
    const within = (min: number, max: number) => fc.double({ min, max, noNaN: true });
    const agrees = fc.property(within(0.01, 1000), within(-8, 8), (base, exponent) => {
      expect(power(base, exponent) / base ** exponent).toBeCloseTo(1, 8);
    });
    await fc.assert(agrees, { seed: 1 });
    expect([power(-2, 3), power(-2, 0.5), power(0, -1), power(0, 0)]).toEqual([-8, 0, 0, 1]);
  });
});

describe("an author's sentence", () => {
  const lance = (says: string) =>
    weaponWith('lance', { says, stats: { bite: 4 }, rules: onTouch(4) });

  test('stands in for the rules, with its stats filled in', () => {
    const content = contentOf({ weapons: [lance('Bites for {bite}.')] });
    expect(tell(content.weapons[0], content)).toBe('Bites for 4.');
    expect(describeRules(content.weapons[0], content)).toBe('On contact: deal 4 damage.');
  });

  test('is not needed to see that a rounded number grows', () => {
    const rules = [
      eachSecond({ damage: 'floor(reach / 3)' }, { change: { stat: 'reach', add: 1 } }),
    ];
    const content = contentOf({ weapons: [weaponWith('a', { stats: { reach: 0 }, rules })] });
    expect(tell(content.weapons[0], content)).toContain('deal 0+ damage');
  });

  test('can quote only a stat that the piece has', () => {
    const [problem] = checkContent({ weapons: [lance('Bites for {bit}.')] }).problems;
    expect(problem.message).toContain('did you mean "bite"');
  });
});

describe('health', () => {
  const healthsIn = (spec) => new Match(spec, 'health').world.balls.map(({ hp }) => hp);
  const cast = (mode: string, ids: string[], options: object, content = catalog) =>
    castSpec(content, mode, houseFighters(content, ids), { ...options });

  test.for([
    ['duel', 2],
    ['royale', 4],
    ['teams', 4],
    ['invasion', 2],
  ] as const)('can be set in mode %s', ([mode, count]) => {
    const healths = healthsIn(
      cast(
        mode,
        Array(count).fill('lance'),
        { health: 250 },
        withPack(catalog, contentOf({ weapons: [weaponWith('lance')] })),
      ),
    );
    expect(healths.slice(0, count)).toEqual(Array(count).fill(250));
    expect(healths.slice(count)).not.toContain(250);
  });

  test('that is no whole number above 0 is refused', () => {
    expect(() => healthsIn(cast('duel', ['sword', 'axe'], { health: 0 }))).toThrow(
      'health: must be a whole number from 1 to 10000',
    );
  });

  test.for([
    [8, 150, 100],
    [24, 3 * 60, 300],
    [40, 5 * 60, 500],
  ])("in a royale of %i follows the weapon's own share", ([field, own, usual]) => {
    const content = contentOf({
      weapons: [weaponWith('a', { royaleHealth: { small: 150, large: 60 } }), weaponWith('b')],
    });
    const ids = ['a', ...Array(field - 1).fill('b')];
    expect(healthsIn(cast('royale', ids, {}, content)).slice(0, 2)).toEqual([own, usual]);
  });
});
