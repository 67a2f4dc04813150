import { crowdRun } from './formats/crowd-run.ts';
import type { Format, Prize, Progress } from './formats/format.ts';
import { invasion } from './formats/invasion.ts';
import { lone } from './formats/lone.ts';
import { tournament } from './formats/tournament.ts';
import { ruledOut } from '../../shared/betting/ruled-out.ts';
import type { SeriesCard } from '../../shared/series.ts';
import type { MatchResult } from '../../shared/sim/match.ts';
import { newId } from '../ids.ts';

/** These names and their states are stored, so a later release has to read them. */
const FORMATS = { lone, tournament, invasion, run: crowdRun };
type FormatName = keyof typeof FORMATS;
type StateOf<Name extends FormatName> = Parameters<(typeof FORMATS)[Name]['after']>[0];

/** A chain of matches, each with its own secret and replay, as plain data. */
export interface Series {
  id: string;
  format: FormatName;
  state: unknown;
}

/** Gives a room its next series. */
export type Programme = () => Promise<Series>;

/** Where a series stands after a match. */
export interface Standing {
  series: Series;
  /** The outcomes of its own market that can no longer win. */
  ruledOut?: number[];
  end?: { outcome: number | null; prizes: Prize[] };
}

export const newSeries = <Name extends FormatName>(format: Name, state: StateOf<Name>): Series => ({
  id: newId(),
  format,
  state,
});

export const formatOf = ({ format }: Series): Format<unknown> => FORMATS[format];

export function standingAfter(series: Series, result: MatchResult): Standing {
  const { state, end }: Progress<unknown> = formatOf(series).after(series.state, result);
  const board = formatOf(series).board?.(state);
  return { series: { ...series, state }, ruledOut: board && ruledOut(board), end };
}

export function cardOf({ series, end }: Standing): SeriesCard | undefined {
  const board = formatOf(series).board?.(series.state);
  return board && { id: series.id, over: end !== undefined, board };
}
