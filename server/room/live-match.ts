import { INPUT_SECONDS, type Steer } from '../../shared/modes/controls.ts';
import type { Input } from '../../shared/modes/match.ts';
import type { Reply } from '../../shared/room/refusals.ts';
import { toTicks } from '../../shared/track/ticks.ts';
import type { RunningMatch } from '../matches/match-workers.ts';
import type { Batch, PlayedMatch } from '../matches/worker.ts';
import type { Audience } from './audience.ts';
import { type Feed, LEAD_SECONDS } from './feed.ts';
import type { Seat } from './seat.ts';
import { SLACK_SECONDS } from './ticker.ts';

/** All that a steered match runs ahead is added to a player's delay, so it is a step and a little. */
const STEERED = { stepSeconds: INPUT_SECONDS, leadSeconds: 0.06 };

export interface LiveMatchParts {
  feed: Feed;
  audience: Pick<Audience, 'has'>;
  /** Called when a worker has answered. */
  onProgress(): void;
}

/**
 * The match on show. A watched one is played to its end at once, and its batches wait here until
 * they are due. A steered one is played a step at a time, with its players' inputs.
 */
export class LiveMatch implements Disposable {
  /** Why it cannot be played. */
  failure: Error | undefined;
  played: PlayedMatch | undefined;
  private readonly match: RunningMatch;
  private readonly parts: LiveMatchParts;
  private readonly seats: readonly Seat[];
  private readonly leadSeconds: number;
  private readonly unsent: Batch[] = [];
  private asking = false;
  private onShow = false;
  /** The time on show at which a steered match is next played on. */
  private nextStep = -Infinity;

  constructor(match: RunningMatch, seats: readonly Seat[], parts: LiveMatchParts) {
    this.match = match;
    this.parts = parts;
    this.seats = seats;
    this.leadSeconds = seats.length > 0 ? STEERED.leadSeconds : LEAD_SECONDS;
    this.ask(seats.length > 0 ? 1 : undefined);
  }

  /** Its first batch is here. */
  get ready(): boolean {
    return this.unsent.length > 0;
  }

  /** The track has all been sent, and viewers have reached the verdict. */
  get over(): boolean {
    const { played, unsent } = this;
    return (
      played !== undefined &&
      unsent.length === 0 &&
      this.parts.feed.showTime >= played.result.seconds
    );
  }

  show(inSeconds: number): void {
    const { feed } = this.parts;
    feed.startTrack(inSeconds, this.leadSeconds);
    for (const first of this.unsent.splice(0, 1)) feed.extendTrack(first);
    this.onShow = true;
  }

  /** A guest says only what they want. Which seat does it, and how fast, is not theirs to say. */
  steer(guest: string, steer: Steer): Reply {
    const seat = this.seats.find((each) => each.guest === guest);
    if (!seat) return 'no-seat';
    return seat.inputs.add(steer) ? 'ok' : 'malformed';
  }

  /** Sends the batches that are due, and gives the seconds until it has more to do. */
  tick(): number {
    const { unsent, leadSeconds } = this;
    const { feed } = this.parts;
    const steered = this.seats.length > 0;
    if (!steered) this.ask();
    if (!this.onShow) return Infinity;
    const now = feed.showTime;
    const dueAt = ({ seconds }: Batch) => (steered ? now : seconds - leadSeconds);
    for (let next = unsent[0]; next; unsent.shift(), next = unsent[0]) {
      if (dueAt(next) > now + SLACK_SECONDS) return dueAt(next) - now;
      feed.extendTrack(next);
    }
    if (!steered || this.played) return Infinity;
    if (now + SLACK_SECONDS >= this.nextStep) {
      this.nextStep = now + STEERED.stepSeconds;
      this.ask(toTicks(now + leadSeconds));
    }
    return this.nextStep - now;
  }

  [Symbol.dispose](): void {
    this.match[Symbol.dispose]();
  }

  private ask(until?: number): void {
    const { match } = this;
    if (this.asking || this.played || this.failure || (until ?? Infinity) <= match.tick) return;
    this.asking = true;
    void match
      .advance(until, this.takeInputs())
      .then(
        ({ batches, played }) => {
          this.unsent.push(...batches);
          this.played = played;
        },
        (error: Error) => (this.failure = error),
      )
      .then(() => {
        this.asking = false;
        this.parts.onProgress();
      });
  }

  /** At most one input a step for each seat, however many were sent, which bounds the replay. */
  private takeInputs(): Input[] {
    return this.seats.flatMap((seat, index): Input[] => {
      const values = seat.take(this.parts.audience.has(seat.guest));
      return values ? [[this.match.tick, index, ...values]] : [];
    });
  }
}
