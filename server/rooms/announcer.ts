import type { Logger } from 'pino';
import { formatOf, type Series } from '../../shared/modes/formats.ts';
import type { Forecasts } from '../../shared/modes/offers.ts';
import type { Question } from '../../shared/modes/series-board.ts';
import type { RoomSettings } from '../../shared/room/settings.ts';
import { withNamesHidden } from '../../shared/room/viewer-fighters.ts';
import type { Bookmaker } from './bookmaker.ts';
import { type Bout, boutOf } from './bout.ts';
import type { Clock } from './clock.ts';
import type { Feed } from './feed.ts';
import type { Promoter } from './promoter.ts';

const RETRY_SECONDS = 5;

export interface AnnouncerParts {
  bookmaker: Bookmaker;
  feed: Feed;
  promoter: Promoter;
  odds: Forecasts;
  clock: Clock;
  log: Logger;
  settings: () => RoomSettings;
  /** Those that a restart interrupted, oldest first. */
  resumed: Series[];
}

/** A match that is taking bets, or else what the room must decide before there can be one. */
export type Coming = { series: Series } & (
  | { bout: Bout; question?: never }
  | { bout?: never; question: Question }
);

/** Draws up the next match in the background, since working out its chances takes a while. */
export class Announcer {
  coming: Coming | undefined;
  /** Resolves when it has nothing in hand. */
  idle = Promise.resolve();
  private readonly parts: AnnouncerParts;
  private readonly stopping: AbortSignal;

  constructor(parts: AnnouncerParts, stopping: AbortSignal) {
    this.parts = parts;
    this.stopping = stopping;
  }

  /** Without a series to go on with, it starts another. */
  prepare(ongoing?: Series): void {
    this.coming = undefined;
    this.idle = this.keepTrying(ongoing);
  }

  private async keepTrying(ongoing: Series | undefined): Promise<void> {
    const { bookmaker, promoter, resumed, clock, log } = this.parts;
    for (let series = ongoing; !this.stopping.aborted; series = undefined) {
      try {
        series ??= resumed.shift() ?? (await promoter.next());
        this.coming = await this.drawUp(series);
        return;
      } catch (error) {
        if (this.stopping.aborted) return;
        log.error(error, 'The next match could not be drawn up');
        if (series) await bookmaker.abandon(series.id);
        await clock.sleep(RETRY_SECONDS, this.stopping).catch(() => {});
      }
    }
  }

  private async drawUp(series: Series): Promise<Coming> {
    const { parts } = this;
    const format = formatOf(series);
    parts.bookmaker.tellProgress({ series });
    const question = format.question?.(series.state);
    if (question) return { series, question };
    const fixture = await format.fixture(series.state, parts.odds);
    // Before the commitment, so that a banned guest's name stays out of the replay too.
    const shown = withNamesHidden(fixture, parts.feed.hiddenBadges);
    const bout = boutOf(series, shown, parts.settings().startingCoins);
    await parts.bookmaker.announce(bout);
    return { series, bout };
  }
}
