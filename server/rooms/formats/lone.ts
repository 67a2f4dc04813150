import { type Fixture, type Format, type Owners, prizeFor } from './format.ts';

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
