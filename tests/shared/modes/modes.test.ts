import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../../server/package-path.ts';
import { NO_CONTENT } from '../../../shared/engine/rules/content.ts';
import { World } from '../../../shared/engine/world.ts';
import { Random } from '../../../shared/math/random.ts';
import { boxFor, scatter } from '../../../shared/modes/box.ts';
import { houseSpec } from '../../../shared/modes/casting.ts';
import { lineupOf } from '../../../shared/modes/lineup.ts';
import { playMatch } from '../../../shared/modes/match.ts';
import { reshaped } from '../../../shared/modes/polygon.ts';
import { plainKit } from '../../../shared/modes/sandbox/sandbox.ts';
import { replayOf } from '../../../shared/replay/record.ts';
import { readReplay, writeReplay } from '../../../shared/replay/replay-file.ts';
import { lineupIn } from '../../../shared/replay/track-lineup.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { toTicks } from '../../../shared/track/ticks.ts';
import { catalog } from '../../fixtures/matches.ts';

describe.each([
  ['duel', { sides: 7 }, 2],
  ['royale', {}, 8],
  ['teams', { teams: 3 }, 3],
  ['teams', { boss: true }, 2],
  ['heptagon', { balls: 6 }, 6],
  ['rally', {}, 2],
  ['invasion', {}, 2],
  ['invasion', { wave: 4 }, 2],
])('%s with %o', (mode, options, sides) => {
  it('ends, verifies, and has the same sides in its announcement as on its track', () => {
    const spec = houseSpec(catalog, mode, 'house', options);
    const replay = readReplay(writeReplay(replayOf(playMatch(spec, 'every mode'))));
    expect(verifyReplay(replay)).toMatchObject({ ok: true });

    const names = lineupOf(spec).map(({ name }) => name);
    expect(new Set(names).size).toBe(sides);
    expect(lineupIn(Playhead.of(replay.track).scene).map(({ name }) => name)).toEqual(names);
    expect(replay.result.winner ?? 0).toBeLessThan(sides);
  });
});

it.each([3, 7, 12])('two balls stay in a turning %i-gon, and lively, for 5 minutes', (sides) => {
  const plan = { ...reshaped(boxFor(2), { sides }), overtime: false };
  const world = new World(plan, NO_CONTENT, new Random('polygon'));
  const balls = scatter(
    world,
    [0, 1].map((side) => ({ kit: plainKit(side), side })),
  );
  const ticks = toTicks(300);
  let [speed, shallowest] = [0, Infinity];
  while (world.tick < ticks) {
    world.step();
    for (const ball of balls) {
      speed += ball.speed / ticks / 2;
      shallowest = Math.min(shallowest, world.arena.depthOf(ball));
    }
  }
  expect(world.arena.angle).toBeGreaterThan(100);
  expect(shallowest).toBeGreaterThan(0);
  expect(speed).toBeGreaterThan(260);
  expect(speed).toBeLessThan(370);
});

function importsOf(file, found = new Set()) {
  const imports = readFileSync(file, 'utf8').matchAll(/^import (?!type )[^;]*?'([^']+)';/gm);
  for (const [, name] of imports) {
    const path = name.startsWith('.') ? join(dirname(file), name) : name;
    if (!found.has(path) && found.add(path) && path !== name) importsOf(path, found);
  }
  return found;
}

it.each([
  ['shared/modes/lineup.ts', false],
  ['shared/modes/rally/court.ts', false],
  ['shared/modes/match.ts', true],
])('%s loading planck is %s', (file, loads) => {
  expect(importsOf(packagePath(file)).has('planck')).toBe(loads);
});
