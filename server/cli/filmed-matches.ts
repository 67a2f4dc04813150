// Plays the match, or the whole tournament, that a matchup asks for.
import type { FighterSpec } from '../../shared/engine/fighter.ts';
import type { Content } from '../../shared/engine/rules/content.ts';
import { InputError } from '../../shared/input-error.ts';
import { ABOUT } from '../../shared/modes/about.ts';
import { castSpec, drawLayouts } from '../../shared/modes/casting.ts';
import { Match } from '../../shared/modes/match.ts';
import { bracketOf, nextTie, roundName } from '../../shared/modes/tournament/bracket.ts';
import type { MatchPool } from './match-pool.ts';
import { fightersFor, requestedSpec } from './match-request.ts';
import type { Played } from './match-worker.ts';
import type { Search } from './matchups.ts';

export interface FilmedMatch {
  replay: Uint8Array;
  /** Its place in its tournament. */
  heading: string;
}

/** It has been checked, and takes no time until it is played. */
export interface Filming {
  /** Plain data that changes whenever what it shows would. */
  identity: unknown;
  name: string;
  play(pool: MatchPool): Promise<FilmedMatch[]>;
}

function knockout(catalog: Content, search: Search): Filming {
  const { least, usual, most } = ABOUT.tournament.fighters;
  const { seed, count, set, balls = usual } = search;
  const fighters = fightersFor(catalog, search, balls, seed);
  if (fighters.length < least || fighters.length > most)
    throw new InputError(`a tournament takes ${least} to ${most} fighters, not ${fighters.length}`);
  function duelOf(pair: FighterSpec[], own: string) {
    const options = drawLayouts(catalog, 'duel', { ...set, decisive: true }, own);
    return castSpec(
      catalog,
      'duel',
      // In a large field, two of one colour may meet.
      pair.map(({ colour, ...fighter }, side) => ({
        ...fighter,
        side,
        ...(colour && (side === 0 || colour !== pair[0]?.colour) && { colour }),
      })),
      options,
    );
  }
  const trials = fighters.map((fighter) => duelOf([fighter, fighter], seed));
  for (const spec of trials.slice(0, 1)) new Match(spec, seed, { record: false });

  async function play(pool: MatchPool): Promise<FilmedMatch[]> {
    const winners: number[] = [];
    const matches: FilmedMatch[] = [];
    for (;;) {
      const rounds = bracketOf(fighters.length, winners);
      const tie = nextTie(rounds);
      if (!tie) return matches;
      const pair = tie.places.flatMap((entrant) => fighters[entrant ?? -1] ?? []);
      const seeds = {
        seed: `${seed}/${winners.length + 1}`,
        count,
        specFor: (own: string) => duelOf(pair, own),
      };
      const [{ file, facts }] = (await pool.playBest(seeds, 1)) as [Played];
      winners.push(tie.places[facts.winner ?? 0] ?? 0);
      matches.push({
        replay: file,
        heading: roundName(rounds.find((ties) => ties.includes(tie)) ?? []),
      });
    }
  }
  return { identity: [trials, seed, count], name: `tournament of ${fighters.length}`, play };
}

/** Throws an InputError if it cannot be played. */
export function filmingOf(catalog: Content, search: Search): Filming {
  if (search.mode === 'tournament') return knockout(catalog, search);
  const { seed, count } = search;
  const specFor = (own: string) => requestedSpec(catalog, search, own);
  const spec = specFor(seed);
  new Match(spec, seed, { record: false });
  // Each seed draws any weapon that is left open, and so names its fighter.
  const isSettled = (weapon: string, i: number) =>
    count === 1 || weapon || search.costumes?.[i]?.name;
  const named =
    search.fighters?.length === 2 &&
    search.fighters.every(isSettled) &&
    spec.fighters.map(({ name }) => name).join(' v ');
  return {
    identity: [spec, seed, count],
    name: named || spec.mode,
    play: async (pool) =>
      (await pool.playBest({ seed, count, specFor }, 1)).map(({ file }) => ({
        replay: file,
        heading: '',
      })),
  };
}
