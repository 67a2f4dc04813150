import { power } from '../../math/power.ts';
import { Random } from '../../math/random.ts';
import { BOSS_NAMES, BOSSES } from './bosses.ts';
import { deckOf, type Setup } from './setup.ts';
import { seedFor, type Shoe } from './state.ts';
import {
  isBossRound,
  readable,
  targetOf,
  type Terms,
  termsOf,
  TWISTS,
  withTwist,
} from './terms.ts';

const TARGETS = [100, 600, 1500, 8000, 24_000, 42_000, 120_000, 220_000];
const NUDGES = 3;
/** The stakes from which each hardship holds. */
const FROM_STAKE = { noInterest: 3, twists: 4 };
/** By stake: how much more each round's target grows. */
const STEEPER_BY = [1, 1.04, 1.04, 1.04, 1.14];
const TWISTED_ROUNDS = [2, 5, 7];

function plainTerms(setup: Setup, round: number): Terms {
  const { more = {}, targets = 1 } = deckOf(setup);
  const usual = termsOf(round, []);
  const steeper = power(STEEPER_BY[setup.stake - 1] ?? 1, round - 1);
  return {
    ...usual,
    target: readable(targetOf(round, TARGETS) * targets * steeper),
    mana: usual.mana + (more.mana ?? 0),
    hand: usual.hand + (more.hand ?? 0),
    swaps: usual.swaps + (more.swaps ?? 0),
    nudges: NUDGES + (more.nudges ?? 0),
    overkill: true,
    ...(setup.stake >= FROM_STAKE.noInterest && { noInterest: true }),
  };
}

/** All that is set for one round of a run. */
export function termsIn(shoe: Shoe, round: number): Terms {
  const { setup } = shoe;
  const twists = new Random(seedFor(shoe, 'twists')).shuffled(TWISTS);
  if (!setup) return termsOf(round, twists);

  const terms = plainTerms(setup, round);
  if (!isBossRound(round)) {
    const isTwisted = setup.stake >= FROM_STAKE.twists;
    return withTwist(terms, isTwisted ? twists[TWISTED_ROUNDS.indexOf(round)] : undefined);
  }
  const met = [...Array(round).keys()].filter((before) => before > 0 && isBossRound(before)).length;
  const boss =
    new Random(seedFor(shoe, 'bosses')).shuffled(BOSS_NAMES)[met % BOSS_NAMES.length] ??
    BOSS_NAMES[0];
  const { name, emoji, text } = BOSSES[boss];
  return { ...terms, boss, twist: { name, emoji, text } };
}
