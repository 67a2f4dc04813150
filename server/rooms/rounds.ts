import type { Logger } from 'pino';
import { seedOf } from '../../shared/betting/commitment.ts';
import type { MatchEnding, Phase } from '../../shared/protocol.ts';
import { Match } from '../../shared/sim/match.ts';
import { toSeconds, toTicks } from '../../shared/track/ticks.ts';
import type { Bookmaker } from './bookmaker.ts';
import { type Bout, boutOf } from './bout.ts';
import type { Clock } from './clock.ts';
import { type Feed, LEAD_SECONDS } from './feed.ts';
import type { Programme, Series } from './programme.ts';
import { recordOf } from './record.ts';

/** Batches, pools and the viewer count leave together, this often. */
export const BEAT_SECONDS = 0.5;
const PROGRAMME_RETRY_SECONDS = 5;

export interface Pace {
  betSeconds: number;
  lockSeconds: number;
  payoutSeconds: number;
}

export interface RoundsParts {
  feed: Feed;
  bookmaker: Bookmaker;
  programme: Programme;
  pace: Pace;
  clock: Clock;
  log: Logger;
}

/** Betting, lock, fight, payout, for ever. It does nothing but wait while a room is deserted. */
export class Rounds {
  private readonly parts: RoundsParts;
  private readonly stopping = new AbortController();
  private readonly running: Promise<void>;
  private announcing = Promise.resolve();
  private series: Series | undefined;
  private next: Bout | undefined;
  private live: Match | undefined;

  constructor(parts: RoundsParts) {
    this.parts = parts;
    this.running = this.run();
  }

  /** Stops wherever it is. What that leaves unsettled is for `settleUnfinished`. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all([this.running, this.announcing]);
  }

  private async run(): Promise<void> {
    const { bookmaker, pace, log } = this.parts;
    const { signal } = this.stopping;
    this.announcing = this.announce();
    while (!signal.aborted) {
      try {
        await this.fight(await this.takeBets());
        await this.hold('payout', pace.payoutSeconds);
      } catch (error) {
        if (!signal.aborted) log.error(error, 'A round failed');
      }
      await bookmaker.payWhatIsOwed();
    }
  }

  private async announce(previous?: MatchEnding): Promise<void> {
    const { programme, bookmaker, clock, log } = this.parts;
    const { signal } = this.stopping;
    while (!signal.aborted) {
      try {
        const ongoing = previous && this.series;
        this.series = ongoing ?? programme();
        const bout = boutOf(await this.series.next(ongoing && previous));
        await bookmaker.announce(bout, this.series.id);
        this.next = bout;
        return;
      } catch (error) {
        if (!signal.aborted) log.error(error, 'The next match could not be drawn up');
        previous = undefined;
        await clock.sleep(PROGRAMME_RETRY_SECONDS, signal).catch(() => {});
      }
    }
  }

  private async takeBets(): Promise<Bout> {
    const { feed, bookmaker, pace } = this.parts;
    const ready = () => (feed.view.viewers > 0 || bookmaker.hasBets ? this.next : undefined);
    for (;;) {
      if (!ready()) feed.enter('betting');
      while (!ready()) await this.beat();
      await this.hold('betting', pace.betSeconds);
      const bout = ready();
      if (bout) return bout;
    }
  }

  private async fight(bout: Bout): Promise<void> {
    const { feed, bookmaker, pace } = this.parts;
    const { card, spec, secret } = bout;
    this.next = undefined;
    const root = await bookmaker.lock(bout);
    // A new series owes nothing to this result, so it takes bets while this match is fought.
    const goesOn = this.series?.goesOn;
    if (!goesOn) this.announcing = this.announce();

    let ending: MatchEnding | undefined;
    try {
      const match = (this.live = new Match(spec, seedOf(secret, root)));
      feed.startTrack(pace.lockSeconds);
      await this.hold('locked', pace.lockSeconds);
      feed.enter('fight');
      while (!match.over || feed.showTime < (match.result?.seconds ?? 0)) await this.beat();

      const record = recordOf(card.id, match, { commitment: card.commitment, secret, root });
      await bookmaker.settle(bout, record);
      ending = record.ending;
    } catch (error) {
      if (!this.stopping.signal.aborted) await bookmaker.cancel(bout);
      throw error;
    } finally {
      this.live = undefined;
      if (goesOn) this.announcing = this.announce(ending);
    }
  }

  private async hold(phase: Phase, seconds: number): Promise<void> {
    const { feed, clock } = this.parts;
    const end = clock.now() + seconds;
    feed.enter(phase, seconds);
    while (clock.now() < end) await this.beat(Math.min(BEAT_SECONDS, end - clock.now()));
  }

  private async beat(seconds = BEAT_SECONDS): Promise<void> {
    const { feed, bookmaker, clock } = this.parts;
    if (this.live) this.simulateAhead(this.live);
    bookmaker.tellPools();
    feed.countViewers();
    await clock.sleep(seconds, this.stopping.signal);
  }

  private simulateAhead(match: Match): void {
    const { feed } = this.parts;
    // One tick at least, so that the fighters stand in place during the lock.
    const target = Math.max(1, toTicks(feed.showTime + LEAD_SECONDS));
    if (match.over || match.tick >= target) return;
    while (!match.over && match.tick < target) match.step();
    feed.extendTrack(match.track, toSeconds(match.tick));
  }
}
