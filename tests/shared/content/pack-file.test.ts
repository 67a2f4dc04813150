import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { packagePath } from '../../../server/package-path.ts';
import { checkContent, PACK_LIMITS } from '../../../shared/content/check.ts';
import { parsePack } from '../../../shared/content/pack-file.ts';
import twemoji from '../../../shared/content/twemoji.json' with { type: 'json' };
import { formatProblem, FileError } from '../../../shared/content/yaml-file.ts';
import { playMatch } from '../../../shared/modes/match.ts';
import { houseFighters, specOf } from '../../../shared/modes/spec.ts';
import { replayOf } from '../../../shared/replay/record.ts';
import { readReplay, writeReplay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { EXAMPLE_PACK, LAMP } from '../../fixtures/example-pack.ts';

const read = (text: string) => parsePack(text, 'p.yaml');

function problemsIn(text: string): string[] {
  try {
    read(text);
    return [];
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return error.problems.map((problem) => formatProblem('p.yaml', problem));
  }
}
const lines = (count: number, line: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => line(i)).join('\n');

test('the worked example in the manual is the one that ships, and it fights', () => {
  expect(readFileSync(packagePath('docs/packs.md'), 'utf8')).toContain(
    `\`\`\`yaml\n${EXAMPLE_PACK}\`\`\``,
  );
  const pack = read(EXAMPLE_PACK);
  const spec = specOf(pack, 'duel', houseFighters(pack, ['baguette+honey-pot', 'baguette']));
  expect(playMatch(spec, 'example', { record: false }).world.tally.hits).toBeGreaterThan(10);
});

test("the manual's weapon that escalates does all that it says", () => {
  const pack = read(LAMP);
  const { track } = playMatch(specOf(pack, 'duel', houseFighters(pack, ['lamp', 'lamp'])), 'lamp');
  const kinds = Playhead.of(track.whole()).frames.flatMap(({ events }) =>
    events.map(({ kind }) => kind),
  );
  expect(kinds).toEqual(expect.arrayContaining(['spurt', 'ultimate', 'rearm', 'knockout']));
});

test.each([
  ['with a byte-order mark', `\u{feff}${EXAMPLE_PACK}`],
  ['with CRLF', EXAMPLE_PACK.replaceAll('\n', '\r\n')],
  ['with CR', EXAMPLE_PACK.replaceAll('\n', '\r')],
  ['with no-break spaces', EXAMPLE_PACK.replaceAll(' ', '\u{a0}')],
  ['between document markers', `---\n${EXAMPLE_PACK}---\n`],
  ['with ids in capitals', EXAMPLE_PACK.replace('id: sticky', 'id: STICKY')],
  ['as JSON', JSON.stringify(parse(EXAMPLE_PACK), null, '\t')],
  ['as JSON on one line', JSON.stringify(parse(EXAMPLE_PACK))],
  [
    'with an alias',
    EXAMPLE_PACK.replace('emoji: 🍯\n    rules', 'emoji: *e\n    rules').replace('🍯', '&e 🍯'),
  ],
  ['with a merge', EXAMPLE_PACK.replace('{ reach: 24,', '{ <<: { reach: 24 },')],
])('a pack saved %s loads the same', (_, text) => {
  expect(text).not.toBe(EXAMPLE_PACK);
  expect(read(text)).toEqual(read(EXAMPLE_PACK));
});

test('every problem is listed in order, with its line, its field and the nearest valid word', () => {
  const text = EXAMPLE_PACK.replace('format: 1', 'wepons: []')
    .replace('seconds: 2', 'seconds: 0')
    .replace('points: 315\n    face', 'ponts: 315\n    fase')
    .replace('when: touch', 'when: tuoch')
    .replace('{ id: sticky }', '{ id: stiky }');
  expect(problemsIn(text)).toEqual([
    'p.yaml:1: wepons: unknown field "wepons"; did you mean "weapons"?',
    'p.yaml:8: statuses[0].seconds: needs to be above 0',
    'p.yaml:13: weapons[0].face: is missing',
    'p.yaml:16: weapons[0].ponts: unknown field "ponts"; did you mean "points"?',
    'p.yaml:17: weapons[0].fase: unknown field "fase"; did you mean "face"?',
    'p.yaml:22: weapons[0].rules[0].when: unknown word "tuoch"; did you mean "touch"?',
    'p.yaml:45: items[0].rules[0].do[0].status.id: unknown status "stiky"; did you mean "sticky"?',
  ]);
});

test.each([
  ['⚔', true],
  ['⚔️', true],
  ['🧑‍🚀', true],
  ['🇳🇴', true],
  ['👍🏽', true],
  ['🥖🥖', false],
  ['🥖‍🚀', false],
  ['🇿🇿', false],
  ['x', false],
])('the emoji %s is taken only if Twemoji draws it', (emoji, drawn) => {
  const problems = problemsIn(EXAMPLE_PACK.replace('🥖', emoji));
  expect(problems.map((problem) => problem.includes('Twemoji'))).toEqual(drawn ? [] : [true]);
});

const bomb = (seed: string, grow: (alias: string) => string) =>
  `a0: &a0 ${seed}\n${lines(14, (i) => `a${i + 1}: &a${i + 1} ${grow(Array(9).fill(`*a${i}`).join(', '))}`)}`;
const { bytes, nesting } = PACK_LIMITS;

test.each([
  ['nothing in it', '# soon\n', 'is empty'],
  ['a byte too many', '#'.repeat(bytes + 1), 'larger than 1 MB'],
  ['too many bytes in few characters', `#${'é'.repeat(bytes / 2)}`, 'larger than 1 MB'],
  ['a megabyte of brackets', '['.repeat(bytes), 'nested more than 32'],
  ['a megabyte of dashes', '- '.repeat(bytes / 2), 'nested more than 32'],
  ['a megabyte of closing brackets', ']'.repeat(bytes), 'Unexpected'],
  ['one level too many', '['.repeat(nesting + 1) + ']'.repeat(nesting + 1), 'nested more than 32'],
  [
    'depth made of aliases',
    `- &a0 []\n${lines(900, (i) => `- &a${i + 1} [*a${i}]`)}`,
    'nested more',
  ],
  ['a great many keys', lines(90_000, (i) => `k${i}: 1`), 'more than 100 fields'],
  ['a great many keys in braces', `{${lines(80_000, (i) => `k${i}: 1,`)}}`, 'more than 100 fields'],
  ['an endless list', `[${'1,'.repeat(400_000)}]`, 'more than 1000 entries'],
  ['an alias bomb', bomb('lol', (aliases) => `[${aliases}]`), 'aliases'],
  ['a bomb of empty lists', bomb('[]', (aliases) => `[${aliases}]`), 'aliases'],
  ['a bomb of merges', bomb('{}', (aliases) => `{ <<: [${aliases}] }`), 'aliases'],
  ['an alias inside its anchor', 'weapons: &a [*a]', 'must come after'],
  ['a key twice', 'items: []\nitems: []', 'written twice'],
  ['two documents', 'items: []\n---\nweapons: []', 'one document'],
  ['a list for a key', '[a]: 1', 'keys must be strings'],
  ['garbled text', 'items: [] # caf\u{fffd}', 'UTF-8'],
])('a pack with %s is refused', (_, text, cause) => {
  expect(problemsIn(text)).toEqual([expect.stringContaining(cause)]);
});

test('a full section that shares its rules through an alias loads', () => {
  const first = '  - { id: i, name: I, emoji: 🍯, rules: &rules [{ when: hit, do: [heal: 1] }] }';
  const rest = lines(499, (i) => `  - { id: i${i}, name: I, emoji: 🍯, rules: *rules }`);
  const { items } = read(`items:\n${first}\n${rest}\n`);
  expect(items.map(({ rules }) => rules?.length)).toEqual(Array(500).fill(1));
});

test('whatever is done to a pack, it loads or gets a FileError', () => {
  const junk = fc.oneof(
    fc.string(),
    fc.jsonValue().map((value) => stringify(value)),
  );
  const property = fc.property(fc.nat(EXAMPLE_PACK.length), fc.nat(20), junk, (at, cut, text) => {
    const problems = problemsIn(EXAMPLE_PACK.slice(0, at) + text + EXAMPLE_PACK.slice(at + cut));
    return problems.every((problem) => /^p\.yaml:[1-9]\d*: .+$/.test(problem));
  });
  return fc.assert(property, { seed: 4, numRuns: 60 });
});

test('a replay verifies though its rules name a stat and a tag that nobody in the match has', () => {
  const pack = read(`
    weapons:
      - { id: a, name: A, emoji: 🥖, face: 😋, stats: { maxHealth: 3 }, grows: { stat: reach, label: R },
          rules: [{ when: touch, do: [damage: 1 + other.fur] }] }
      - { id: b, name: B, emoji: 🥖, face: 😋, tags: [furry], stats: { fur: 1 }, grows: { stat: fur, label: F } }
    items:
      - { id: c, name: C, emoji: 🍯, grants: { fur: { add: 1 } },
          rules: [{ when: hit, if: { otherHas: furry }, do: [heal: 1] }] }`);
  const match = playMatch(specOf(pack, 'duel', houseFighters(pack, ['a+c', 'a'])), 'seed');
  expect(verifyReplay(readReplay(writeReplay(replayOf(match))))).toMatchObject({ ok: true });
});

test("the verifier's looser check takes every emoji that a pack may use", () => {
  const all = twemoji.emoji.split(' ').map((emoji, i) => ({ id: `e${i}`, name: 'E', emoji }));
  for (let from = 0; from < all.length; from += PACK_LIMITS.piecesPerSection) {
    const items = all.slice(from, from + PACK_LIMITS.piecesPerSection);
    expect(checkContent({ items }, { excerpt: true }).problems).toEqual([]);
  }
});

test.each([
  ['stats: { constructor: 1 }', 'stats.constructor: is a reserved word; choose another name'],
  ['rules: [{ when: HIT, do: [heal: 1] }]', 'when: unknown word "HIT"; did you mean "hit"?'],
  ['stats: { reach: "24" }', 'stats.reach: must be a number, without quotes'],
  ['stats: { reach: }', 'stats.reach: has no value'],
  ['grants: { MAXHEALTH: { add: 1 } }', 'did you mean "maxHealth"?'],
])('an item with %s is told what to write', (field, advice) => {
  expect(problemsIn(`items: [{ id: a, name: A, emoji: 🍯, ${field} }]`)).toEqual([
    expect.stringContaining(advice),
  ]);
});
