import { expect, test } from 'vitest';
import { Random } from '../../../shared/math/random.ts';
import { playMatch } from '../../../shared/modes/match.ts';
import { offersIn, withGift } from '../../../shared/modes/party/offers.ts';
import { withApplicants, withNextRound, withTieBreak } from '../../../shared/modes/party/rounds.ts';
import { party } from '../../../shared/modes/party/series.ts';
import { newParty, standingsOf } from '../../../shared/modes/party/state.ts';
import { pointsFor } from '../../../shared/modes/points.ts';
import { catalog } from '../../fixtures/matches.ts';

const people = (length: number) =>
  Array.from({ length }, (_, i) => ({ name: `P${i}x`, face: '🐸', badge: `b${i}`, present: true }));
const nextRound = (state, applicants) =>
  withNextRound(withApplicants(state, applicants, catalog, catalog.weapons), catalog, {
    match: 25,
    pick: 15,
  });
const sidesIn = ({ matches: [{ spec }] }) => [...new Set(spec.fighters.map(({ side }) => side))];

/** The match ends with these badges in this order. */
function finish(state, badges: string[]) {
  const { fighters } = state.matches[0].spec;
  const placings = badges.map((badge) => fighters.find((each) => each.badge === badge).side);
  return party.after(state, { placings });
}
const table = (state) => standingsOf(state).map(({ badge, rank, total }) => [badge, rank, total]);

test('places are worth from 100 down to 10 in a field of any size', () => {
  expect([1, 2, 3, 4].map((place) => pointsFor(place, 4))).toEqual([100, 70, 40, 10]);
  expect([pointsFor(1, 256), pointsFor(128, 256), pointsFor(256, 256)]).toEqual([100, 55, 10]);
});

test('the last round counts double, and a tie for first is fought out', () => {
  const three = people(3);
  let { state } = finish(nextRound(newParty({ rounds: 2 }, 's'), three), ['b0', 'b1', 'b2']);
  expect(state.stage).toBe('pick');
  ({ state } = finish(nextRound(state, three), ['b2', 'b0', 'b1']));
  expect([state.stage, table(state)]).toEqual([
    'tie',
    [
      ['b0', 1, 210],
      ['b2', 1, 210],
      ['b1', 3, 75],
    ],
  ]);

  const end = finish(withTieBreak(state, catalog), ['b2', 'b0']);
  expect(table(end.state)).toEqual([
    ['b2', 1, 210],
    ['b0', 2, 210],
    ['b1', 3, 75],
  ]);
  expect(end.title).toEqual({ kind: 'party', badge: 'b2' });
  expect(
    party.board(end.state).awards.map(({ title, feat, badges }) => [title, feat, badges]),
  ).toEqual([
    ['Fiercest fighter', '100 points from fights', ['b0']],
    ['Fastest marble', '200 points from races', ['b2']],
    ['Best comeback', 'Up 2 places', ['b2']],
  ]);
});

test.for([2, 3, 4, 7, 8, 64, 65, 129, 256, 300])(
  'of %i, everyone up to 256 is in each round once, and there is one champion',
  (size) => {
    const random = new Random(`party of ${size}`);
    const players = people(size)
      .slice(0, 256)
      .map(({ badge }) => badge);
    let progress = { state: newParty({ rounds: 4 }, `${size}`) };
    while (progress.state.stage !== 'podium') {
      const isTie = progress.state.stage === 'tie';
      const state = isTie
        ? withTieBreak(progress.state, catalog)
        : nextRound(progress.state, people(size));
      const dealt: string[] = state.matches.flatMap(({ spec }) =>
        spec.fighters.map(({ badge }) => badge),
      );
      expect(dealt.toSorted()).toEqual((isTie ? state.tieBreak : players).toSorted());
      for (progress = { state }; progress.state.stage === 'fight';)
        progress = party.after(progress.state, {
          placings: random.shuffled(sidesIn(progress.state)),
        });
    }
    const champions = standingsOf(progress.state).filter(({ rank }) => rank === 1);
    expect(champions.map(({ badge }) => badge)).toEqual([progress.title.badge]);
  },
);

test('a latecomer begins at nothing, an absent player plays on, and one who leaves keeps their points for a return', () => {
  const [ann, bo, cy, di] = people(4);
  let { state } = finish(
    nextRound(newParty({ rounds: 9 }, 's'), [ann, bo, { ...di, present: false }]),
    ['b0', 'b1'],
  );
  ({ state } = finish(nextRound(state, [{ ...bo, present: false }, cy]), ['b2', 'b1']));
  expect(table(state)).toEqual([
    ['b2', 1, 100],
    ['b1', 2, 20],
  ]);
  expect(
    standingsOf(nextRound(state, [ann, bo, cy])).map(({ badge, points }) => [badge, points]),
  ).toEqual(
    expect.arrayContaining([
      ['b0', [100, null, null]],
      ['b2', [null, 100, null]],
    ]),
  );
});

test('those behind are offered more, and a fighter keeps its last four items', () => {
  const { state } = finish(nextRound(newParty({ rounds: 3 }, 's'), people(4)), [
    'b0',
    'b1',
    'b2',
    'b3',
  ]);
  const offers = offersIn(state, catalog);
  const sizes = (badge) =>
    offers.get(badge).gifts.map(({ items, weapon }) => [items.length, weapon !== undefined]);
  expect(sizes('b1')).toEqual([
    [1, false],
    [1, false],
    [1, false],
    [0, true],
  ]);
  expect(sizes('b2')).toEqual([
    [2, false],
    [2, false],
    [2, false],
    [1, true],
  ]);
  expect(withGift({ weapon: 'w', items: ['a', 'b', 'c'] }, { items: ['d', 'e'] }).items).toEqual([
    'b',
    'c',
    'd',
    'e',
  ]);
});

test.for([30, 256])(
  'a party of %i, at the usual pace, ends within a fifth of its ten minutes',
  (size) => {
    let state = newParty({ minutes: 10 }, 'timed');
    while (state.stage !== 'podium') {
      const seconds = state.seconds + (state.stage === 'pick' ? 15 : 0);
      state =
        state.stage === 'tie'
          ? withTieBreak(state, catalog)
          : nextRound({ ...state, seconds }, people(size));
      while (state.stage === 'fight') {
        const { result } = playMatch(state.matches[0].spec, `${state.seconds}`, { record: false });
        state = {
          ...party.after(state, result).state,
          seconds: state.seconds + 25 + result.seconds,
        };
      }
    }
    expect(state.seconds).toSatisfy((seconds) => seconds > 480 && seconds < 720);
  },
);
