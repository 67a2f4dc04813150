import { describe, expect, test } from 'vitest';
import { Ball, MAX_SPEED } from '../../../shared/engine/ball.ts';
import { Energy } from '../../../shared/engine/energy/energy.ts';
import { Random } from '../../../shared/math/random.ts';
import { plainKit } from '../../../shared/modes/sandbox/sandbox.ts';

const ball = (fields = {}) => Object.assign(new Ball(plainKit(0)), { radius: 10, ...fields });

/** The systems, with dice that always roll this. */
function energyRolling(roll: number) {
  const random = new Random('');
  random.next = () => roll;
  return new Energy(random);
}
const [LUCKY, UNLUCKY] = [0, 0.999_999];
const FLOOR = { nx: 0, ny: -1, distance: 100 };
const CEILING = { nx: 0, ny: 1, distance: 100 };

describe('calm beat', () => {
  test('counts only wild hits, is certain at the ninth, and slows both balls', () => {
    const { calmBeat } = energyRolling(UNLUCKY);
    calmBeat.apply(ball({ vx: 340 }), ball());
    expect(calmBeat.counter).toBe(0);
    const [a, b] = [ball({ vx: 400 }), ball({ vy: 100 })];
    const calmed = Array.from({ length: 9 }, () => calmBeat.apply(a, b));
    expect(calmed.indexOf(true)).toBe(8);
    expect([a.vx, b.vy, calmBeat.counter]).toEqual([280, 70, 0]);
  });

  test('takes the place of redistribution and the ball boost', () => {
    const energy = energyRolling(LUCKY);
    energy.bump(ball({ vx: 400 }), ball({ vx: 100 }));
    expect(energy.systems.filter(({ fired }) => fired)).toEqual([energy.calmBeat]);
  });
});

describe('redistribution', () => {
  test('moves the share towards the draw, keeping energy and directions', () => {
    const { redistribution } = energyRolling(0.5);
    const [a, b] = [ball({ vx: 336 }), ball({ vy: -112 })];
    redistribution.apply(a, b);
    const total = 336 ** 2 + 112 ** 2;
    expect(a.vx ** 2 + b.vy ** 2).toBeCloseTo(total);
    expect(a.vx ** 2 / total).toBeCloseTo(0.9 + (0.5 - 0.9) * 0.75);
    expect([Math.sign(a.vx), Math.sign(b.vy), a.vy, b.vx]).toEqual([1, -1, 0, 0]);
  });

  test('leaves a ball at rest alone', () => {
    const [a, b] = [ball({ vx: 400 }), ball()];
    energyRolling(LUCKY).redistribution.apply(a, b);
    expect([a.speed, b.speed]).toEqual([400, 0]);
  });
});

test('ball boost speeds both up, as far as the top speed', () => {
  const [a, b] = [ball({ vx: 200 }), ball({ vx: 440 })];
  energyRolling(UNLUCKY).bump(a, b);
  expect(a.vx).toBeCloseTo(218);
  expect(b.vx).toBeCloseTo(MAX_SPEED);
});

test('parry boost speeds both up', () => {
  const [a, b] = [ball({ vx: 100 }), ball({ vy: 200 })];
  energyRolling(UNLUCKY).parry(a, b);
  expect([a.vx, b.vy].map(Math.round)).toEqual([114, 228]);
});

test('sideways kick is certain at the fourth upright hit in a row', () => {
  const { sidewaysKick } = energyRolling(UNLUCKY);
  const [a, b] = [ball({ vx: 50 }), ball({ vx: -50 })];
  const hits = (count: number) => Array.from({ length: count }, () => sidewaysKick.apply(a, b));
  hits(3);
  sidewaysKick.apply(ball({ vx: 120 }), ball());
  hits(3);
  expect(a.vx).toBe(50);
  hits(1);
  expect([a.vx, b.vx].map(Math.round)).toEqual([-200, -200]);
});

test.for([
  [100, 1, 111],
  [250, 0.49, 111],
  [325, 0.3025, 103.22],
  [400, 0.16, 100],
  [700, 0, 100],
])('wall boost at an energy of %i has the chance %f and gives %f%%', ([total, chance, speed]) => {
  const { wallBoost } = energyRolling(LUCKY);
  const bounced = ball({ vx: 100 });
  wallBoost.apply(bounced, total);
  expect(wallBoost.chance).toBeCloseTo(chance);
  expect(bounced.vx).toBeCloseTo(speed);
});

test('lone calm beat slows a ball only while it is alone', () => {
  const energy = energyRolling(UNLUCKY);
  const lone = ball({ vx: 400 });
  const bounces = (count: number) =>
    Array.from({ length: count }, () => energy.wall(lone, CEILING));
  energy.count([lone]);
  bounces(8);
  energy.count([lone, ball()]);
  bounces(9);
  expect([lone.vx, energy.loneCalmBeat.counter]).toEqual([400, 0]);
  energy.count([lone]);
  bounces(9);
  expect(lone.vx).toBe(368);
});

test('flat-bounce kick lifts a ball off the floor once it has been low for long', () => {
  const energy = energyRolling(UNLUCKY);
  const low = ball({ y: 50, vx: 200, vy: -50 });
  energy.count([low, ball({ vx: 448 })]);
  for (let tick = 0; tick <= 8 * 120; tick++) energy.step(low, 100);
  energy.wall(low, CEILING);
  expect(low.vy).toBe(-50);
  energy.wall(low, FLOOR);
  energy.wall(low, FLOOR);
  expect(low.vy).toBe(-310);
  low.y = -1;
  energy.step(low, 100);
  energy.wall(low, FLOOR);
  expect(low.vy).toBe(-310);
});

test('hop launches a ball that has lain on the floor, along its heading', () => {
  const { hop } = energyRolling(0.5);
  const resting = ball({ y: 88, vx: -1 });
  const hopped = Array.from({ length: 125 }, () => hop.apply(resting, 100));
  expect(hopped.indexOf(true)).toBeOneOf([119, 120]);
  expect([resting.vx, resting.vy]).toEqual([-40, -313]);

  const floating = ball({ y: 60 });
  expect(Array.from({ length: 500 }, () => hop.apply(floating, 100))).not.toContain(true);
});
