import { expect, test } from 'vitest';
import { itemsFor } from '../../../shared/engine/rules/content.ts';
import { Random } from '../../../shared/math/random.ts';
import { ABOUT } from '../../../shared/modes/about.ts';
import { castSpec } from '../../../shared/modes/casting.ts';
import { BOT_TAKES_OVER } from '../../../shared/modes/controls.ts';
import { LEAVE, readWares } from '../../../shared/modes/games/wares.ts';
import { GROUND, HERO_RADIUS, LEDGES, moveHero } from '../../../shared/modes/hero/ground.ts';
import { Match, playMatch } from '../../../shared/modes/match.ts';
import { replayOf } from '../../../shared/replay/record.ts';
import { readReplay, writeReplay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { toTicks } from '../../../shared/track/ticks.ts';
import { catalog } from '../../fixtures/matches.ts';

const playerWith = (items) => ({ name: 'Ann', face: '🐸', side: 0, badge: 'ann', items });

function gameOf(mode, items = [], seed = 'seed') {
  const match = new Match(castSpec(catalog, mode, [playerWith(items)]), seed);
  const runFor = (seconds) => {
    for (let tick = 0; tick < toTicks(seconds) && !match.over; tick++) match.step();
  };
  function gauge(name) {
    const playhead = Playhead.of(match.track.whole());
    playhead.seek(playhead.end);
    return playhead.scene.gauges.get(name);
  }
  const steer = (fields) => match.input(0, ...ABOUT[mode].controls.read(fields));
  return { match, world: match.world, runFor, gauge, steer };
}

const targetsIn = ({ balls }) => balls.filter(({ side }) => side === 1);

test.each([
  ['hero', 1],
  ['hero', 4],
  ['targets', 1],
])('bots win some games of %s for %i and lose others', (mode, seats) => {
  const bots = Array.from({ length: seats }, () => ({ name: 'Bot', face: '🤖', side: 0 }));
  const spec = castSpec(catalog, mode, bots);
  const results = Array.from(
    { length: 16 },
    (_, i) => playMatch(spec, `${i}`, { record: false }).result,
  );
  expect(new Set(results.map(({ winner }) => winner))).toEqual(new Set([0, 1]));
  for (const { winner, points } of results) expect(points[0] === 5).toBe(winner === 0);
  expect(playMatch(spec, '3').result).toEqual(results[3]);
});

test.each(['hero', 'targets'])('%s survives any inputs, and its replay verifies', (mode) => {
  const random = new Random(mode);
  const numbers = [0, 1, 2, 9, -1, 0.5, 77, -1e300, 1e300, BOT_TAKES_OVER];
  for (let game = 0; game < 4; game++) {
    const { match } = gameOf(mode, [], `${game}`);
    while (!match.over) {
      const values = Array.from({ length: random.below(8) }, () => random.pick(numbers));
      if (random.chance(0.1)) match.input(random.pick([0, 0, 0, 1, -1]), ...values);
      match.step();
    }
    expect(match.world.balls.every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
    const replay = readReplay(writeReplay(replayOf(match)));
    expect(verifyReplay(replay).ok).toBe(true);
    expect(verifyReplay({ ...replay, inputs: [] }).ok).toBe(false);
  }
});

test.each(['hero', 'targets'] as const)('every rule of every item of %s runs', (mode) => {
  const items = itemsFor(catalog, mode);
  expect(items).toHaveLength(15);
  const spec = castSpec(catalog, mode, []);
  const waiting = new Set(spec.content.items.flatMap(({ rules = [] }) => rules));
  for (const carried of [0, 4, 8, 12].map((from) => items.slice(from, from + 4))) {
    const fighters = [{ name: 'Bot', face: '🤖', side: 0, items: carried.map(({ id }) => id) }];
    const match = new Match({ ...spec, fighters }, 'all', {
      onRule: (rule) => waiting.delete(rule),
    });
    while (!match.over) match.step();
  }
  expect([...waiting]).toEqual([]);
});

test('an invasion never hands out the items of a game', () => {
  const spec = castSpec(catalog, 'invasion', [{ name: 'A', face: '🐸', side: 0, weapon: 'sword' }]);
  expect(spec.content.items.filter(({ game }) => game)).toEqual([]);
});

test('a hero reaches each ledge from the one below, and a tap jumps lower than a hold', () => {
  const [low, , high] = LEDGES;
  const hero = { x: low.right - 10, y: GROUND.halfHeight - HERO_RADIUS, vx: 0, vy: 0 };
  function hold(seconds, way, jump, who = hero) {
    for (let tick = 0; tick < toTicks(seconds); tick++)
      moveHero(who, { way, jump, fire: 0, aim: 0 });
    return who.y + HERO_RADIUS;
  }
  const tapped = { ...hero };
  hold(0.03, 0, 1, tapped);
  expect(hold(1, 0, 0, tapped)).toBe(GROUND.halfHeight);
  hold(0.35, 0, 1);
  expect(hold(1, 0, 0)).toBe(low.top);
  hold(0.35, 1, 1);
  hold(0.3, 1, 0);
  expect(hold(1, 0, 0)).toBeCloseTo(high.top);
});

test('forged inputs move and fire a hero no faster than a held key', () => {
  const [honest, forged] = [gameOf('hero'), gameOf('hero')];
  honest.steer({ move: 1, way: 1, fire: 1, aim: 180 });
  for (let tick = 0; tick < toTicks(1.2); tick++) {
    for (let again = 0; again < 5; again++) forged.match.input(0, 0, 1e9, 0, 1e9, 180, again);
    for (const { match } of [honest, forged]) match.step();
  }
  const stateOf = ({ world }) => [
    world.balls[0].x,
    world.shots.filter(({ side }) => side === 0).length,
  ];
  expect(stateOf(forged)).toEqual(stateOf(honest));
  expect(stateOf(honest)).toEqual([expect.closeTo(178, -1), 3]);
});

test('a hero who stands still loses five hearts, one at a time, with 2 s of safety after each', () => {
  const { match, world } = gameOf('hero');
  const [hero] = world.balls;
  const lost = [];
  for (let hearts = hero.hp; !match.result; hearts = hero.hp) {
    match.step();
    if (hero.hp < hearts) lost.push([hearts - hero.hp, match.tick]);
  }
  expect(lost.map(([hearts]) => hearts)).toEqual([1, 1, 1, 1, 1]);
  lost
    .slice(1)
    .forEach(([, tick], i) => expect(tick - lost[i][1]).toBeGreaterThanOrEqual(toTicks(2)));
  expect(match.result).toMatchObject({ winner: 1, points: [0, 1] });
});

test('a doubled press takes one prize and buys nothing, and a ware is sold once', () => {
  const { match, runFor, gauge, steer } = gameOf('hero');
  steer({ move: 1, fire: 1 });
  while (!match.over && !gauge('counter')?.length) runFor(1);
  const [gold] = gauge('purses');
  expect(readWares(gauge('wares0')).map(({ price }) => price)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  for (const _ of [1, 2]) {
    steer({ take: 0, visit: 1 });
    runFor(0.1);
  }
  expect([gauge('counter')[0], gauge('purses')]).toEqual([2, [gold]]);

  // A player who reloads finds their gold as they left it.
  match.input(0, BOT_TAKES_OVER);
  runFor(10);
  expect(gauge('purses')).toEqual([gold]);

  const wares = readWares(gauge('wares0'));
  const cheap = wares.findIndex(({ price }) => price <= gold);
  for (const take of [cheap, cheap, 7, ...wares.keys()]) steer({ take, visit: 2 });
  runFor(0.1);
  const spent = readWares(gauge('wares0')).reduce(
    (sum, { sold, price }) => sum + (sold ? price : 0),
    0,
  );
  expect(spent).toBeGreaterThan(0);
  expect(gauge('purses')).toEqual([gold - spent]);
  expect(spent).toBeLessThanOrEqual(gold);
  steer({ take: LEAVE, visit: 2 });
  runFor(0.1);
  expect(gauge('wave')).toEqual([2, 5]);
});

test('targets stand 48 apart, and rise from 6 to 12', () => {
  const { world, runFor } = gameOf('targets');
  runFor(1);
  expect(targetsIn(world)).toHaveLength(6);
  runFor(6.95);
  const all = targetsIn(world);
  expect(all.length).toBeGreaterThanOrEqual(11);
  for (const a of all) for (const b of all) expect(a === b || a.distanceTo(b) >= 48).toBe(true);
});

test('a miss breaks the combo, but not a click at a target that has just gone, nor one that is forgiven', () => {
  const { match, world, runFor, steer } = gameOf('targets', ['targets-plaster']);
  runFor(1);
  function click({ x, y }) {
    steer({ x, y, click: match.tick });
    runFor(0.1);
    return world.scoring.combo;
  }
  const [target] = targetsIn(world);
  const corner = { x: 120, y: 120 };
  expect([target, target, target, target, corner, corner].map(click)).toEqual([1, 2, 3, 3, 3, 0]);
});

test('however many clicks are forged, and whatever ticks they claim, 12 a second land', () => {
  const { match, world, steer } = gameOf('targets');
  const random = new Random('forger');
  while (match.tick < toTicks(4)) {
    for (const { x, y } of targetsIn(world))
      for (const click of [0, match.tick - random.below(400), match.tick + 1e6])
        steer({ x, y, click });
    match.step();
  }
  expect(world.tally.hits).toSatisfy((hits) => hits > 30 && hits <= 48);
});

test('cashing out needs the target, counts for its own round alone, and pays for the time left', () => {
  const { match, world, runFor, gauge, steer } = gameOf('targets');
  runFor(1);
  steer({ cashOut: 1 });
  for (let hit = 0; hit < 10; hit++) {
    const [{ x, y }] = targetsIn(world);
    steer({ x, y, click: match.tick });
    runFor(0.1);
  }
  steer({ cashOut: 2 });
  runFor(0.1);
  expect(gauge('stopped')).toBe(0);
  steer({ cashOut: 1 });
  runFor(0.1);
  expect(gauge('pay').slice(0, 4)).toEqual(['Round cleared', '10', '5 s to spare', '2']);
  expect(gauge('purses')).toEqual([12]);
});
