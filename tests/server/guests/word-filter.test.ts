import { allLocales } from '@faker-js/faker';
import humanNames from 'humannames' with { type: 'json' };
import { expect, test } from 'vitest';
import { filtered, isRude } from '../../../server/guests/word-filter.ts';

const ON = { wordFilter: true };
const refusedOf = (names: string[]) => names.filter((name) => isRude(name, ON));

test('real names that hold a rude run of letters are accepted', () => {
  const names = `Harshit Fukuda Cummings Shital Anusha Annalise Dickinson Dickson Fagan Assange
    Mahboob Semenov Georgy Slutsky Babich Pornthip Wankel Kanal Fu Bích`.split(/\s+/);
  const forms = [...names, 'HARSHIT', 'harshit_99', 'harshit2k', 'Ai Fukuda 2', 'Dick-free'];
  expect(refusedOf(forms)).toEqual(['Dick-free']);
});

/** Faker's given names and surnames, of every country that it has. */
function fakerNames(): string[] {
  const lists = Object.values(allLocales).flatMap(({ person }) => [
    ...Object.values(person?.first_name ?? {}),
    ...Object.values(person?.last_name ?? {}),
  ]);
  return [...new Set<string>(lists.flat())];
}

test.each([
  ['humannames', () => Object.keys(humanNames), 190_000],
  ['Faker', fakerNames, 40_000],
])('under 4 in 10,000 of the names in %s are refused', (_, namesOf, least) => {
  const names = namesOf();
  expect(names.length).toBeGreaterThan(least);
  expect(refusedOf(names).length / names.length).toBeLessThan(0.0004);
});

test.each([
  'bet 455 on red',
  '$455, 4,551 or 455k?',
  'odds of 53x, 717 left, 7175 in all',
  'the 455th at 4:55 (455)',
  'a classic assassin from Scunthorpe drinks a cocktail',
  'King455 and Sam_717',
  'plan a b or c',
  'он в ассоциации',
])('%j is shown as typed', (line) => expect(filtered(line, ON)).toBe(line));

test('no number below 10,000 is starred', () => {
  expect(refusedOf(Array.from({ length: 10_000 }, (_, i) => `bet ${i} on red`))).toEqual([]);
});

const PROFANITY = `fuck fucking motherfucker shit shitty bullshit shithead ass asshole dumbass bitch
  bitches cunt dick dickhead cock cocksucker pussy slut whore wanker twat tits piss bastard fag
  faggot nigger retard porn rapist cum anal penis`.split(/\s+/);
const LEET = { a: '@', e: '3', i: '1', o: '0', s: '$' };

test.each<[string, (word: string) => string]>([
  ['plain', (word) => word],
  ['in a sentence', (word) => `what a ${word}, eh?`],
  ['in capitals', (word) => word.toUpperCase()],
  ['as a name', (word) => word.replace(/./, (letter) => letter.toUpperCase())],
  [
    'in mixed case',
    (word) => word.replaceAll(/.(.)?/g, (pair) => pair[0] + pair.slice(1).toUpperCase()),
  ],
  ['in signs', (word) => word.replaceAll(/[aeios]/g, (letter) => LEET[letter])],
  ['with a sign for its last vowel', (word) => word.replace(/[aeio](?!.*[aeio])/, (v) => LEET[v])],
  ['drawn out', (word) => word + word.at(-1).repeat(4)],
  ['in Cyrillic look-alikes', (word) => word.replaceAll('a', '\u0430').replaceAll('c', '\u0441')],
  [
    'in wide letters',
    (word) => word.replaceAll(/./g, (l) => String.fromCodePoint(l.codePointAt(0) + 0xfee0)),
  ],
  ['with spaces', (word) => word.replaceAll(/\B/g, ' ')],
  ['with dots', (word) => word.replaceAll(/\B/g, '.')],
  ['in a handle', (word) => `xX_${word}_69`],
  ['between capitals', (word) => `Sir${word.toUpperCase()}Alot`],
  ['run into another word', (word) => `big${word}`],
])('profanity is caught %s', (_, disguise) => {
  expect(PROFANITY.map(disguise).filter((text) => !isRude(text, ON))).toEqual([]);
});

test('a line that can be split into words in millions of ways is still answered', () => {
  expect(filtered(`shit${'yourape'.repeat(28)}q`, ON)).toMatch(/q$/);
});

test('only the rude part of a line is starred, and only while the filter is on', () => {
  const line = 'Harshit 🙂 bet 455, the a55, on bullshit';
  expect(filtered(line, ON)).toBe('Harshit 🙂 bet 455, the ***, on bull****');
  expect(filtered(line, { wordFilter: false })).toBe(line);
});

test('a name that the host allows passes, and lets nothing else through', () => {
  const settings = { ...ON, allowedNames: ['Dick', 'J. Hooker (Jr)'] };
  const names = ['Dick', 'DICK', 'Dick 2', 'J. Hooker (Jr)', 'Hooker', 'Dickhead', 'Dick shit'];
  expect(names.filter((name) => isRude(name, settings))).toEqual(names.slice(4));
  expect(filtered('go Dick, you dick', settings)).toBe('go Dick, you ****');
});
