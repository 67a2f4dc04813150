import { describe, expect, it } from 'vitest';
import { commitTo } from '../../../../shared/betting/commitment.ts';
import { totalOf } from '../../../../shared/engine/score.ts';
import { ENGINE_VERSION } from '../../../../shared/engine/version.ts';
import { InputError } from '../../../../shared/input-error.ts';
import { Random } from '../../../../shared/math/random.ts';
import { BOTS } from '../../../../shared/modes/run/bots/bots.ts';
import { isOpener } from '../../../../shared/modes/run/cards.ts';
import { choicesIn } from '../../../../shared/modes/run/choices.ts';
import { payFor } from '../../../../shared/modes/run/economy.ts';
import { newRun, reduce } from '../../../../shared/modes/run/reducer.ts';
import { SPOT_NAMES } from '../../../../shared/modes/run/spots.ts';
import { cardOf, ownedOf, RUN_RULES } from '../../../../shared/modes/run/state.ts';
import { termsOf, TWISTS } from '../../../../shared/modes/run/terms.ts';
import { advance, verifyRun } from '../../../../shared/modes/run/verify.ts';
import { viewOf } from '../../../../shared/modes/run/view.ts';
import { builtInCards, cardWith, packOf } from '../../../fixtures/card-run.ts';

const shoeOf = (seed: number) => ({
  secret: seed.toString(16).padEnd(64, 'f'),
  content: builtInCards,
});

/** The states of a run of random choices in which every round is cleared without being played. */
function* wander(shoe, rounds: number) {
  const dice = new Random(shoe.secret);
  for (let state = newRun(shoe); state.rounds.length < rounds;) {
    yield state;
    const choice = BOTS.random(viewOf(state, shoe), shoe.content, dice);
    const earnings = [{ chips: state.terms.target, mult: 0, xmult: 1, gold: 0 }];
    state = reduce(state, { version: state.version, choice }, shoe, {
      earnings,
      seconds: 8,
      hash: '',
    });
  }
}

function* statesOfMany() {
  for (let seed = 0; seed < 100; seed++) yield* wander(shoeOf(seed), 8);
}

function anyChoice(dice: Random) {
  const [key, offer, at] = [dice.below(14), dice.below(6), dice.pick(SPOT_NAMES)];
  return dice.pick([
    ...['draft', 'buy'].map((kind) => ({ kind, offer })),
    ...['upgrade', 'remove'].map((kind) => ({ kind, key })),
    ...['swap', 'play', 'collect', 'reroll', 'leave'].map((kind) => ({ kind })),
    { kind: 'place', key, at },
  ]);
}

describe('a run', () => {
  it('always has a move, and every hand a ball that scores, whatever was drafted, bought or removed', () => {
    for (let seed = 0; seed < 40; seed++) {
      const shoe = shoeOf(seed);
      for (const state of wander(shoe, 11)) {
        const view = viewOf(state, shoe);
        expect(choicesIn(view).length).toBeGreaterThan(0);
        expect(Math.min(view.gold, view.mana)).toBeGreaterThanOrEqual(0);
        if (state.phase !== 'place') continue;
        const everywhere = [...state.hand, ...state.pile, ...state.table.map(({ key }) => key)];
        expect(everywhere.toSorted((a, b) => a - b)).toEqual(state.deck.map(({ key }) => key));
        const dealt = state.hand.map((key) => cardOf(shoe, ownedOf(state, key)));
        const canOpen = dealt.some((card) => isOpener(card) && card.cost <= view.mana);
        expect(state.table.length > 0 || canOpen).toBe(true);
      }
    }
  });

  it('takes just the moves that it lists, refuses stale ones, and changes no state that it is given', () => {
    const dice = new Random('forgeries');
    for (const shoe of [1, 2, 3].map(shoeOf)) {
      for (const state of wander(shoe, 7)) {
        const before = JSON.stringify(state);
        const legal = choicesIn(viewOf(state, shoe));
        const attempt = (choice, version = state.version) => {
          try {
            return reduce(state, { version, choice }, shoe).version;
          } catch (error) {
            if (error instanceof InputError) return 'refused';
            throw error;
          }
        };
        for (const choice of Array.from({ length: 20 }, () => anyChoice(dice))) {
          const listed = legal.some((each) => JSON.stringify(each) === JSON.stringify(choice));
          expect(attempt(choice), JSON.stringify(choice)).toBe(
            listed ? state.version + 1 : 'refused',
          );
        }
        expect(attempt(legal[0], state.version - 1)).toBe('refused');
        expect(attempt(legal[0], state.version + 1)).toBe('refused');
        expect(JSON.stringify(state)).toBe(before);
      }
    }
  });

  it('shows the same view whatever the secret and the order of the pile', () => {
    const states = statesOfMany()
      .filter(({ pile }) => pile.length > 1)
      .take(30)
      .toArray();
    expect(states.length).toBe(30);
    for (const state of states) {
      expect(viewOf({ ...state, pile: state.pile.toReversed() }, shoeOf(1))).toEqual(
        viewOf(state, shoeOf(2)),
      );
    }
  });

  it('gives back a ball with its items and their mana', () => {
    const shoe = shoeOf(0);
    const state = statesOfMany().find(
      ({ phase, table }) => phase === 'place' && table.length === 2 && table[0].at === table[1].at,
    );
    const lifted = viewOf(advance(state, { kind: 'lift', key: state.table[0].key }, shoe), shoe);
    expect(lifted).toMatchObject({ table: [], mana: state.terms.mana });
    expect(lifted.hand.length).toBe(state.hand.length + 2);
  });

  it('has a twist in every third round, and a target that always climbs', () => {
    const rounds = Array.from({ length: 18 }, (_, i) => termsOf(i + 1, TWISTS));
    expect(rounds.filter(({ twist }) => twist).map(({ round }) => round)).toEqual([
      3, 6, 9, 12, 15, 18,
    ]);
    const targets = rounds.map(({ target }) => target);
    expect([...new Set(targets)].toSorted((a, b) => a - b)).toEqual(targets);
  });

  it.each([
    [20, 0, [10, 0, 0]],
    [12.5, 14, [10, 3, 2]],
    [4, 100, [10, 8, 5]],
  ])('pays for a round of %d s with %d gold held', (seconds, held, lines) => {
    expect(payFor(termsOf(1, TWISTS), seconds, held, 0).map(({ gold }) => gold)).toEqual(lines);
  });

  it('cannot begin without a ball that scores', () => {
    expect(() => newRun({ secret: '', content: packOf([cardWith('dud')]) })).toThrow(/no ball/);
  });
});

describe('a finished run', () => {
  const shoe = shoeOf(7);
  const choices = [];
  let state = newRun(shoe);
  while (state.phase !== 'over') {
    const enough = state.rounds.length === 2;
    choices.push(enough ? { kind: 'retire' } : BOTS.greedy(viewOf(state, shoe), shoe.content));
    state = advance(state, choices.at(-1), shoe);
  }
  const record = { ...shoe, rules: RUN_RULES, engine: ENGINE_VERSION, choices };
  const claim = { commitment: commitTo(shoe.secret, shoe.content), rounds: state.rounds };

  it('has breakdowns that add up to its scores, and verifies', () => {
    expect(state.rounds.map(({ lines }) => totalOf(lines).score)).toEqual(
      state.rounds.map(({ score }) => score),
    );
    expect(verifyRun(record, claim).ok).toBe(true);
  });

  it.each([
    ['secret', { secret: shoeOf(8).secret }, {}, /committed/],
    ['moves', { choices: choices.slice(1) }, {}, /refused/],
    [
      'score',
      {},
      { rounds: state.rounds.map((round) => ({ ...round, score: 9e9 })) },
      /other rounds/,
    ],
    ['rules', { rules: RUN_RULES + 1 }, {}, /other rules/],
  ])('does not verify with its %s altered', (_, inRecord, inClaim, reason) => {
    expect(verifyRun({ ...record, ...inRecord }, { ...claim, ...inClaim })).toEqual({
      ok: false,
      reason: expect.stringMatching(reason),
    });
  });
});
