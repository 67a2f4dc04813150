import { seedOf } from '../../shared/betting/commitment.ts';
import type { Steer } from '../../shared/modes/controls.ts';
import { formatOf, type Series } from '../../shared/modes/formats.ts';
import type { Overheads } from '../../shared/modes/party/timetable.ts';
import type { Question } from '../../shared/modes/series-board.ts';
import type { Phase, Screening } from '../../shared/room/protocol.ts';
import type { Reply } from '../../shared/room/refusals.ts';
import type { RoomSettings } from '../../shared/room/settings.ts';
import type { AnnouncedMatch } from '../betting/announced-match.ts';
import type { Clock } from '../clock.ts';
import type { MatchWorkers } from '../matches/match-workers.ts';
import type { PlayedMatch } from '../matches/worker.ts';
import type { Audience } from './audience.ts';
import { BEAT_SECONDS } from './feed.ts';
import { LiveMatch } from './live-match.ts';
import { NextMatch, type NextMatchParts } from './next-match.ts';
import type { Polls } from './polls.ts';
import { recordOf } from './record.ts';
import { seatsOf } from './seat.ts';
import { SLACK_SECONDS, Ticker } from './ticker.ts';

/** The option that won a vote stays on show this long. */
const CHOICE_SECONDS = 2;
/** A party's players have more to read than voters do. */
const PICK_FACTOR = 1.25;
/** For the last fights of a trial to end, and their match to be stored. */
const ANNOUNCING_SECONDS = 1.5;
/** After a match could not be drawn up, so that a fault which comes straight back costs little. */
const RETRY_SECONDS = 5;

export interface Pace {
  betSeconds: number;
  lockSeconds: number;
  payoutSeconds: number;
  voteSeconds: number;
}

const bettingSeconds = (pace: Pace, { betSeconds }: RoomSettings): number =>
  betSeconds ?? pace.betSeconds;

export const overheadsOf = (pace: Pace, settings: RoomSettings): Overheads => ({
  match: bettingSeconds(pace, settings) + pace.lockSeconds + pace.payoutSeconds,
  pick: PICK_FACTOR * pace.voteSeconds,
});

export interface RoundsParts extends NextMatchParts {
  audience: Audience;
  polls: Polls;
  matches: MatchWorkers;
  clock: Clock;
  pace: Pace;
  /** Called on each beat, to tell everyone what is new. */
  tellNews(): void;
}

/** Votes, betting, lock, fight, payout, for ever. It does nothing but wait while a room is deserted. */
export class Rounds {
  private readonly parts: RoundsParts;
  private readonly next: NextMatch;
  private readonly ticker: Ticker;
  private readonly stopping = new AbortController();
  private round = new AbortController();
  private roundOver = Promise.resolve();
  private running = Promise.resolve();
  private live: LiveMatch | undefined;
  private screening: Screening | undefined;
  /** The series that the room is voting on. */
  private voting: Series | undefined;
  private beatDue = -Infinity;
  private showingUntil = -Infinity;

  constructor(parts: RoundsParts) {
    this.parts = parts;
    this.next = new NextMatch(parts, this.stopping.signal);
    this.ticker = new Ticker(parts.clock, () => this.tick());
  }

  /** Nothing is on show, and nothing that anyone would miss is coming. */
  get isBetweenSeries(): boolean {
    const { held, coming } = this.next;
    return !this.parts.feed.view.current && (held || coming?.houseOnly === true);
  }

  /** It has a fight or its result to show for a while yet, and so no use for the next match. */
  get isShowing(): boolean {
    return !this.round.signal.aborted && this.parts.clock.now() < this.showingUntil;
  }

  start(): void {
    this.running = this.run();
  }

  /** Stops wherever it is. What that leaves unsettled is for `settleUnfinished`. */
  async stop(): Promise<void> {
    this.stopping.abort();
    this.round.abort();
    await this.running;
    await this.next.idle;
    this.ticker.stop();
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

  steer(guest: string, steer: Steer): Reply {
    return this.live?.steer(guest, steer) ?? 'no-seat';
  }

  /** Gives the time of the next tick. */
  private tick(): number {
    const { clock, log } = this.parts;
    const now = clock.now();
    try {
      const trackDue = now + (this.live?.tick() ?? Infinity);
      if (now + SLACK_SECONDS >= this.beatDue) {
        // Counted from when the last beat was due, so that late timers do not make beats drift from batches.
        const onTime = now - this.beatDue < BEAT_SECONDS;
        this.beatDue = (onTime ? this.beatDue : now) + BEAT_SECONDS;
        this.parts.tellNews();
        if (this.voting) void this.next.foresee(this.voting, this.parts.polls.leader());
      }
      return Math.min(this.beatDue, trackDue);
    } catch (error) {
      log.error(error, 'A beat failed');
      return now + BEAT_SECONDS;
    }
  }

  private async run(): Promise<void> {
    this.next.prepare();
    while (!this.stopping.signal.aborted) {
      this.round = new AbortController();
      await (this.roundOver = this.playRound(this.round.signal));
    }
  }

  private async playRound(cancelled: AbortSignal): Promise<void> {
    const { pace, log } = this.parts;
    try {
      await this.fight(await this.takeBets());
      await this.hold('payout', pace.payoutSeconds);
    } catch (error) {
      if (!cancelled.aborted) log.error(error, 'A round failed');
      // A fault that came straight back would otherwise keep the thread from every other room.
      await this.until(() => false, BEAT_SECONDS).catch(() => {});
    }
    if (cancelled.aborted && !this.stopping.signal.aborted) await this.callOffWhatIsComing();
  }

  private async callOffWhatIsComing(): Promise<void> {
    const { next, parts } = this;
    await next.idle;
    const { coming } = next;
    if (coming?.match) await parts.bookmaker.cancel(coming.match);
    else if (coming) await parts.bookmaker.callOffUnlessLasting(coming.series);
    next.prepare();
  }

  private async takeBets(): Promise<AnnouncedMatch> {
    const { next, parts } = this;
    const { feed, bookmaker } = parts;
    const ready = () => {
      const wanted = feed.view.viewers > 0 || bookmaker.hasBets;
      return wanted && !parts.settings().paused ? next.coming : undefined;
    };
    const interrupted = () => this.screening !== undefined;
    const released = () => next.held && !parts.seasonEnd.isNear;
    for (;;) {
      while (this.screening) await this.showReplay(this.screening);
      if (!ready()) feed.enter('betting');
      await this.until(() => ready() !== undefined || interrupted() || next.failed || released());
      if (released()) next.prepare();
      if (next.failed) {
        await this.until(() => false, RETRY_SECONDS);
        next.prepare();
      }
      const { series, question, match: announced } = ready() ?? {};
      if (!series || interrupted()) continue;
      if (!announced) {
        await (question ? this.vote(series, question) : this.betweenPartyRounds(interrupted));
        continue;
      }
      parts.matches.expect({ steered: announced.players.length > 0 });
      await this.hold('betting', bettingSeconds(parts.pace, parts.settings()), interrupted);
      const match = ready()?.match;
      if (match && !interrupted()) return match;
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
    const { polls, pace } = this.parts;
    let option: number;
    polls.ask(question);
    this.voting = series;
    try {
      await this.hold('vote', pace.voteSeconds);
    } finally {
      this.voting = undefined;
      option = polls.close();
    }
    const chosen = { ...series, state: formatOf(series).choose?.(series.state, option) };
    await this.parts.bookmaker.saveSeriesState(chosen);
    this.next.prepare(chosen);
    await this.hold('vote', CHOICE_SECONDS);
  }

  /** The host moves a party on from its lobby or its podium, and then cancels this round. */
  private async betweenPartyRounds(interrupted: () => boolean): Promise<void> {
    const { party, feed, pace } = this.parts;
    if (party.stage === 'pick') {
      await party.offerPicks();
      await this.hold('vote', PICK_FACTOR * pace.voteSeconds);
    } else if (party.stage !== 'tie') {
      feed.enter('betting');
      return this.until(interrupted);
    }
    await party.goOn();
    this.next.prepare();
  }

  private async fight(match: AnnouncedMatch): Promise<void> {
    const { next, parts } = this;
    const { bookmaker } = parts;
    const { spec, series } = match;
    next.coming = undefined;
    const root = await bookmaker.lock(match);
    // A new series owes nothing to this result, so it takes bets while this match is fought.
    const { single } = formatOf(series);
    if (single) next.prepare();

    let ongoing: Series | undefined;
    try {
      const played = await this.show(match, root);
      ongoing = await bookmaker.settle(
        match,
        recordOf(spec, played, parts.party.withoutBanned(series)),
      );
    } catch (error) {
      if (!this.stopping.signal.aborted) await bookmaker.cancel(match);
      throw error;
    } finally {
      // After a cancellation the next series is prepared later. One prepared here would be called off too.
      if (!single && (ongoing || !this.round.signal.aborted)) next.prepare(ongoing);
    }
  }

  private async show(
    { card, spec, secret, players }: AnnouncedMatch,
    root: string,
  ): Promise<PlayedMatch> {
    const { feed, audience, matches, pace } = this.parts;
    const proof = { commitment: card.commitment, secret, root };
    const plan = { id: card.id, spec, seed: seedOf(secret, root), proof };
    const running = matches.start(plan, { steered: players.length > 0 });
    using live = new LiveMatch(running, seatsOf(spec.mode, players), {
      feed,
      audience,
      onProgress: () => this.ticker.tick(),
    });
    const reach = async (done: () => boolean) => {
      await this.until(() => done() || live.failure !== undefined);
      if (live.failure) throw live.failure;
    };
    this.live = live;
    this.showingUntil = Infinity;
    let showingUntil = -Infinity;
    try {
      await reach(() => live.ready);
      live.show(pace.lockSeconds);
      // From here on each batch falls on a beat, and so shares its write.
      this.beatDue = -Infinity;
      await this.hold('locked', pace.lockSeconds);
      feed.enter('fight');
      await reach(() => live.over);
      showingUntil = this.parts.clock.now() + pace.payoutSeconds - ANNOUNCING_SECONDS;
      return live.played as PlayedMatch;
    } finally {
      this.live = undefined;
      this.showingUntil = showingUntil;
    }
  }

  private hold(phase: Phase, seconds: number, cutShort = () => false): Promise<void> {
    this.parts.feed.enter(phase, seconds);
    return this.until(cutShort, seconds);
  }

  private until(done: () => boolean, seconds?: number): Promise<void> {
    return this.ticker.until(done, this.round.signal, seconds);
  }
}
