import { expect, test } from 'vitest';
import { survey } from '../../../shared/content/survey.ts';
import { arenaYaml, DASH, withYaml } from '../../fixtures/layouts.ts';
import { catalog } from '../../fixtures/matches.ts';

const courseWith = (parts: string, more = '') =>
  `${DASH}      - { height: 200, ${more} parts: [${parts}] }\n`;
const WALL_ACROSS = '{ kind: wall, through: [[-160, 50], [160, 60]] }';

test('the built-in arenas and courses pass', () => {
  expect([...catalog.arenas, ...catalog.courses].flatMap(survey)).toEqual([]);
});

test.for([
  [
    'outline: [[-99, -99], [99, 99], [99, -99], [-99, 99]]',
    'outline[0]: the wall from this corner crosses another',
  ],
  ['outline: [[-99, -99], [200, 0], [-99, 99]]', 'outline[1]: x and y must be from -120 to 120'],
  ['outline: [[-30, -30], [30, -30], [0, 30]]', 'has no room to start in'],
  ['parts: [{ kind: paddle, at: [0, 0], length: 160, spin: 9 }]', 'has no room to start in'],
  ['parts: [{ kind: wall, through: [[0, -120], [0, 120]] }]', 'has a sealed pocket'],
  ['parts: [{ kind: portal, at: [0, 0], to: [300, 0] }]', 'parts[0].to: leads outside'],
  [
    'parts: [{ kind: portal, at: [0, 0], to: [10, 0] }]',
    "parts[0].to: leads into a portal's mouth",
  ],
  ['parts: [{ kind: bumpr, at: [0, 0] }]', 'unknown kind "bumpr"; did you mean "bumper"?'],
  ['parts: [{ at: [0, 0] }]', 'kind: must be one of wall, peg'],
  ['parts: [{ kind: peg, at: [0] }]', 'at: must be two numbers'],
  ['parts: [{ kind: zone, at: [0, 0], status: slo }]', 'did you mean "slow"?'],
  [
    'parts: [{ kind: block, at: [0, 0], grid: { columns: 16, rows: 16, gap: [9, 9] } }]',
    'has 256 parts',
  ],
  [
    "colours: { sky: blue, horizon: '#000000', floor: '#000000', wall: '#000000' }",
    'sky: must be a colour',
  ],
])('an arena with %s is refused', ([fields, why]) => {
  expect(() => withYaml(arenaYaml(fields))).toThrow(why);
});

test('a room behind a gate or a portal is no pocket', () => {
  const wall = '{ kind: wall, through: [[0, -120], [0, 120]] }';
  const portals = '{ kind: portal, at: [-60, 60], to: [60, -60], mirror: true }';
  for (const parts of [
    `${wall}, ${portals}`,
    '{ kind: gate, at: [0, -120], to: [0, 120], seconds: 2 }',
  ])
    expect(withYaml(arenaYaml(`parts: [${parts}]`)).arenas).toHaveLength(13);
});

test('a course with no way to the finish is refused, at the stretch that blocks it', () => {
  const narrow = '{ kind: wall, through: [[-160, 50], [-10, 60]], mirror: true }';
  for (const parts of [WALL_ACROSS, narrow])
    expect(() => withYaml(courseWith(parts))).toThrow(
      ':10: courses[0].stretches[1]: there is no way to the finish',
    );
  const round = `${WALL_ACROSS}, { kind: portal, at: [120, 30], to: [0, 150] }`;
  expect(withYaml(courseWith(round)).courses).toHaveLength(9);
});

test('a course that is too long is refused', () => {
  expect(() => withYaml(`${DASH}      - { height: 2000, repeat: 4, parts: [] }`)).toThrow(
    'is 8090 pixels long',
  );
});

test('parts that are heaped up, or far outside, are refused', () => {
  const paddle = '{ kind: paddle, at: [0, 100], length: 200, arms: 8, spin: 90, mirror: true }';
  expect(() => withYaml(courseWith(`${paddle}, ${paddle}`))).toThrow(
    'stretches[1].parts[1]: makes more than 20 bars and posts in one square',
  );
  const pegs = '{ kind: peg, at: [0, 0], grid: { columns: 1, rows: 7, gap: [0, 2000] } }';
  expect(() => withYaml(arenaYaml(`parts: [${pegs}]`))).toThrow(
    'parts[0]: reaches more than 400 pixels outside',
  );
});
