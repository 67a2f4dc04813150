import { offersOn } from '../offers.ts';
import { type Format, type Owners, podiumPrizes, type Staging } from '../series.ts';
import type { DrawWinner } from '../series-board.ts';
import {
  afterRace,
  drawLots,
  heatCount,
  type Heats,
  isOver,
  nextRace,
  rankingOf,
  roundName,
  winnersOf,
} from './heats.ts';

const FEATS = ['Won the race', 'Second in the race', 'Third in the race'];

export interface RaceState {
  title: string;
  heats: Heats;
  owners: Owners;
}

export const staging: Staging = {
  line: 'ring',
  keepsPlaces: true,
  unarmed: true,
  start({ title, fighters, catalog, options, secret, owners }) {
    const state = { title, heats: drawLots(fighters, catalog, options, secret), owners };
    return { format: heatCount(state.heats) > 0 ? 'heats' : 'race', state };
  },
};

/** Nobody, unless it is a prize draw. */
const drawnIn = (all: Heats): DrawWinner[] =>
  all.options.winners === undefined
    ? []
    : winnersOf(all).map(({ name, badge }) => ({ name, ...(badge && { badge }) }));

/** Heats, and then a final. */
export const heats: Format<RaceState> = {
  async fixture(state, odds) {
    const spec = nextRace(state.heats);
    const round = roundName(state.heats);
    // A bet is on one marble, and would be lost if another of the same name won.
    const isWeighted = new Set(spec.fighters.map(({ name }) => name)).size < spec.fighters.length;
    return {
      spec,
      offers: isWeighted ? [] : await offersOn(spec, odds),
      title: round ? `${state.title}, ${round.toLowerCase()}` : state.title,
    };
  },

  after(before, { winner, placings = [] }) {
    const state = { ...before, heats: afterRace(before.heats, placings) };
    if (!isOver(state.heats)) return { state };
    const prizes = podiumPrizes(state.owners, rankingOf(state.heats), FEATS);
    return { state, end: { outcome: winner, prizes, drawn: drawnIn(state.heats) } };
  },

  board(state) {
    const all = state.heats;
    return {
      kind: 'race',
      heats: heatCount(all),
      run: all.results.length,
      winners: drawnIn(all),
    };
  },
};

/** A field that fits in one race. */
export const race: Format<RaceState> = { ...heats, single: true };
