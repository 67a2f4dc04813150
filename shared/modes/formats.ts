// How rooms play each mode: as a series of matches, in one of a few formats.
import type { RoomMode } from './about.ts';
import { beltFight, staging as duel } from './duel/series.ts';
import { stagingOfGame } from './games/series.ts';
import { staging as heptagon } from './heptagon/series.ts';
import * as invasion from './invasion/series.ts';
import { lone } from './lone-match.ts';
import type { MatchResult } from './match.ts';
import { party } from './party/series.ts';
import * as race from './race/series.ts';
import { staging as rally } from './rally/series.ts';
import { staging as royale } from './royale/series.ts';
import * as run from './run/series.ts';
import type { Format, Progress, Staging } from './series.ts';
import { ruledOut, type SeriesCard } from './series-board.ts';
import { staging as teams } from './teams/series.ts';
import * as tournament from './tournament/series.ts';

export const STAGINGS: Record<RoomMode, Staging> = {
  duel,
  royale,
  teams,
  heptagon,
  race: race.staging,
  rally,
  invasion: invasion.staging,
  tournament: tournament.staging,
  run: run.staging,
  hero: stagingOfGame('hero'),
  targets: stagingOfGame('targets'),
};

/** These names and their states are stored, so a later release has to read them. */
const FORMATS = {
  lone,
  tournament: tournament.tournament,
  invasion: invasion.invasion,
  run: run.crowdRun,
  race: race.race,
  heats: race.heats,
  belt: beltFight,
  party,
};
type FormatName = keyof typeof FORMATS;

/** A format's name, with a state that suits it. */
export type SeriesStart = {
  [Name in FormatName]: { format: Name; state: Parameters<(typeof FORMATS)[Name]['after']>[0] };
}[FormatName];

/** A chain of matches, each with its own secret and replay, as plain data. */
export interface Series {
  id: string;
  format: FormatName;
  state: unknown;
}

/** Where a series stands after a match. */
export interface SeriesProgress extends Pick<Progress<unknown>, 'end' | 'title'> {
  series: Series;
  /** The outcomes of its own market that can no longer win. */
  ruledOut?: number[];
}

export const formatOf = ({ format }: Series): Format<unknown> => FORMATS[format];

export function progressAfter(series: Series, result: MatchResult): SeriesProgress {
  const { state, ...rest } = formatOf(series).after(series.state, result);
  const board = formatOf(series).board?.(state);
  return { series: { ...series, state }, ruledOut: board && ruledOut(board), ...rest };
}

export function cardOf({ series, end }: SeriesProgress): SeriesCard | undefined {
  const board = formatOf(series).board?.(series.state);
  return board && { id: series.id, over: end !== undefined, board };
}
