import { offersOn } from '../offers.ts';
import { placingsOf } from '../points.ts';
import { type Format, type Progress, titleFor } from '../series.ts';
import { awardsOf } from './awards.ts';
import { leadersOf, type PartyState, standingsOf } from './state.ts';

const FINAL_FACTOR = 2;

function crowned(before: PartyState): Progress<PartyState> {
  const state = { ...before, stage: 'podium' as const };
  return { state, title: titleFor('party', leadersOf(state)[0]) };
}

/** The matches of a party. Between its rounds, the room changes its state by `rounds.ts`. */
export const party: Format<PartyState> = {
  lasting: true,

  async fixture({ matches: [match] }, odds) {
    if (!match) throw new Error('The party is between rounds');
    return { ...match, offers: await offersOn(match.spec, odds) };
  },

  after({ matches: [match, ...matches], ...before }, result) {
    const placings = match ? placingsOf(match.spec, result) : [];
    if (before.tieBreak)
      return crowned({ ...before, matches, tieBreak: placings.map(({ badge }) => badge) });

    const factor = before.final ? FINAL_FACTOR : 1;
    const earned = new Map(placings.map(({ badge, points }) => [badge, factor * points]));
    const players = before.players.map((player) => {
      const won = earned.get(player.badge);
      if (won === undefined) return player;
      const earlier = before.rounds.slice(1).map((_, round) => player.points[round] ?? null);
      return { ...player, points: [...earlier, won] };
    });
    const state = { ...before, matches, players };
    if (matches.length > 0) return { state };
    if (!state.final) return { state: { ...state, stage: 'pick' } };
    return leadersOf(state).length > 1 ? { state: { ...state, stage: 'tie' } } : crowned(state);
  },

  board: (state) => ({
    kind: 'party',
    stage: state.stage,
    length: state.length,
    rounds: state.rounds.map(({ name }) => name),
    final: state.final,
    tieBreak: state.stage === 'tie' || (state.stage === 'fight' && state.tieBreak !== undefined),
    standings: standingsOf(state),
    awards: state.stage === 'podium' ? awardsOf(state) : [],
  }),
};
