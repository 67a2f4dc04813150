import { expect, test, vi } from 'vitest';
import runTrial from '../../../../server/betting/odds/trial-worker.ts';
import { emptyTally } from '../../../../server/betting/odds/tally.ts';
import { Match } from '../../../../shared/modes/match.ts';
import { riggedDuel } from '../../../fixtures/quick-duels.ts';

// oxlint-disable-next-line typescript/unbound-method -- It is called on a match.
const { step } = Match.prototype;

/** A trial of 6 s, on a clock that gains a millisecond at each step of the sim. */
function trialOf(fights: number) {
  let now = 0;
  using _clock = vi.spyOn(Date, 'now').mockImplementation(() => now);
  using _steps = vi.spyOn(Match.prototype, 'step').mockImplementation(function () {
    now++;
    step.call(this);
  });
  const tally = runTrial({ spec: riggedDuel(1, 1), tally: emptyTally(2), fights, until: 6000 });
  return { played: tally.fights, seconds: Math.round(now / 100) / 10 };
}

test('a trial stops at its number, at its time, or early if it has no hope of that number', () => {
  expect(trialOf(10).played).toBe(10);
  expect(trialOf(120)).toMatchObject({ seconds: 6 });
  expect(trialOf(3000)).toMatchObject({ seconds: 1.5 });
});
