import type { FighterSpec } from '../../engine/fighter.ts';
import type { Content } from '../../engine/rules/content.ts';
import { Random } from '../../math/random.ts';
import { type Forecasts, type Offer, offersOn, pricedAt } from '../offers.ts';
import {
  type Format,
  outcomesOf,
  type Owners,
  prizeFor,
  type Staging,
  titleFor,
} from '../series.ts';
import { specOf } from '../spec.ts';
import { bracketOf, nextTie, roundName, titleChances } from './bracket.ts';

const CHAMPION = { coins: 800, feat: 'Tournament champion' };
const RUNNER_UP = { coins: 300, feat: 'Tournament runner-up' };

export interface TournamentState {
  /** In the order of the draw. */
  fighters: FighterSpec[];
  /** As it was at the draw, so that a pack which changes later changes nothing here. */
  content: Content;
  owners: Owners;
  winners: number[];
}

function comingTie({ fighters, winners }: TournamentState) {
  const rounds = bracketOf(fighters.length, winners);
  const tie = nextTie(rounds);
  const round = tie && rounds.find((ties) => ties.includes(tie));
  if (!tie || !round) throw new Error('The tournament is over');
  return { round, entrants: tie.places.filter((entrant) => entrant !== undefined) };
}

export const staging: Staging = {
  line: 'ring',
  // Each entrant adds a duel, and the queue never empties.
  usualCall: 8,
  start({ catalog, fighters, owners, secret }) {
    const { content } = specOf(catalog, 'duel', fighters);
    const drawn = new Random(secret).shuffled(fighters);
    return { format: 'tournament', state: { fighters: drawn, content, owners, winners: [] } };
  },
};

/** The fighters are in the order of the draw. */
export function championOffer(
  fighters: readonly FighterSpec[],
  content: Content,
  odds: Forecasts,
): Offer {
  const beats = odds.duelChances(fighters, content);
  return { kind: 'champion', ...pricedAt(beats && titleChances(beats), fighters.length) };
}

/** A knockout of duels. */
export const tournament: Format<TournamentState> = {
  async fixture(state, odds) {
    const { fighters, content, winners } = state;
    const { round, entrants } = comingTie(state);
    const pair = fighters
      .filter((_, entrant) => entrants.includes(entrant))
      .map((fighter, side) => ({ ...fighter, side }));
    const spec = specOf(content, 'duel', pair, { decisive: true });
    const [onWinner] = await offersOn(spec, odds);
    const offers = [onWinner];
    if (winners.length === 0) {
      const outcomes = outcomesOf(fighters, content);
      offers.push({ ...championOffer(fighters, content, odds), outcomes });
    }
    return { spec, offers, title: `Tournament: ${roundName(round)}` };
  },

  after(before, { winner, placings }) {
    const { fighters, owners } = before;
    const { round, entrants } = comingTie(before);
    // Only a duel that an earlier release had locked can be drawn. Its sides were ranked by a toss.
    const [through = 0, out = 0] = (winner ?? placings?.[0]) ? entrants.toReversed() : entrants;
    const state = { ...before, winners: [...before.winners, through] };
    if (round.length > 1) return { state };
    const prizes = [
      ...prizeFor(owners, fighters[through], CHAMPION),
      ...prizeFor(owners, fighters[out], RUNNER_UP),
    ];
    const title = titleFor('tournament', fighters[through]);
    return { state, title, end: { outcome: through, prizes } };
  },

  board: ({ fighters, content, winners }) => ({
    kind: 'bracket',
    entrants: outcomesOf(fighters, content),
    winners,
  }),
};
