import type { Royale } from './league-worker.ts';
import { medianOf, type Rate, rateOf } from './standings.ts';

export interface RoyaleResults {
  id: string;
  /** Its wins, of the times that it was entered. */
  overall: Rate;
  /** The same for the top quarter of the places: it settles sooner, so the tuner leans on it. */
  topQuarter: Rate;
}

export interface RoyaleStandings {
  /** Best first. */
  weapons: RoyaleResults[];
  /** What each would win if all were equal. */
  fairShare: number;
  medianSeconds: number;
}

export const topQuarterOf = (balls: number): number => Math.ceil(balls / 4);

export function royaleStandingsOf(
  ids: readonly string[],
  royales: readonly Royale[],
): RoyaleStandings {
  const balls = royales[0]?.placings.length ?? 1;
  const places = new Map(ids.map((id) => [id, [] as number[]]));
  for (const { placings } of royales) placings.forEach((id, place) => places.get(id)?.push(place));
  const weapons = [...places]
    .filter(([, own]) => own.length > 0)
    .map(([id, own]) => ({
      id,
      overall: rateOf(own.map((place) => Number(place === 0))),
      topQuarter: rateOf(own.map((place) => Number(place < topQuarterOf(balls)))),
    }));
  return {
    weapons: weapons.toSorted((a, b) => b.overall.rate - a.overall.rate),
    fairShare: 1 / balls,
    medianSeconds: medianOf(royales.map(({ seconds }) => seconds)),
  };
}
