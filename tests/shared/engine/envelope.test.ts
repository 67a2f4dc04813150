import { expect, test } from 'vitest';
import { castSpec } from '../../../shared/modes/casting.ts';
import { Match } from '../../../shared/modes/match.ts';
import { houseFighters } from '../../../shared/modes/spec.ts';
import { toSeconds } from '../../../shared/track/ticks.ts';
import { catalog } from '../../fixtures/matches.ts';

const SECONDS = 300;

function expectLively(entries: string[], balls: number, seed: string, options = {}) {
  const cast = houseFighters(catalog, entries);
  const spec = castSpec(catalog, 'sandbox', cast, { balls, seconds: SECONDS, ...options });
  const match = new Match(spec, seed, { record: false });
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
      furthest = Math.max(furthest, radius - match.world.arena.depthOf(ball));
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

test.for(catalog.arenas.map(({ id }) => id))('balls stay in the envelope in the %s', (arena) => {
  for (const [i, balls] of [1, 2, 2, 9].entries())
    expectLively([], balls, `${arena} ${i}`, { arena });
});
