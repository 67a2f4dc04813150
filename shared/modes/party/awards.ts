import { sum } from '../../betting/pool.ts';
import { counted } from '../../counted.ts';
import type { PartyAward, PartyStanding } from './board.ts';
import { type PartyState, standingsOf } from './state.ts';

/** An award that more would share says nothing, and is not given. */
const MOST_SHARING = 3;

export function awardsOf(state: PartyState): PartyAward[] {
  const { rounds } = state;
  const standings = standingsOf(state);
  const pointsIn = (races: boolean, { points }: PartyStanding) =>
    sum(rounds.map(({ kind }, i) => ((kind === 'race') === races ? (points[i] ?? 0) : 0)));
  const lowest = new Map<string, number>();
  for (let played = 1; played < rounds.length; played++) {
    for (const { badge, rank, points } of standingsOf(state, played))
      if (points.at(-1) !== null) lowest.set(badge, Math.max(rank, lowest.get(badge) ?? 0));
  }

  function award(
    [title, emoji]: [string, string],
    measure: (standing: PartyStanding) => number,
    feat: (best: number) => string,
  ): PartyAward[] {
    const best = Math.max(0, ...standings.map(measure));
    const badges = standings.filter((each) => measure(each) === best).map(({ badge }) => badge);
    return best > 0 && badges.length <= MOST_SHARING
      ? [{ title, emoji, feat: feat(best), badges }]
      : [];
  }
  return [
    ...award(
      ['Fiercest fighter', '🥊'],
      (standing) => pointsIn(false, standing),
      (points) => `${counted(points, 'point')} from fights`,
    ),
    ...award(
      ['Fastest marble', '🏁'],
      (standing) => pointsIn(true, standing),
      (points) => `${counted(points, 'point')} from races`,
    ),
    ...award(
      ['Best comeback', '🚀'],
      ({ badge, rank }) => (lowest.get(badge) ?? 0) - rank,
      (places) => `Up ${counted(places, 'place')}`,
    ),
  ];
}
