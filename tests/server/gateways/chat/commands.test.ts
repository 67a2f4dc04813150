import { expect, test } from 'vitest';
import { betIn, commandIn, fighterIn } from '../../../../server/gateways/chat/commands.ts';
import { catalog } from '../../../fixtures/matches.ts';

test.for([
  ['!join', 'join', ''],
  ['  !JoIn   Kitchen   Knife ', 'join', 'Kitchen Knife'],
  ['!bet red all \u{e0000}', 'bet', 'red all'],
  ['!coins\u034f', 'coins', ''],
  ['\u200b！ＲＡＮＫ\u2800', 'rank', ''],
  ['!vote\t2', 'vote', '2'],
])('%j is a command', ([line, verb, rest]) => {
  expect(commandIn(line)).toEqual({ verb, rest });
});

test.for([
  'join',
  'go !join',
  '!joins',
  '!uptime',
  '!',
  '!constructor',
  `!join ${'x'.repeat(600)}`,
])('line %# is none', (line) => expect(commandIn(line)).toBeUndefined());

test.for([
  ['', undefined, undefined, false],
  ['KITCHEN knife 🦊', 'kitchen-knife', '🦊', false],
  ['🐸bow', 'bow', '🐸', false],
  ['kitchen-knife', 'kitchen-knife', undefined, false],
  ['me too 🤡', undefined, '🤡', true],
])('a fighter is read from %j', ([rest, id, face, unknown]) => {
  const { weapon, ...read } = fighterIn(rest, catalog.weapons);
  expect([weapon?.id, read]).toEqual([id, { face, unknown }]);
});

test.for([
  ['1 100', 0, '100'],
  ['#2 50%', 1, '50%'],
  ['RED all in', 1, 'all in'],
  ['kitchen knife 1 000', 0, '1 000'],
  ['@zoe half', 2, 'half'],
  ['100 on red', 1, '100'],
  ['all blue', 0, 'all'],
  ['Sam 2 100', 3, '100'],
  ['green 5', 2, '5'],
])('the bet %j is read', ([rest, side, stake]) => {
  expect(
    betIn(
      rest,
      ['Kitchen Knife', 'Sam', 'Zoë', 'Sam 2'].map((name) => ({ name })),
    ),
  ).toEqual({ side, stake });
});

test.for(['10 on ball 19', '10 Ball 19', '20 10'])(
  'in a large field, %j is 10 on the last side',
  (rest) => {
    expect(
      betIn(
        rest,
        Array.from({ length: 20 }, (_, i) => ({ name: `Ball ${i}` })),
      ),
    ).toEqual({ side: 19, stake: '10' });
  },
);

test('a side that is missing, out of range, or a colour that two sides wear, is no bet', () => {
  const names = (length) => Array.from({ length }, (_, i) => ({ name: `Ball ${i}` }));
  for (const rest of ['', '100', '1', '3 100', '0 100', 'green 100'])
    expect(betIn(rest, names(2)), rest).toBeUndefined();
  expect([betIn('blue 100', names(9)), betIn('red 100', names(9))]).toEqual([
    undefined,
    { side: 1, stake: '100' },
  ]);
});

test('a side whose colour was chosen goes by that colour', () => {
  const sides = [
    { name: 'Cat', colour: 'red' },
    { name: 'Dog', colour: 'green' },
  ];
  expect(['red 5', 'green 5', 'blue 5'].map((rest) => betIn(rest, sides)?.side)).toEqual([
    0,
    1,
    undefined,
  ]);
});
