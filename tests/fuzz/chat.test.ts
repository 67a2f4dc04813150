import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { betIn, commandIn, fighterIn } from '../../server/gateways/chat/commands.ts';
import { readStake } from '../../shared/betting/stake.ts';
import { isTwemoji } from '../../shared/content/twemoji.ts';
import { catalog } from '../fixtures/matches.ts';
import { expectOneClearLine, jumbled, mistyped } from '../fixtures/typing.ts';

const STAKES = ['100', '1,000 coins', '1.5k', '0.001m', '12,5 %', '100%', 'all in', 'half', '١٠٠'];
const LINES = ['!join sword 🐱', '!bet red 100', '!bet 1.5k on Bo Li', '!bet #3 all in', '!vote 2'];
const WORDS = [' ', ' on ', ' red', ' Bo Li', ' 🐱', ' 1', ' 4', '0', 'k', '%', ' all', ' sword'];
const SIDES = [{ name: 'Ann' }, { name: 'Bo Li' }, { name: '🐱' }];

function expectPayable(typed: string, coins: number) {
  const { stake, problem } = readStake(typed, coins);
  if (stake === undefined) return expectOneClearLine(problem);
  expect(stake).toSatisfy((each) => Number.isInteger(each) && each >= 1 && each <= coins);
}

test('any stake is a whole number within the balance, or is refused in a line', async () => {
  const typed = fc.oneof(mistyped(STAKES), jumbled([...'0159.,km% '.split(''), '000']));
  const coins = fc.oneof(fc.nat(2000), fc.maxSafeNat());
  await fc.assert(fc.property(typed, coins, expectPayable), { seed: 1, numRuns: 2000 });
});

test('any line of chat is no command, or names only sides, faces and weapons that there are', async () => {
  const weapons = catalog.weapons.slice(0, 10);
  const lines = fc.oneof(
    mistyped(LINES),
    jumbled(WORDS).map((rest) => `!bet ${rest}`),
  );
  const reads = fc.property(lines, (line) => {
    const { rest } = commandIn(line) ?? {};
    if (!rest) return;
    expect(rest).not.toMatch(/\p{Cc}|\p{Cs}|^ | $| {2}/u);
    const { face, weapon } = fighterIn(rest, weapons);
    expect(face === undefined || isTwemoji(face)).toBe(true);
    expect([undefined, ...weapons]).toContain(weapon);
    const bet = betIn(rest, SIDES);
    if (!bet) return;
    expect([0, 1, 2]).toContain(bet.side);
    expectPayable(bet.stake, 1000);
  });
  await fc.assert(reads, { seed: 1, numRuns: 2000 });
});
