import { castSpec } from './casting.ts';
import type { SeriesStart } from './formats.ts';
import { offersOn } from './offers.ts';
import { type Booking, type Fixture, type Format, type Owners, prizeFor } from './series.ts';

const PODIUM = [
  { coins: 500, feat: 'Last ball standing' },
  { coins: 250, feat: 'Second place' },
  { coins: 100, feat: 'Third place' },
];

export interface LoneState {
  fixture: Fixture;
  /** Given where each fighter is a side, and the podium pays. */
  owners?: Owners;
}

/** A series of one. */
export const lone: Format<LoneState> = {
  single: true,
  fixture: ({ fixture }) => Promise.resolve(fixture),
  after(state, { winner, placings = [] }) {
    const { fixture, owners = {} } = state;
    // The lower half of a small field has not finished well.
    const prizes = PODIUM.slice(0, placings.length / 2).flatMap((prize, place) => {
      const fighter = fixture.spec.fighters.find(({ side }) => side === placings[place]);
      return prizeFor(owners, fighter, prize);
    });
    return { state, end: { outcome: winner, prizes } };
  },
};

/** Starts the series of a mode that is a single match. Only with `prizes` does the podium pay. */
export async function startLoneMatch(
  mode: string,
  { catalog, fighters, options, title, owners, odds }: Booking,
  { prizes = false, players = [] as string[] } = {},
): Promise<SeriesStart> {
  const spec = castSpec(catalog, mode, fighters, options);
  const offers = await offersOn(spec, odds);
  if (players.length > 0) offers[0].swayed = true;
  const fixture = { spec, title, offers, players };
  return { format: 'lone', state: prizes ? { fixture, owners } : { fixture } };
}
