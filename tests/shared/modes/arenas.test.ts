import { expect, test } from 'vitest';
import { castSpec, houseSpec } from '../../../shared/modes/casting.ts';
import { Match, playMatch } from '../../../shared/modes/match.ts';
import { houseFighters } from '../../../shared/modes/spec.ts';
import { replayOf } from '../../../shared/replay/record.ts';
import { readReplay, writeReplay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { toTicks } from '../../../shared/track/ticks.ts';
import { arenaYaml, withYaml } from '../../fixtures/layouts.ts';
import { catalog } from '../../fixtures/matches.ts';

const ARENAS = catalog.arenas.map(({ id }) => id);

/** Plays a match, and gives the furthest that anything got outside and the longest that a fighter lay still. */
function watched(spec, seed) {
  const anchors = new Map();
  const worst = { outside: -Infinity, stillTicks: 0 };
  function watch({ world, tick }) {
    if (tick % 6 !== 0) return;
    for (const body of [
      ...world.balls,
      ...world.shots.filter(({ flight, tethered }) => flight.orbit === 0 && !tethered),
    ])
      worst.outside = Math.max(worst.outside, -world.arena.depthOf(body));
    for (const ball of world.balls.filter(({ summoner, bounces }) => !summoner && bounces)) {
      const anchor = anchors.get(ball);
      // A weapon that freezes its enemy is not the arena's doing.
      const free =
        !anchor ||
        ball.afflictions.length > 0 ||
        Math.hypot(anchor.x - ball.x, anchor.y - ball.y) > 20;
      if (free) anchors.set(ball, { x: ball.x, y: ball.y, tick });
      else worst.stillTicks = Math.max(worst.stillTicks, tick - anchor.tick);
    }
  }
  return { ...playMatch(spec, seed, { record: false, watch }).result, ...worst };
}

test('there are twelve arenas, each with colours of its own', () => {
  expect(new Set(catalog.arenas.map(({ colours }) => colours.floor)).size).toBe(12);
});

test.for(ARENAS)('in the %s nothing escapes or sticks, and every fight ends', (arena) => {
  for (const [i, mode] of [...Array(16).fill('duel'), 'royale', 'teams', 'invasion'].entries()) {
    const seed = `${arena} ${i}`;
    const options = mode === 'invasion' ? { arena, wave: 2 } : { arena };
    const { outside, stillTicks, seconds } = watched(houseSpec(catalog, mode, seed, options), seed);
    // A shot may be born in a wall, and leaves it in the next step.
    expect(outside, seed).toBeLessThan(8);
    expect(stillTicks, seed).toBeLessThan(toTicks(8));
    expect(seconds, seed).toBeLessThan(100);
  }
});

test.for(ARENAS)('a fight in the %s verifies from its file alone', (arena) => {
  const match = playMatch(houseSpec(catalog, 'duel', arena, { arena: arena.toUpperCase() }), arena);
  expect(match.spec.options).toEqual({ arena });
  expect(verifyReplay(readReplay(writeReplay(replayOf(match)))).ok).toBe(true);
  expect(playMatch(match.spec, arena, { record: false }).result).toEqual(match.result);
});

test('a spec with no arena holds no trace of one', () => {
  const { content } = houseSpec(catalog, 'duel', 'plain');
  expect(Object.keys(content)).toEqual(['weapons', 'items', 'statuses', 'units', 'cards']);
});

test('an unknown arena, or one with sides, is refused', () => {
  expect(() => houseSpec(catalog, 'duel', 's', { arena: 'mon' })).toThrow('did you mean "moon"');
  expect(
    () => new Match(houseSpec(catalog, 'duel', 's', { arena: 'moon', sides: 5 }), 's'),
  ).toThrow('its own shape');
});

test('no side starts in a place of its own', () => {
  const spec = houseSpec(catalog, 'duel', 's', { arena: 'wormholes' });
  const higher = Array.from(
    { length: 200 },
    (_, i) => new Match(spec, `${i}`, { record: false }).world.balls,
  )
    .map(([first, second]) => Math.sign(first.y - second.y))
    .reduce((sum, sign) => sum + sign);
  expect(Math.abs(higher)).toBeLessThan(3 * Math.sqrt(200));
});

/** One unarmed ball, with no gravity to speak of, put at a spot and sent off. */
function launch(parts: string, start: object, seconds: number) {
  const content = withYaml(arenaYaml(`parts: [${parts}]`));
  const match = new Match(castSpec(content, 'sandbox', [], { arena: 'test', balls: 1 }), 's');
  const { world } = match;
  const [ball] = world.balls;
  world.gravity = 0;
  Object.assign(ball, { x: 0, y: 0, vx: 0, vy: 0, ...start });
  while (match.tick < toTicks(seconds)) match.step();
  return { ball, parts: world.scenery };
}

test('each kind of part does what it says', () => {
  expect(
    launch('{ kind: wall, through: [[40, -30], [40, 30]] }', { vx: 100 }, 0.5).ball.vx,
  ).toBeLessThan(-90);
  expect(launch('{ kind: bumper, at: [40, 0], kick: 400 }', { vx: 100 }, 0.3).ball.vx).toBeLessThan(
    -390,
  );
  expect(
    launch('{ kind: conveyor, at: [-60, 30], to: [60, 30], speed: 300 }', { vy: 100 }, 0.3).ball.vx,
  ).toBeGreaterThan(50);
  expect(
    launch('{ kind: portal, at: [30, 0], to: [-60, -60] }', { vx: 100 }, 0.3).ball,
  ).toMatchObject({ y: -60, vx: 100 });
  expect(
    launch('{ kind: zone, at: [0, 0], radius: 60, wind: [100, 0] }', {}, 0.6).ball.vx,
  ).toBeCloseTo(50, -1);
  expect(launch('{ kind: zone, at: [0, 0], status: slow }', {}, 0.1).ball.afflictions).toHaveLength(
    1,
  );
  expect(
    launch('{ kind: paddle, at: [0, -40], length: 50, arms: 1, spin: 90 }', {}, 1.1).ball.vx,
  ).toBeLessThan(-20);
  expect(
    launch('{ kind: seesaw, at: [30, 40], length: 50 }', { vy: 100 }, 0.6).parts[0].angle,
  ).toBeLessThan(-0.1);
  expect(
    launch('{ kind: peg, at: [-60, 0], slide: { by: [80, 0], seconds: 2 } }', {}, 1).ball.vx,
  ).toBeGreaterThan(80);
  expect(launch('{ kind: block, at: [40, 0], hits: 1 }', { vx: 100 }, 0.5)).toMatchObject({
    parts: [],
  });

  const gate = '{ kind: gate, at: [40, -30], to: [40, 30], seconds: 2, phase: PHASE }';
  expect(launch(gate.replace('PHASE', '0'), { vx: 100 }, 0.8).ball.x).toBeLessThan(0);
  expect(launch(gate.replace('PHASE', '0.5'), { vx: 100 }, 0.8).ball.x).toBeGreaterThan(70);
  const waiting = '{ kind: gate, at: [40, -30], to: [40, 30], seconds: 1, waits: true }';
  expect([1.1, 1.4].map((seconds) => launch(waiting, { vx: 100 }, seconds).parts[0].gate)).toEqual([
    0, 1,
  ]);
});

test('a wall stops shots', () => {
  const content = withYaml(
    arenaYaml('parts: [{ kind: gate, at: [0, -120], to: [0, 120], seconds: 20, open: 0.1 }]'),
  );
  const match = new Match(
    castSpec(content, 'duel', houseFighters(content, ['gun', 'gun']), { arena: 'test' }),
    's',
  );
  const { world } = match;
  world.balls.forEach((ball, i) => (ball.x = i ? 80 : -80));
  const shots = new Set();
  while (match.tick < toTicks(10)) {
    match.step();
    for (const shot of world.shots) shots.add(shot);
  }
  // One that is fired from a muzzle which pokes through the wall may still land.
  expect(shots.size).toBeGreaterThan(10);
  expect(world.tally.hits).toBeLessThan(shots.size / 10);
});
