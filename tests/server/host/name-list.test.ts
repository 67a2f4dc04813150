import { expect, test } from 'vitest';
import { readNameList } from '../../../server/host/name-list.ts';

test.each([
  'Ann\nBo Li\nÉva',
  '\uFEFFAnn\r\n\r\n Bo\u00a0 Li \r\n\u200b\r\nE\u0301va\r\n',
  'Ann\rBo Li\rÉva',
  'Ann\t\nBo\tLi\nÉva\t\n\t\n',
  '1. Ann\n2. Bo Li\n10) Éva',
  '• Ann\n• Bo Li\n• \u202eÉva',
  'Ann, Bo Li; Éva,\n',
  'Ann\tBo Li\tÉva',
])('%j reads as three names', (pasted) => {
  expect(readNameList(pasted)).toEqual(['Ann', 'Bo Li', 'Éva']);
});

test('what only looks like syntax stays a name', () => {
  const names = ['Li, Bo', '- dash', '=SUM(A1)', '<b>', '👨‍👩‍👧', 'مرحبا', 'Li, Bo'];
  expect(readNameList(names.join('\n'))).toEqual(names);
});

test('a line that is no name is pointed out', () => {
  expect(() => readNameList(`Ann\n\n${'x'.repeat(41)}`)).toThrow(/^Line 3, "x+"/);
  expect(() => readNameList(' \n\n')).toThrow('at least one name');
});
