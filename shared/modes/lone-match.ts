import { castSpec } from './casting.ts';
import { offersOn } from './offers.ts';
import { type Booking, type Fixture, type Format, type Owners, podiumPrizes } from './series.ts';

const FEATS = ['Last ball standing', 'Second place', 'Third place'];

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
    const ranking = placings.map((placed) =>
      fixture.spec.fighters.find(({ side }) => side === placed),
    );
    return { state, end: { outcome: winner, prizes: podiumPrizes(owners, ranking, FEATS) } };
  },
};

/** Starts the series of a mode that is a single match. Only with `prizes` does the podium pay. */
export async function startLoneMatch(
  mode: string,
  { catalog, fighters, options, title, owners, odds }: Booking,
  { prizes = false, players = [] as string[] } = {},
): Promise<{ format: 'lone'; state: LoneState }> {
  const spec = castSpec(catalog, mode, fighters, options);
  const offers = await offersOn(spec, odds);
  if (players.length > 0) offers[0].swayed = true;
  const fixture = { spec, title, offers, players };
  return { format: 'lone', state: prizes ? { fixture, owners } : { fixture } };
}
