import { expect, test } from 'vitest';
import { Match } from '../../../shared/modes/match.ts';
import { toSeconds } from '../../../shared/track/ticks.ts';
import { houseSpec } from '../../fixtures/matches.ts';

const SECONDS = 300;

function expectLively(entries: string[], balls: number, seed: string) {
  const match = new Match(houseSpec('sandbox', entries, { balls, seconds: SECONDS }), seed, {
    record: false,
  });
  const fighters = match.world.balls;
  const { radius } = match.world.arena;
  const lastHigh = fighters.map(() => 0);
  let [speeds, high, longestLow, furthest] = [0, 0, 0, 0];
  while (!match.over) {
    match.step();
    fighters.forEach((ball, i) => {
      speeds += ball.speed;
      if (ball.y < 0) [high, lastHigh[i]] = [high + 1, match.tick];
      longestLow = Math.max(longestLow, match.tick - lastHigh[i]);
      furthest = Math.max(furthest, Math.abs(ball.x), Math.abs(ball.y));
    });
  }
  const samples = match.tick * balls;
  expect(match.result?.seconds).toBe(SECONDS);
  expect(speeds / samples, `mean speed, ${seed}`).toSatisfy((speed) => speed > 260 && speed < 370);
  expect(high / samples, `upper half, ${seed}`).toSatisfy((share) => share > 0.35 && share < 0.65);
  expect(toSeconds(longestLow), `longest spell low, ${seed}`).toBeLessThan((20 * radius) / 100);
  expect(furthest, `furthest out, ${seed}`).toBeLessThan(radius);
}

test.for([
  [1, 24],
  [2, 24],
  [3, 16],
  [5, 10],
  [9, 6],
  [32, 3],
])(
  '%i balls stay in the energy envelope for five minutes, on each of %i seeds',
  ([balls, seeds]) => {
    for (let seed = 0; seed < seeds; seed++)
      expectLively([], balls, `${balls} balls, seed ${seed}`);
  },
);

test.for(['sword', 'dagger', 'bow', 'gun', 'boomerang', 'kitchen-knife', 'cd'])(
  'two balls that cannot die stay in the envelope, one with the %s',
  (id) => {
    for (const other of [id, 'sword']) expectLively([id, other], 2, `${id} v ${other}`);
  },
);
