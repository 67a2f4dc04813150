import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { requestedSpec } from '../../server/cli/match-request.ts';
import { packagePath } from '../../server/package-path.ts';
import { Match } from '../../shared/modes/match.ts';
import { replayOf } from '../../shared/replay/record.ts';
import { readReplay, writeReplay } from '../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../shared/replay/verify.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { spoiled } from '../fixtures/junk.ts';
import { arenaYaml, withYaml } from '../fixtures/layouts.ts';
import { mistyped, unlessRefused } from '../fixtures/typing.ts';

const EXAMPLE = readFileSync(packagePath('assets/example-layouts.yaml'), 'utf8');

const between = (min: number, max: number) =>
  fc.oneof(
    fc.constantFrom(min, max),
    fc.double({ min, max, noNaN: true }),
    fc.integer({ min: Math.ceil(min), max: Math.floor(max) }),
  );
const whole = (max: number) => fc.integer({ min: 1, max });
// Round numbers often coincide, which makes bars of no length and parts on one spot.
const coordinate = fc.oneof(fc.constantFrom(0, 60, -60), between(-120, 120));
const at = fc.tuple(coordinate, coordinate);
const far = fc.tuple(between(-2000, 2000), between(-2000, 2000));
const phase = fc.constantFrom(0, 0.5, 1);
const slide = fc.record({ by: at, seconds: between(0.5, 60), phase });
const grid = fc.record({ columns: whole(3), rows: whole(3), gap: at, stagger: fc.boolean() });
const arms = { arms: whole(8), angle: between(-360, 360) };
const length = between(8, 200);

function partOf(kind: string, needed: object, optional = {}) {
  const radius = between(kind === 'zone' ? 8 : 3, 80);
  const fields = { ...needed, ...optional, radius, mirror: fc.boolean() };
  return fc
    .record<Record<string, unknown>>(fields, { requiredKeys: Object.keys(needed) })
    .map((part) => ({ kind, ...part }));
}

const parts = fc.array(
  fc.oneof(
    partOf('wall', { through: fc.array(at, { minLength: 2, maxLength: 4 }) }, { slide }),
    partOf('peg', { at }, { grid, slide }),
    partOf('bumper', { at }, { to: at, kick: between(50, 448), grid, slide }),
    partOf('paddle', { at, length, spin: between(-360, 360) }, arms),
    partOf('seesaw', { at, length }, { ...arms, tilt: between(1, 180) }),
    partOf('gate', { at, to: at, seconds: between(0.5, 20) }, { waits: fc.boolean(), phase }),
    partOf('block', { at }, { width: between(0, 200), hits: whole(99), grid }),
    partOf('conveyor', { at, to: at, speed: between(-400, 400) }),
    partOf('portal', { at, to: at }),
    partOf(
      'zone',
      { at },
      {
        size: fc.tuple(length, length),
        wind: far,
        pull: between(-2000, 2000),
        drag: between(0, 8),
        status: fc.constant('slow'),
      },
    ),
  ),
  { maxLength: 4 },
);
const gravity = between(0.2, 2);
const outline = fc.oneof(
  fc.array(at, { minLength: 3, maxLength: 6 }),
  fc
    .array(at, { maxLength: 2 })
    .map((more) => [[-120, -120], [120, -120], [120, 120], [-120, 120], ...more]),
);
const arenas = fc.record({ parts, gravity, outline }, { requiredKeys: ['parts'] });
const stretch = fc.record({
  height: between(20, 200),
  parts,
  repeat: whole(2),
  flip: fc.boolean(),
});
const courses = fc.record({
  gravity,
  stretches: fc.array(stretch, { minLength: 1, maxLength: 2 }),
});

/** The catalog with that layout as `test`, if it is accepted. */
const catalogWith = (section: string, layout: object) =>
  unlessRefused(() =>
    withYaml(stringify({ [section]: [{ id: 'test', name: 'Test', emoji: '🧪', ...layout }] })),
  );

function expectPlayable(catalog, request) {
  const match = new Match(requestedSpec(catalog, request, 'any'), 'any');
  while (!match.over) {
    match.step();
    const broken = match.world.balls.find(
      ({ x, y, vx, vy, angle }) => !Number.isFinite(x + y + vx + vy + angle),
    );
    if (broken) throw new Error(`tick ${match.tick}: broken ${broken.id}`);
  }
  const replay = readReplay(writeReplay(replayOf(match)));
  expect(verifyReplay(replay)).toMatchObject({ ok: true });
  Playhead.of(match.track.whole()).advance(Infinity);
}

test('a pack of layouts with a slip in it loads, or is refused in a line', async () => {
  const texts = fc.oneof(
    mistyped([EXAMPLE]),
    spoiled(parse(EXAMPLE)).map((data) => stringify(data)),
  );
  const reads = fc.property(texts, async (text) => {
    await unlessRefused(() => withYaml(text));
  });
  await fc.assert(reads, { seed: 1, numRuns: 60 });
});

test('a seesaw may knock against the floor', () => {
  const catalog = withYaml(arenaYaml('parts: [{ kind: seesaw, at: [0, 100], length: 40 }]'));
  expectPlayable(catalog, {
    mode: 'duel',
    fighters: ['sword', 'bow'],
    set: { arena: 'test', health: 10 },
  });
});

test('any arena that is accepted plays to an end, and its replay verifies', async () => {
  const plays = fc.property(arenas, fc.constantFrom(2, 2, 7), async (arena, balls) => {
    const catalog = await catalogWith('arenas', arena);
    fc.pre(catalog !== undefined);
    const set = { arena: 'test', health: 10 };
    expectPlayable(catalog, { mode: balls > 2 ? 'royale' : 'duel', balls, set });
  });
  await fc.assert(plays, { seed: 1, numRuns: 15, endOnFailure: true });
});

test('any course that is accepted is raced to an end, and its replay verifies', async () => {
  const plays = fc.property(
    courses,
    fc.constantFrom(2, 5),
    fc.boolean(),
    async (course, balls, heat) => {
      const catalog = await catalogWith('courses', course);
      fc.pre(catalog !== undefined);
      expectPlayable(catalog, { mode: 'race', balls, set: { course: 'test', heat } });
    },
  );
  await fc.assert(plays, { seed: 1, numRuns: 8, endOnFailure: true });
});
