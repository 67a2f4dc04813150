import { seedOf } from '../../shared/betting/commitment.ts';
import { formatOf, type Series } from '../../shared/modes/formats.ts';
import { Match } from '../../shared/modes/match.ts';
import type { Question } from '../../shared/modes/series-board.ts';
import type { Phase, RoomView, Screening } from '../../shared/room/protocol.ts';
import type { Reply } from '../../shared/room/refusals.ts';
import { Announcer, type AnnouncerParts } from './announcer.ts';
import type { Bout } from './bout.ts';
import { BEAT_SECONDS, type Listeners } from './feed.ts';
import { Performance } from './performance.ts';
import type { Polls } from './polls.ts';
import { recordOf } from './record.ts';

/** The option that won a vote stays on show this long. */
const CHOICE_SECONDS = 2;
/** How often a resting room tries the store again. */
const ARREARS_SECONDS = 5;
/** Beats of a steered match do not add up to a whole beat exactly. */
const BEAT_SLACK_SECONDS = 0.01;

export interface Pace {
  betSeconds: number;
  lockSeconds: number;
  payoutSeconds: number;
  voteSeconds: number;
}

export interface RoundsParts extends AnnouncerParts {
  listeners: Listeners;
  polls: Polls;
  pace: Pace;
  onBeat?: (view: RoomView) => void;
}

/** Votes, betting, lock, fight, payout, for ever. It does nothing but wait while a room is deserted. */
export class Rounds {
  private readonly parts: RoundsParts;
  private readonly announcer: Announcer;
  private readonly stopping = new AbortController();
  private round = new AbortController();
  private roundOver = Promise.resolve();
  private readonly running: Promise<void>;
  private live: Performance | undefined;
  private screening: Screening | undefined;
  private newsDue = 0;

  constructor(parts: RoundsParts) {
    this.parts = parts;
    this.announcer = new Announcer(parts, this.stopping.signal);
    this.running = this.run();
  }

  /** Stops wherever it is. What that leaves unsettled is for `settleUnfinished`. */
  async stop(): Promise<void> {
    this.stopping.abort();
    this.round.abort();
    await this.running;
    await this.announcer.idle;
  }

  /** Refunds the match on show, the one announced and their series, and goes on with another. */
  cancel(): Promise<void> {
    this.round.abort();
    return this.roundOver;
  }

  /** Shows a replay as soon as no match is on show, in place of any other. None stops it. */
  screen(screening: Screening | undefined): void {
    this.screening = screening;
  }

  steer(guest: string, y: number): Reply {
    return this.live?.steer(guest, y) ?? 'no-seat';
  }

  private async run(): Promise<void> {
    this.announcer.prepare();
    while (!this.stopping.signal.aborted) {
      this.round = new AbortController();
      await (this.roundOver = this.playRound(this.round.signal));
    }
  }

  private async playRound(cancelled: AbortSignal): Promise<void> {
    const { bookmaker, pace, clock, log } = this.parts;
    try {
      await bookmaker.payWhatIsOwed();
      await this.fight(await this.takeBets());
      await this.hold('payout', pace.payoutSeconds);
    } catch (error) {
      if (!cancelled.aborted) log.error(error, 'A round failed');
      // A fault that came straight back would otherwise keep the thread from every other room.
      await clock.sleep(BEAT_SECONDS, cancelled).catch(() => {});
    }
    if (cancelled.aborted && !this.stopping.signal.aborted) await this.callOffWhatIsComing();
  }

  private async callOffWhatIsComing(): Promise<void> {
    const { announcer, parts } = this;
    await announcer.idle;
    const { coming } = announcer;
    if (coming?.bout) await parts.bookmaker.cancel(coming.bout);
    else if (coming) await parts.bookmaker.abandon(coming.series.id);
    announcer.prepare();
  }

  private async takeBets(): Promise<Bout> {
    const { announcer, parts } = this;
    const { feed, bookmaker } = parts;
    const ready = () => {
      const wanted = feed.view.viewers > 0 || bookmaker.hasBets;
      return wanted && !parts.settings().paused ? announcer.coming : undefined;
    };
    const interrupted = () => this.screening !== undefined;
    for (;;) {
      while (this.screening) await this.showReplay(this.screening);
      if (!ready()) feed.enter('betting');
      await this.rest(() => ready() !== undefined || interrupted());
      if (interrupted()) continue;
      const { series, question } = ready() ?? {};
      if (series && question) {
        await this.vote(series, question);
        continue;
      }
      await this.hold('betting', parts.settings().betSeconds ?? parts.pace.betSeconds, interrupted);
      const bout = ready()?.bout;
      if (bout && !interrupted()) return bout;
    }
  }

  /** A room that is deserted or paused has no next round to pay what it owes, so it does so here. */
  private async rest(over: () => boolean): Promise<void> {
    const { bookmaker, clock } = this.parts;
    for (let due = clock.now() + ARREARS_SECONDS; !over(); await this.beat()) {
      if (clock.now() < due) continue;
      await bookmaker.payWhatIsOwed();
      due = clock.now() + ARREARS_SECONDS;
    }
  }

  private async showReplay(screening: Screening): Promise<void> {
    const replaced = () => this.screening !== screening;
    this.parts.feed.tell({ kind: 'screening', screening });
    try {
      await this.hold('replay', screening.until - screening.from, replaced);
    } finally {
      if (!replaced()) this.screening = undefined;
    }
  }

  private async vote(series: Series, question: Question): Promise<void> {
    const { bookmaker, polls, pace } = this.parts;
    let option: number;
    polls.ask(question);
    try {
      await this.hold('vote', pace.voteSeconds);
    } finally {
      option = polls.close();
    }
    const chosen = { ...series, state: formatOf(series).choose?.(series.state, option) };
    await bookmaker.saveChoice(chosen);
    this.announcer.prepare(chosen);
    await this.hold('vote', CHOICE_SECONDS);
  }

  private async fight(bout: Bout): Promise<void> {
    const { announcer, parts } = this;
    const { feed, listeners, bookmaker, pace } = parts;
    const { card, spec, secret, series, players } = bout;
    announcer.coming = undefined;
    const root = await bookmaker.lock(bout);
    // A new series owes nothing to this result, so it takes bets while this match is fought.
    const { single } = formatOf(series);
    if (single) announcer.prepare();

    let ongoing: Series | undefined;
    try {
      const match = new Match(spec, seedOf(secret, root));
      const live = (this.live = new Performance(match, players, feed, listeners));
      feed.startTrack(pace.lockSeconds, live.tempo.leadSeconds);
      await this.hold('locked', pace.lockSeconds);
      feed.enter('fight');
      while (!live.over) await this.beat();

      const proof = { commitment: card.commitment, secret, root };
      ongoing = await bookmaker.settle(bout, recordOf(card.id, match, proof, series));
    } catch (error) {
      if (!this.stopping.signal.aborted) await bookmaker.cancel(bout);
      throw error;
    } finally {
      this.live = undefined;
      // A cancellation would call off a new series too, and with it a staged cast or the queue.
      if (!single && (ongoing || !this.round.signal.aborted)) announcer.prepare(ongoing);
    }
  }

  private async hold(phase: Phase, seconds: number, cutShort = () => false): Promise<void> {
    const { feed, clock } = this.parts;
    const end = clock.now() + seconds;
    feed.enter(phase, seconds);
    while (clock.now() < end && !cutShort()) await this.beat(end - clock.now());
  }

  private async beat(atMostSeconds = Infinity): Promise<void> {
    const { clock } = this.parts;
    this.live?.advance();
    if (clock.now() >= this.newsDue) this.tellNews();
    const seconds = Math.min(atMostSeconds, this.live?.tempo.beatSeconds ?? BEAT_SECONDS);
    await clock.sleep(seconds, this.round.signal);
  }

  private tellNews(): void {
    const { feed, bookmaker, polls, promoter, clock } = this.parts;
    this.newsDue = clock.now() + BEAT_SECONDS - BEAT_SLACK_SECONDS;
    bookmaker.beat();
    polls.tellVotes();
    feed.countQueue(promoter.queueLengths());
    feed.countViewers();
    this.parts.onBeat?.(feed.view);
  }
}
