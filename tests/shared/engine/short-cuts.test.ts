// The quick tests that spare the sim most of its measuring must never rule out a real touch.
import { expect, test } from 'vitest';
import { Arena } from '../../../shared/engine/arena.ts';
import { Ball } from '../../../shared/engine/ball.ts';
import { Circles, firstIn } from '../../../shared/engine/circles.ts';
import { Neighbours } from '../../../shared/engine/neighbours.ts';
import {
  armsNear,
  bodiesTouched,
  Capsule,
  compare,
  weaponsTouched,
  weaponTouched,
} from '../../../shared/engine/sweep.ts';
import { Random } from '../../../shared/math/random.ts';
import { houseSpec } from '../../../shared/modes/casting.ts';
import { Match } from '../../../shared/modes/match.ts';
import { TICK_SECONDS } from '../../../shared/track/ticks.ts';
import { catalog } from '../../fixtures/matches.ts';

function anyFighter(random) {
  const ball = new Ball({ look: {}, weapon: {} });
  const upTo = (most) => random.between(-most, most);
  ball.stats.setBases({
    size: random.between(4, 30),
    reach: random.between(1, 70),
    width: random.between(2, 24),
  });
  ball.fitToStats();
  const motion = {
    x: upTo(70),
    y: upTo(70),
    vx: upTo(700),
    vy: upTo(700),
    angle: upTo(99),
    spin: upTo(60),
  };
  return Object.assign(ball, motion, { arms: 1 + random.below(12) });
}

const pairs = (seed) => {
  const random = new Random(seed);
  return Array.from({ length: 10_000 }, () => [anyFighter(random), anyFighter(random)]);
};

test('every arm that touches a ball is among those near it', () => {
  const arms = pairs('arms').flatMap(([a, b]) =>
    Array.from({ length: a.arms }, (_, arm) => ({
      touched: weaponTouched(a, b, arm),
      near: (armsNear(a, b) >> arm) % 2 === 1,
    })),
  );
  expect(arms.filter(({ touched }) => touched).length).toBeGreaterThan(1000);
  expect(arms.filter(({ touched, near }) => touched && !near)).toEqual([]);
});

test('weapons that overlap by a pixel at any moment of the step have touched', () => {
  const [first, second] = [new Capsule(), new Capsule()];
  const overlapping = pairs('weapons').filter(([a, b]) =>
    [0, 0.3, 0.6, 0.9].some((share) => {
      first.fit(a, 0, share * TICK_SECONDS);
      second.fit(b, 0, share * TICK_SECONDS);
      return compare(first, second) < -1;
    }),
  );
  expect(overlapping.length).toBeGreaterThan(500);
  expect(overlapping.filter(([a, b]) => !weaponsTouched(a, b))).toEqual([]);
});

test('a shot is near every ball that it touches, or whose weapon it touches', () => {
  const random = new Random('shots');
  const met = Array.from({ length: 100 }, () => {
    const balls = Array.from({ length: 40 }, () => anyFighter(random));
    const neighbours = new Neighbours();
    for (const ball of balls) {
      Object.assign(ball, { x: 3 * ball.x, y: 3 * ball.y, arms: 1 + random.below(2) });
      neighbours.add(ball);
    }
    neighbours.meet({ arena: { radius: 150 }, fighting: false });
    return Array.from({ length: 30 }, () => {
      const shot = anyFighter(random);
      const found = [];
      neighbours.near(shot, found);
      return balls
        .filter((ball) => bodiesTouched(shot, ball) || weaponTouched(ball, shot, 0))
        .map((ball) => found.includes(ball));
    });
  }).flat(2);
  expect(met.length).toBeGreaterThan(1000);
  expect(met).not.toContain(false);
});

test.for([1, 2, 32, 33, 128])('of %i circles, a box picks all that overlap it', (count) => {
  const random = new Random(`circles ${count}`);
  const anyCircle = () => [
    random.between(-130, 130),
    random.between(-130, 130),
    random.between(0, 40),
  ];
  const circles = new Circles();
  const list = Array.from({ length: count }, anyCircle);
  circles.reset(count, 100);
  list.forEach((circle, i) => circles.set(i, ...circle));
  for (let box = 0; box < 500; box++) {
    const moved = random.below(count);
    if (box % 50 === 49) circles.set(moved, ...(list[moved] = anyCircle()));
    const [x, y, half] = anyCircle();
    const picked = [];
    circles.pick(x, y, half, 2 * half);
    for (let word = 0; word < circles.words; word++)
      for (let bits = circles.word(word); bits !== 0; bits &= bits - 1)
        picked.push(firstIn(word, bits));
    const overlapping = list.flatMap(([atX, atY, radius], i) =>
      Math.abs(atX - x) <= radius + half && Math.abs(atY - y) <= radius + 2 * half ? [i] : [],
    );
    expect(picked).toEqual(expect.arrayContaining(overlapping));
    expect(picked.filter((i) => i >= count)).toEqual([]);
  }
});

test.for([
  [4, 0, 1],
  [4, 0, 0.6],
  [4, 0, 1.8],
  [4, 0.7, 1],
  [3, 0, 1],
  [7, 2, 1],
])(
  'no wall is overlooked, of %i turned by %d, %d times as wide as high',
  ([sides, angle, aspect]) => {
    const arena = new Arena({ kind: 'arena', radius: 100, sides, aspect });
    const random = new Random('walls');
    arena.closing = 600;
    arena.turnTo(angle);
    arena.step();
    const missed = Array.from({ length: 3000 }, () => {
      const [spot, margin] = [
        { x: random.between(-190, 190), y: random.between(-190, 190) },
        random.between(0, 20),
      ];
      return arena.reaches(spot, margin) === arena.depthOf(spot) < margin ? [] : [spot];
    });
    expect(missed.flat()).toEqual([]);
  },
);

test.for(catalog.arenas.map(({ id }) => id))('in %s, no wall or part is overlooked', (id) => {
  const { world } = new Match(houseSpec(catalog, 'duel', id, { arena: id }), id);
  const { arena, furnishing } = world;
  const random = new Random(id);
  const missed = Array.from({ length: 3000 }, () => {
    furnishing.parts.advance(0.01);
    const [x, y] = [0, 0].map(() => random.between(-arena.radius - 5, arena.radius + 5));
    const [spot, margin] = [{ x, y }, random.between(0, 20)];
    const nearPart = furnishing.parts.solids.some(
      (part) => part.solid && part.gapTo(spot, margin) < margin,
    );
    const right =
      arena.reaches(spot, margin) === arena.depthOf(spot) < margin &&
      (furnishing.faceNear(spot, margin) !== undefined) === nearPart;
    return right ? [] : [spot];
  });
  expect(missed.flat()).toEqual([]);
});
