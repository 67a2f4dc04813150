import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../shared/input-error.ts';
import { MAX_PASTE_LENGTH, readingsOf, readNameList } from '../../shared/name-list/readings.ts';

const namesIn = (pasted: string) => readNameList(pasted).names;
const waysToRead = (pasted: string) =>
  Object.fromEntries(readingsOf(pasted).map(({ id, names }) => [id, names]));

test.each([
  'Ann\nBo Li\nÉva',
  '\uFEFFAnn\r\n\r\n Bo\u00a0 Li \r\n\u200b\r\nE\u0301va\r\n',
  'Ann\rBo Li\rÉva',
  'Ann\t\n\tBo Li\nÉva\t\n\t\n',
  '1. Ann\n2. Bo Li\n10) Éva',
  '• Ann\n• Bo Li\n• \u202eÉva',
  'Ann, Bo Li; Éva,\n',
  'Ann,\nBo Li,\nÉva',
  'Ann\tBo Li\tÉva',
  'Name\nAnn\nBo Li\nÉva',
  'Student Name\nAnn\nBo Li\nÉva',
  'Class 4B:\n1. Ann\n2. Bo Li\n3. Éva',
  'Class 4B:\nAnn, Bo Li, Éva',
  'Red:\nAnn\nBo Li\nBlue:\nÉva',
  'Name,Note\nAnn,"Likes:\n“Dune”\nchess"\nBo Li,\nÉva,',
  'Ann, Bo Li, Éva <eva@example.org>',
  '1. Ann\n2. Bo Li\nÉva',
  'Ann <ann@example.org> Bo Li <bo@example.org> Éva <eva@example.org>',
  'Players:\nAnn\nBo Li\nÉva',
  '1\tAnn\n2\tBo Li\n3\tÉva',
  'Ann\tann@example.org\nBo Li\tbo@example.org\nÉva\teva@example.org',
  'Ann\tann@example.org\nBo Li\tnone\nÉva\teva@example.org',
  'ann@example.org;Ann;+44 20 7946 0000\nbo@example.org;Bo Li;\n;Éva;020 7946 0001',
  'Ann <ann@example.org>, "Bo Li" <bo@example.org>; Éva <eva@example.org>',
  'Ann (ann@example.org)\nBo Li - bo@example.org\neva@example.org Éva',
  'Ann,1/2/2024 9:00 AM\nBo Li,2024-01-02T09:00Z\nÉva,https://example.org/eva',
  'Timestamp,Email Address,Your name,Diet\n9:00,a@x.org,Ann,"No nuts,\nplease"\n9:01,,Bo Li,\n,,Éva,Vegan',
  'sep=;\nParty list\n\nTeam;Name\nRed;Ann\nRed;Bo Li\nBlue;Éva',
  'Last name\tFirst name\tTeam\n\tAnn\tRed\nLi\tBo\tRed\n\tÉva\tBlue',
  '```csv\nName,Paid\nAnn,1\nBo\tLi,2\nÉva,3\nTotal,6\n```',
  '| Name | Team |\n|---|---|\n| Ann | Red |\n| Bo Li | Red |\n| Éva | Blue |',
])('%j reads as three names', (pasted) => {
  expect(namesIn(pasted)).toEqual(['Ann', 'Bo Li', 'Éva']);
});

test.each([
  [['- dash', '=SUM(A1)', '<b>', '👨‍👩‍👧', 'مرحبا', '"Ace" Ann', '@bo', 'P@t', 'TSM | Cy', '- dash']],
  [['101', '102', 'Ann']],
  [['Ann', 'Guest', 'Player']],
  [['Ann', 'abcdefghijklmnopqrstuvwxy', 'Maria del Carmen Rodríguez López']],
])('what only looks like syntax stays a name: %j', (names) => {
  expect(namesIn(names.join('\n'))).toEqual(names);
  expect(namesIn(names.join('\n\n'))).toEqual(names);
});

test.each([
  ['Guest\nAnn\nBo', ['Ann', 'Bo'], ['Guest', 'Ann', 'Bo']],
  ['Student\nAnn\nBo', ['Ann', 'Bo'], ['Student', 'Ann', 'Bo']],
  ['Ann\nBo\n\nNom\nCy', ['Cy'], ['Ann', 'Bo', 'Nom', 'Cy']],
])('%j, where a heading may be somebody, loses nobody on a guess', (pasted, under, lines) => {
  expect(waysToRead(pasted)).toEqual({ 'column-1': under, lines });
  expect(readNameList(pasted, 'lines').names).toEqual(lines);
});

test('a comma within quotation marks is part of the name', () => {
  expect(namesIn('"Lee, Ann"\n"Kim, Bo"\nCy')).toEqual(['Lee, Ann', 'Kim, Bo', 'Cy']);
});

test.each([
  '“Lee, Ann”, “Kim, Bo”, Cy',
  '„Lee, Ann“\n„Kim, Bo“\nCy',
  '"Lee, Ann" <ann@example.org>; "Kim, Bo" <bo@example.org>; Cy <cy@example.org>;',
])('%j is three people too', (pasted) => {
  expect(namesIn(pasted)).toEqual(['Lee, Ann', 'Kim, Bo', 'Cy']);
});

test("Outlook's line of addresses is read by its semicolons, unless a comma may part two people", () => {
  expect(namesIn('Lee, Ann <a@example.org>; Kim, Bo <b@example.org>;')).toEqual([
    'Lee, Ann',
    'Kim, Bo',
  ]);
  expect(waysToRead('Ann, Bo <b@example.org>; Cy <c@example.org>')).toEqual({
    pairs: ['Ann, Bo', 'Cy'],
    cells: ['Ann', 'Bo', 'Cy'],
  });
});

test.each([
  ['Student #\tChild\n101\tAnn\n102\tBo', [['Ann', 'Bo']]],
  ['Person,Student,Email\nAnn,yes,a@example.org\nBo,no,b@example.org', [['Ann', 'Bo']]],
  [
    'Player,Guest name\nAnn,Zed\nBo,Yan',
    [
      ['Zed', 'Yan'],
      ['Ann', 'Bo'],
    ],
  ],
  [
    'Full name,First name\nAnn Lee,Ann\nBo Li,Bo',
    [
      ['Ann Lee', 'Bo Li'],
      ['Ann', 'Bo'],
    ],
  ],
])('%j offers the columns that may hold names, and no other', (pasted, offered) => {
  expect(Object.values(waysToRead(pasted))).toEqual(offered);
});

test('pairs between semicolons may be two people or four', () => {
  expect(waysToRead('Lee, Ann; Kim, Bo')).toEqual({
    pairs: ['Lee, Ann', 'Kim, Bo'],
    cells: ['Lee', 'Ann', 'Kim', 'Bo'],
  });
});

test.each(['Name,Surname', 'Nombre,Apellido', 'Prénom,Nom', 'Vorname,Name'])(
  'under %s, whole names are offered first',
  (headings) => {
    expect(readingsOf(`${headings}\nAna,Ruiz\nAna,Gil`)[0].names).toEqual(['Ana Ruiz', 'Ana Gil']);
  },
);

test('a reading says what it left out', () => {
  expect(readNameList('#,Name,Mail,Team\n1,Ann,a@example.org,Red').leftOut).toEqual([
    'e-mail addresses',
    'the heading',
    'columns 1, 4',
  ]);
});

test('a paste that reads several ways gives each of them', () => {
  expect(waysToRead('Ann, Bo, Cy\nDi, Ed')).toEqual({
    cells: ['Ann', 'Bo', 'Cy', 'Di', 'Ed'],
    lines: ['Ann, Bo, Cy', 'Di, Ed'],
    'column-1': ['Ann', 'Di'],
    'column-2': ['Bo', 'Ed'],
  });
  expect(waysToRead('Ann\t\nBo\tLi')).toEqual({
    cells: ['Ann', 'Bo', 'Li'],
    lines: ['Ann', 'Bo Li'],
    'column-1': ['Ann', 'Bo'],
  });
  expect(waysToRead('Name,Nickname\nAnn,Ace')).toEqual({
    'column-1': ['Ann'],
    'column-2': ['Ace'],
  });
  expect(waysToRead('Jméno;Pošta\nAnn;a@example.org\nBo;b@example.org')).toEqual({
    'column-1-headed': ['Ann', 'Bo'],
    lines: ['Jméno', 'Ann', 'Bo'],
  });
});

test('no reading is taken on a guess, even the only one that would do', () => {
  expect(() => namesIn('Li, Bo\nAnn')).toThrow(
    /can be read in 3 ways.*"lines" \(“Li, Bo” and 1 more\)/,
  );
  expect(readNameList('Li, Bo\nAnn', 'lines').names).toEqual(['Li, Bo', 'Ann']);
  expect(() => namesIn(`${'x'.repeat(41)}\tSales\nBo\tLegal`)).toThrow('can be read in 4 ways');
});

test.each([
  [`Ann\n\n${'x'.repeat(41)}`, /^Line 3, “x+”, is not a name/],
  ['Ann\nbo@example.org', 'Line 2 has an e-mail address, but no name.'],
  ['Name,Notes\nAnn,"two\nlines"\n,Vegan', 'Line 4 has no name.'],
  ['E-mail\nann@example.org', 'e-mail addresses, but no names'],
  ['Email,Team\nann@example.org,Red', 'No heading in that list says which column holds names.'],
  ['Ann\n"Bo\nCy', 'Line 2 has a quotation mark that is not closed.'],
  [' \n\n', 'at least one name'],
  ['Name,Team\nTotal,0', 'headings and totals, but no names'],
  ['Name,Team\n"Ann\n\u001b[0m",Red', 'Line 2, “Ann  [0m”, is not a name'],
])('%j is refused', (pasted, why) => {
  expect(() => namesIn(pasted)).toThrow(why);
});

test('a paste that is too long is refused', () => {
  expect(() => namesIn('x'.repeat(MAX_PASTE_LENGTH + 1))).toThrow('200,000 characters at most');
});

test.each(['ann＠example．org', 'ann@example。org', 'ann﹫example.org', 'ann@@example..org'])(
  '%s is an address too',
  (address) => expect(namesIn(`Ann ${address}\nBo`)).toEqual(['Ann', 'Bo']),
);

test('one very long row over many short ones is read', () => {
  const [{ names }] = readingsOf(`${'a,'.repeat(20_000)}\n${'b\n'.repeat(5000)}`);
  expect(names).toHaveLength(5001);
});

test('no reading of any paste has an e-mail address in a name', async () => {
  const addresses = [
    'ann@example.org',
    'a.b+c@mail.example.org',
    'ann＠example.org',
    'ann@\u200bexample.org',
  ];
  const pieces = [...addresses, 'Ann', 'Name', '7', ...'\n\n\t,;"<>()| -'.split('')];
  const pastes = fc.array(fc.constantFrom(...pieces), { maxLength: 14, size: 'max' });
  await fc.assert(
    fc.property(pastes, (parts) => {
      let names = '';
      try {
        names = JSON.stringify(waysToRead(parts.join('')));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
      expect(names).not.toMatch(/[@＠]|example/);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
