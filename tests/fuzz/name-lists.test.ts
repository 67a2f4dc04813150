import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyOf, numberNamesakes } from '../../shared/name-list/namesakes.ts';
import { readingsOf, readNameList } from '../../shared/name-list/readings.ts';
import { tidyName } from '../../shared/names.ts';
import { expectOneClearLine, jumbled, mistyped, unlessRefused } from '../fixtures/typing.ts';

const LISTS = [
  '1. Ann\n2. Bo Li\n10) Éva',
  'Sam, sam, Sam 2; Sam',
  'Ann\tann@example.org\nBo\tbo@example.org',
  'Ann <ann@example.org>, "Li, Bo" <bo@example.org>',
  'ann@example.org Ann\nBo (bo@example.org)',
  'Timestamp,Email,Your name,Diet\n9:00,a@x.org,Ann,"No nuts,\nplease"\n9:01,,Bo,',
  'sep=;\nParty\n\nFirst name;Surname\nAnn;Lee\nBo;Li\nTotal;2',
  '| Name | Mail |\n|---|---|\n| Ann | a@x.org |\n| Bo | b@x.org |',
];
const WORDS = ['Ann', 'Name', 'Email', 'Guest', 'Total', 'a@x.org', '7', '\n', '\t', ',', '"'];
const ADDRESS = /[a-z\d][@＠﹫]+[a-z\d-]+[.．。]+[a-z]/i;
const seen = (text: string) => text.replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '');

test('any paste gives tidy names with no e-mail address, or is refused in a line', async () => {
  const reads = fc.property(fc.oneof(mistyped(LISTS), jumbled(WORDS)), async (pasted) => {
    await unlessRefused(() => readNameList(pasted));
    for (const { names, problem } of (await unlessRefused(() => readingsOf(pasted))) ?? []) {
      if (problem) expectOneClearLine(problem);
      expect(problem ?? names[0]).toBeDefined();
      const told = numberNamesakes(names);
      expect(told.map(tidyName)).toEqual(told);
      expect(new Set(told.map(keyOf)).size).toBe(names.length);
      expect(seen(names.join('\n'))).not.toMatch(ADDRESS);
    }
  });
  await fc.assert(reads, { seed: 1, numRuns: 1000 });
});
