import { describe, expect, test } from 'vitest';
import { PLACE_NAMES } from '../../../../shared/engine/rules/actions/places.ts';
import { Match } from '../../../../shared/modes/match.ts';
import { contentOf, houseSpec, stillWorld, weaponWith } from '../../../fixtures/matches.ts';

const atStart = (...steps: object[]) => ({ rules: [{ when: 'start', do: steps }] });
const cuts = [{ when: 'enter', do: [{ damage: 7 }] }];
const fence = { start: 'here', aim: 'down', seconds: 10 };

describe('a line', () => {
  test('hurts an enemy once for each crossing, and only along its length', () => {
    const { balls, run } = stillWorld([
      { ...atStart({ line: { ...fence, rules: cuts } }), at: [0, 0] },
      { at: [-50, 60] },
      { at: [-50, -60] },
    ]);
    balls[1].vx = balls[2].vx = 100;
    run(1);
    expect([balls[1].hp, balls[2].hp]).toEqual([93, 100]);
  });

  test('that is solid bounces enemies, but neither their shots nor its own side', () => {
    const volley = { when: { every: 0.4 }, do: [{ shoot: { damage: 5 } }] };
    const { balls, run } = stillWorld([
      { ...atStart({ line: { ...fence, solid: true } }), at: [0, 0] },
      { at: [-50, 80] },
      { at: [-50, 55], side: 0 },
      { rules: [volley], at: [-80, 28], side: 1 },
      { at: [40, 28], side: 0 },
    ]);
    balls[1].vx = balls[2].vx = 100;
    run(1);
    expect([balls[1].vx, balls[2].vx, balls[4].hp]).toEqual([-100, 100, 95]);
  });

  test('with a leash holds its target, and goes when the target does', () => {
    const { world, balls, run } = stillWorld([
      {
        ...atStart({ line: { start: 'centre', end: 'target', leash: 40, seconds: 9 } }),
        at: [-80, -80],
      },
      { at: [10, 0] },
    ]);
    balls[1].vx = 200;
    for (let i = 0; i < 100; i++) {
      run(0.02);
      expect(Math.abs(balls[1].x)).toBeLessThan(44);
    }
    balls[1].hp = 0;
    run(0.1);
    expect(world.zones).toEqual([]);
  });

  test('that spins sweeps the arena', () => {
    const { balls, run } = stillWorld([
      {
        ...atStart({ line: { start: 'centre', aim: 'up', spin: 1, seconds: 3, rules: cuts } }),
        at: [-80, -80],
      },
      { at: [0, 50] },
    ]);
    run(4);
    expect(balls[1].hp).toBe(79);
  });

  test('from `last` joins up into a trail', () => {
    const rules = [
      { when: { every: 0.5 }, do: [{ line: { start: 'last', end: 'here', seconds: 9 } }] },
    ];
    const { world, balls, run } = stillWorld([{ rules, at: [-60, 0] }]);
    balls[0].vx = 60;
    run(1.6);
    expect(world.zones.map(({ x, ends }) => [Math.round(x), Math.round(ends.end.length)])).toEqual([
      [-30, 0],
      [-30, 30],
      [0, 30],
    ]);
  });
});

test('a ball goes through portals once, and keeps its velocity', () => {
  const { balls, run } = stillWorld([
    {
      ...atStart({
        portals: { first: 'centre', second: 'below', radius: 12, seconds: 9, rules: cuts },
      }),
      at: [-80, -80],
    },
    { at: [-50, 0] },
  ]);
  balls[1].vx = 100;
  run(1);
  // It went in at the centre, and came out under where it had begun.
  expect(balls[1].x).toBeCloseTo(0, -1);
  expect([balls[1].y, balls[1].vx, balls[1].hp]).toEqual([88, 100, 93]);
});

test.for([
  [400, -1],
  [-400, 1],
])('a zone with a pull of %i moves the enemies in it, and nobody else', ([pull, way]) => {
  const { balls, run } = stillWorld([
    { ...atStart({ zone: { at: 'centre', radius: 60, seconds: 9, pull } }), at: [0, 40] },
    { at: [50, 0] },
    { at: [-85, 0] },
  ]);
  run(0.35);
  expect(balls[1].vx).toBeCloseTo(way * 100, -1);
  expect([balls[0].speed, balls[2].speed]).toEqual([0, 0]);
});

test('a well draws a unit that steers itself, too', () => {
  const units = [{ id: 'post', name: 'Post', emoji: '📮', moves: 'still' }];
  const { world, run } = stillWorld(
    [
      {
        ...atStart({ zone: { at: 'centre', radius: 150, seconds: 9, pull: 400 } }),
        at: [-80, -80],
      },
      { ...atStart({ summon: { unit: 'post' } }), at: [75, 75] },
    ],
    { units },
  );
  world.step();
  const { 2: post } = world.balls;
  world.balls[1].y = -75;
  run(2);
  expect(Math.hypot(post.x, post.y)).toBeLessThan(40);
});

test('no pile of wells throws a ball out of a triangle', () => {
  const rules = [
    { when: { every: 0.05 }, do: [{ zone: { radius: 150, seconds: 100, pull: -5000 } }] },
  ];
  const weapon = weaponWith('a', { stats: { size: 4 }, caps: { shots: 256 }, rules });
  const spec = houseSpec('duel', ['a', 'a'], { sides: 3 }, contentOf({ weapons: [weapon] }));
  const match = new Match(spec, 'wells', { record: false });
  let least = Infinity;
  while (match.tick < 2400) {
    match.step();
    least = Math.min(least, ...match.world.balls.map((ball) => match.world.arena.depthOf(ball)));
  }
  expect(least).toBeGreaterThan(0);
});

test.for(PLACE_NAMES)('the place %s is inside the arena', (at) => {
  const { world, run } = stillWorld([
    {
      stats: { reach: 70 },
      ...atStart({ shoot: { at, speed: 0, count: 40, ghostly: true, pierce: 9 } }),
      at: [85, 85],
    },
    { at: [-85, -85] },
  ]);
  run(0.05);
  expect(world.shots).toHaveLength(40);
  for (const shot of world.shots) expect(world.arena.depthOf(shot)).toBeGreaterThanOrEqual(0);
});

test('a shot from above falls on its target', () => {
  const { balls, run } = stillWorld([
    atStart({ shoot: { at: 'above', aim: 'down', damage: 9 } }),
    { at: [70, 50] },
  ]);
  run(1);
  expect(balls[1].hp).toBe(91);
});
