import { expect, test } from 'vitest';
import { outcomeText } from '../../../server/cli/match-text.ts';
import { castSpec } from '../../../shared/modes/casting.ts';
import { lineupOf } from '../../../shared/modes/lineup.ts';
import { playMatch } from '../../../shared/modes/match.ts';
import { OUTCOME_SIDES } from '../../../shared/modes/run/terms.ts';
import { winnerWords } from '../../../shared/modes/winner-words.ts';
import { replayOf } from '../../../shared/replay/record.ts';
import { catalog } from '../../fixtures/matches.ts';

const invasion = (options = {}) =>
  castSpec(catalog, 'invasion', [{ name: 'Unarmed', face: '🙂', side: 0 }], options);
const DUELLISTS = [{ name: 'Ann' }, { name: 'Wave 2' }];

test.for([
  ['invasion', 1, 'The invaders win', lineupOf(invasion({ wave: 2 }))],
  ['invasion', 1, 'The invaders win', lineupOf(invasion())],
  ['invasion', 0, 'Home team wins', lineupOf(invasion())],
  ['duel', 1, 'Wave 2 wins', DUELLISTS],
  ['duel', null, 'A draw', DUELLISTS],
  ['run', 1, 'Falls short', OUTCOME_SIDES],
] as const)('in mode %s, winner %s is worded "%s"', ([mode, winner, sentence, lineup]) => {
  expect(winnerWords(mode, lineup, winner).sentence).toBe(sentence);
});

test('the command line says that the invaders won a lost wave', () => {
  const replay = replayOf(playMatch(invasion({ wave: 2 }), 'a'));
  expect(outcomeText(replay)).toMatch(/^The invaders won in /);
});
