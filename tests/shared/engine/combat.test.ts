import { expect, test } from 'vitest';
import { kickSpin } from '../../../shared/engine/spin.ts';
import { TAU } from '../../../shared/math/trig.ts';
import { playMatch } from '../../../shared/modes/match.ts';
import { contentOf, houseSpec, stillWorld, weaponWith } from '../../fixtures/matches.ts';

const cuts = [{ when: 'touch', do: [{ damage: 1 }] }];
const fires = (shot: object) => [{ when: 'start', do: [{ shoot: { damage: 1, ...shot } }] }];

test('a blade that rests in an enemy is one hit, and another only after they part', () => {
  const { balls, run } = stillWorld([
    { stats: { reach: 20 }, rules: cuts, at: [0, 0] },
    { at: [30, 0] },
  ]);
  run(1);
  expect(balls[1].hp).toBe(99);
  balls[1].x = 80;
  run(0.1);
  balls[1].x = 30;
  run(1);
  expect(balls[1].hp).toBe(98);
});

test('the fastest, longest, thinnest blade cuts the smallest ball on every turn', () => {
  const stats = { reach: 70, width: 2, spin: 9.7, maxSpin: 10 };
  const { balls, run } = stillWorld([
    { stats, rules: cuts, at: [0, 0] },
    { stats: { size: 4 }, at: [0, 78] },
  ]);
  run(10);
  expect(100 - balls[1].hp).toBe(97);
});

test('the fastest, smallest shot hits the smallest ball from any distance', () => {
  for (let x = 30; x < 50; x++) {
    const rules = fires({ speed: 1200, size: 1, aim: 'target' });
    const { balls, run } = stillWorld([
      { rules, at: [-50, 0] },
      { stats: { size: 4 }, at: [x, 0] },
    ]);
    run(0.5);
    expect(balls[1].hp).toBe(99);
  }
});

test('blades that meet head on reverse, and the balls bounce apart', () => {
  const stats = { reach: 25, spin: 0.75 };
  const { world, balls, run } = stillWorld([
    { stats, at: [-25, 0] },
    { stats, at: [25, 0] },
  ]);
  const [left, right] = balls;
  Object.assign(left, { angle: -0.6, vx: 10 });
  Object.assign(right, { angle: Math.PI - 0.6, vx: -10 });
  kickSpin(left, 1, 1);
  kickSpin(right, 1, 1);
  run(0.3);
  expect(world.tally).toEqual({ hits: 0, parries: 1 });
  expect([left.spin, right.spin, left.vx, right.vx].map(Math.sign)).toEqual([-1, -1, -1, 1]);
  run(0.6);
  expect(left.spin).toBeCloseTo(-0.75 * TAU);
});

test('blades that start out crossed do not lock', () => {
  const stats = { reach: 40, spin: 0.75 };
  const { balls, run } = stillWorld([
    { stats, at: [-15, 0] },
    { stats, at: [15, 0] },
  ]);
  [balls[0].angle, balls[1].angle] = [0.8, Math.PI - 0.8];
  run(0.3);
  expect(Math.abs(balls[0].angle - 0.8)).toBeGreaterThan(0.5);
});

test('a weapon stops a shot, unless it is ghostly, and a reflecting one sends it back', () => {
  const healthAfter = (shot: object, stats: object) => {
    const shooter = { rules: fires({ aim: 'target', ...shot }), at: [70, 0] };
    const { balls, run } = stillWorld([{ stats: { reach: 20, ...stats }, at: [-50, 0] }, shooter]);
    run(2);
    return balls.map(({ hp }) => hp);
  };
  expect(healthAfter({}, {})).toEqual([100, 100]);
  expect(healthAfter({ ghostly: true }, {})).toEqual([99, 100]);
  expect(healthAfter({}, { reflect: 1 })).toEqual([100, 99]);
});

test("a reflected shot, and what it leaves behind, keep their maker's strength", () => {
  const pool = { radius: 20, seconds: 1, rules: [{ when: 'enter', do: [{ damage: 'sting' }] }] };
  const shot = { aim: 'target', damage: 'sting', rules: [{ when: 'death', do: [{ zone: pool }] }] };
  const { balls, run } = stillWorld([
    { stats: { reach: 20, reflect: 1 }, at: [-50, 0] },
    { stats: { sting: 7 }, rules: fires(shot), at: [70, 0] },
  ]);
  run(2);
  expect(balls.map(({ hp }) => hp)).toEqual([100, 86]);
});

const duelOf = (a: object, b: object) => {
  const content = contentOf({ weapons: [weaponWith('a', a), weaponWith('b', b)] });
  return playMatch(houseSpec('duel', ['a', 'b'], {}, content), 'seed', { record: false }).result;
};

test('overtime ends a fight in which nobody can land a blow, as a draw', () => {
  expect(duelOf({}, {})).toMatchObject({ winner: null, seconds: 97.5 });
});

test('overtime takes the more hurt fighter first', () => {
  const result = duelOf({}, { rules: [{ when: 'start', do: [{ damage: 50 }] }] });
  expect(result.winner).toBe(1);
  expect(result.seconds).toBeGreaterThan(75);
});

test('fighters who revive for ever still draw at 120 s', () => {
  const undying = { rules: [{ when: 'death', do: [{ revive: 100 }] }] };
  expect(duelOf(undying, undying)).toMatchObject({ winner: null, seconds: 120 });
});

test('a double knockout is a draw, whichever rule ran first', () => {
  const deadly = { rules: [{ when: { every: 1 }, do: [{ damage: 100 }] }] };
  expect(duelOf(deadly, deadly)).toMatchObject({ winner: null, seconds: 1 });
});

test('so is a knockout whose last blast takes the winner with it', () => {
  const deadly = { rules: [{ when: { every: 1 }, do: [{ damage: 100 }] }] };
  const vengeful = { rules: [{ when: 'death', do: [{ damage: 100 }] }] };
  expect(duelOf(deadly, vengeful)).toMatchObject({ winner: null, seconds: 1 });
});

test('two who strike each other down as they get back up run out of breath', () => {
  const rules = [
    { when: 'start', do: [{ damage: 100 }] },
    { when: 'death', do: [{ revive: 1 }, { damage: 100 }] },
  ];
  expect(duelOf({ rules }, { rules: rules.slice(1) }).seconds).toBeLessThan(0.1);
});

test('the smallest ball at the greatest speed never gets past the face of a wall', () => {
  const rules = [{ when: { every: 0.3 }, do: [{ dash: { speed: 600, aim: 'random' } }] }];
  const { world, balls, run } = stillWorld([{ stats: { size: 4, pace: 1.5 }, rules }]);
  const depths = Array.from({ length: 1200 }, () => {
    run(1 / 120);
    return world.arena.depthOf(balls[0]);
  });
  expect(Math.min(...depths)).toSatisfy((depth) => depth > 0 && depth < 4);
});
