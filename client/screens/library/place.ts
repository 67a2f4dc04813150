// Where the reader was in the library. It is kept with the history's entry, for Back and a reload.
import type { MatchSummary } from '../../../shared/room/protocol.ts';

/** It goes by a match and not a page's number, since new fights push the old ones down. */
export interface Place {
  match: string;
  finishedAt: number;
  drama: number;
  /** Of that match's poster, in pixels from the top of the window. */
  top: number;
}

export const keptPlace = (): Place | undefined =>
  (history.state as { place?: Place } | null)?.place;

export function keepPlace({ id, finishedAt, drama = 0 }: MatchSummary, poster: Element): void {
  const place: Place = { match: id, finishedAt, drama, top: poster.getBoundingClientRect().top };
  history.replaceState({ place }, '');
}

export function returnTo({ top }: Place, poster: HTMLElement): void {
  poster.focus({ preventScroll: true });
  scrollBy(0, poster.getBoundingClientRect().top - top);
}
