import type { Logger } from 'pino';
import { formatOf, type Series } from '../../shared/modes/formats.ts';
import type { Forecasts } from '../../shared/modes/offers.ts';
import type { Question } from '../../shared/modes/series-board.ts';
import type { RoomSettings } from '../../shared/room/settings.ts';
import { withNamesHidden } from '../../shared/room/viewer-fighters.ts';
import { type AnnouncedMatch, matchToAnnounce } from '../betting/announced-match.ts';
import type { Bookmaker } from '../betting/bookmaker.ts';
import type { Feed } from './feed.ts';
import type { Party } from './party.ts';
import type { Scheduler } from './scheduler.ts';

export interface NextMatchParts {
  bookmaker: Bookmaker;
  feed: Feed;
  scheduler: Scheduler;
  party: Party;
  odds: Forecasts;
  seasonEnd: { readonly isNear: boolean };
  log: Logger;
  settings: () => RoomSettings;
  /** Those that a restart interrupted, oldest first. */
  resumed: Series[];
}

/** A match that is taking bets, or else what the room must decide first. With neither, a party is between rounds. */
export interface Coming {
  series: Series;
  match?: AnnouncedMatch;
  question?: Question;
  /** It is the start of a series of the playlist with no viewer in it, so calling it off loses nothing. */
  houseOnly?: boolean;
}

/** Draws up the next match in the background, since working out its chances takes a while. */
export class NextMatch {
  coming: Coming | undefined;
  /** The last one could not be drawn up, and its series is off. */
  failed = false;
  /** It has drawn up nothing, since the season is about to end. */
  held = false;
  /** Resolves when it has nothing in hand. */
  idle = Promise.resolve();
  private readonly parts: NextMatchParts;
  private readonly stopping: AbortSignal;
  private foreseen: { series: Series; option: number; done: boolean } | undefined;

  constructor(parts: NextMatchParts, stopping: AbortSignal) {
    this.parts = parts;
    this.stopping = stopping;
  }

  /** Without a series to go on with, it starts another. */
  prepare(ongoing?: Series): void {
    this.coming = undefined;
    this.failed = this.held = false;
    if (!this.stopping.aborted) this.idle = this.attempt(ongoing);
  }

  /** While a vote is open, has the odds play the match that an option leads to. They keep its fights. */
  async foresee(series: Series, option: number): Promise<void> {
    const last = this.foreseen;
    if (last && (!last.done || (last.series === series && last.option === option))) return;
    const foreseen = { series, option, done: false };
    this.foreseen = foreseen;
    try {
      const format = formatOf(series);
      const state = format.choose?.(series.state, option);
      if (!format.question?.(state)) await format.fixture(state, this.parts.odds);
    } catch {
      // If this option wins, the fault comes again when its match is drawn up, and is dealt with then.
    } finally {
      foreseen.done = true;
    }
  }

  private async attempt(series: Series | undefined): Promise<void> {
    const { bookmaker, scheduler, party, resumed, seasonEnd, log } = this.parts;
    try {
      series ??= party.series ?? resumed.shift();
      const isNew = !series;
      this.held = isNew && seasonEnd.isNear;
      if (this.held) return;
      series ??= await scheduler.next();
      const houseOnly = isNew && series.id === scheduler.lastHouseOnly;
      this.coming = { ...(await this.drawUp(party.follow(series))), houseOnly };
    } catch (error) {
      if (this.stopping.aborted) return;
      log.error(error, 'The next match could not be drawn up');
      if (series) await bookmaker.callOffUnlessLasting(series);
      this.failed = true;
    }
  }

  private async drawUp(series: Series): Promise<Coming> {
    const { bookmaker, feed, odds, party, settings } = this.parts;
    const format = formatOf(series);
    bookmaker.tellProgress({ series });
    if (format.lasting && party.stage !== 'fight') return { series };
    const question = format.question?.(series.state);
    if (question) return { series, question };
    const fixture = await format.fixture(series.state, odds);
    // Before the commitment, so that a banned guest's name stays out of the replay too.
    const shown = withNamesHidden(fixture, feed.hiddenBadges);
    const match = matchToAnnounce(series, shown, settings().startingCoins);
    await bookmaker.announce(match);
    return { series, match };
  }
}
