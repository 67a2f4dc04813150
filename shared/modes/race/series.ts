import { offersOn } from '../offers.ts';
import { type Format, type Owners, prizeFor, type Staging } from '../series.ts';
import {
  afterRace,
  drawLots,
  heatCount,
  type Heats,
  isOver,
  nextRace,
  qualifiers,
  rankingOf,
  roundName,
  winnersWanted,
} from './heats.ts';

const PODIUM = [
  { coins: 500, feat: 'Won the race' },
  { coins: 250, feat: 'Second in the race' },
  { coins: 100, feat: 'Third in the race' },
];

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

/** Heats, and then a final. */
export const heats: Format<RaceState> = {
  async fixture(state, odds) {
    const spec = nextRace(state.heats);
    const round = roundName(state.heats);
    return {
      spec,
      offers: await offersOn(spec, odds),
      title: round ? `${state.title}, ${round.toLowerCase()}` : state.title,
    };
  },

  after(before, { winner, placings = [] }) {
    const state = { ...before, heats: afterRace(before.heats, placings) };
    if (!isOver(state.heats)) return { state };
    const ranking = rankingOf(state.heats);
    // The lower half of a small field has not finished well.
    const prizes = PODIUM.slice(0, ranking.length / 2).flatMap((prize, place) =>
      prizeFor(state.owners, ranking[place], prize),
    );
    return { state, end: { outcome: winner, prizes } };
  },

  board(state) {
    const all = state.heats;
    const isDraw = all.options.winners !== undefined;
    const winners = isDraw && isOver(all) ? rankingOf(all).slice(0, winnersWanted(all)) : [];
    return {
      kind: 'race',
      heats: heatCount(all),
      run: all.results.length,
      qualifiers: heatCount(all) && qualifiers(all),
      winners: winners.map(({ name }) => name),
    };
  },
};

/** A field that fits in one race. */
export const race: Format<RaceState> = { ...heats, single: true };
