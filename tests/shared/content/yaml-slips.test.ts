import { expect, test } from 'vitest';
import { parseDocument } from 'yaml';
import { parsePack } from '../../../shared/content/pack-file.ts';
import { FileError } from '../../../shared/content/yaml-file.ts';
import { EXAMPLE_PACK } from '../../fixtures/example-pack.ts';

const LINES = EXAMPLE_PACK.split('\n');

function problemsIn(text: string) {
  try {
    parsePack(text, 'p.yaml');
    return [];
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return error.problems;
  }
}

test.each<[string, (line: string) => string, RegExp, number]>([
  ['a space too many', (line) => line && ` ${line}`, /indent/, 2],
  ['two spaces too many', (line) => line && `  ${line}`, /indent/, 2],
  ['a space too few', (line) => line.replace(/^ /, ''), /indent/, 1],
  ['two spaces too few', (line) => line.replace(/^ {2}/, ''), /indent/, 1],
  ['a tab for its spaces', (line) => line.replace(/^ +/, '\t'), /indented with a tab/, 0],
  ['a tab after spaces', (line) => line.replace(/^( *) {2}/, '$1\t'), /indented with a tab/, 0],
  ['no colon', (line) => line.replace(':', ''), /"name: value"/, 0],
  ['no space after its colon', (line) => line.replace(': ', ':'), /"name: value"/, 0],
  ['a colon in its text', (line) => line.replace(/name: .*/, '$&: II'), /needs quotes/, 0],
  ['an open brace', (line) => line.replace(' }', ''), /is not closed/, 2],
])('any line with %s gets one problem, in plain words', (_, slip, words, mostLinesOff) => {
  const broken = LINES.map((line, i) => ({ at: i + 1, text: LINES.with(i, slip(line)).join('\n') }))
    // Some slips leave YAML that means something else.
    .filter(({ text }) => parseDocument(text).errors.length > 0);
  expect(broken.length).toBeGreaterThan(3);
  for (const { at, text } of broken) {
    const problems = problemsIn(text);
    expect(problems, `line ${at}`).toMatchObject([{ message: expect.stringMatching(words) }]);
    expect(Math.abs(problems[0].line - at), `line ${at}`).toBeLessThanOrEqual(mostLinesOff);
  }
});

test('a field that is indented too far is itself marked, not the one above', () => {
  expect(problemsIn(EXAMPLE_PACK.replace('    tint', '     tint'))).toMatchObject([
    { line: 7, column: 6, message: expect.stringContaining('further than the field above') },
  ]);
});

test.each([
  [`\`\`\`yaml\n${EXAMPLE_PACK}\`\`\`\n`, 1],
  [`Here is your pack:\n\n\`\`\`\n${EXAMPLE_PACK}\`\`\`\nEnjoy!`, 3],
  [`${EXAMPLE_PACK}\`\`\``, LINES.length],
  ['```json\n{ "items": [] }\n```', 1],
])('a Markdown fence is named (%#)', (text, line) => {
  expect(problemsIn(text)).toMatchObject([
    { line, message: expect.stringContaining('code fence') },
  ]);
});

test.each([
  ['items:\n  - id: a\n    says: {damage} damage a hit.\n', 3, 'starts with "{" needs quotes'],
  ['// mine\n{\n  "items": []\n}', 1, 'a comment starts with "#"'],
  ['items: []\nunits: []\nitems: []', 3, 'written twice'],
  ['items:\n  - { id: a, name: A, grants: {}, emoji: cat.jpg }', 2, '.png or .webp'],
])('%j is told its real cause', (text, line, words) => {
  expect(problemsIn(text)).toMatchObject([{ line, message: expect.stringContaining(words) }]);
});
