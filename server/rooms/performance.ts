import type { Match } from '../../shared/modes/match.ts';
import { aimAt, BOT_TAKES_OVER } from '../../shared/modes/rally/court.ts';
import type { Reply } from '../../shared/room/refusals.ts';
import { toSeconds, toTicks } from '../../shared/track/ticks.ts';
import { BEAT_SECONDS, type Feed, LEAD_SECONDS, type Listeners, SPARE_SECONDS } from './feed.ts';

/** All that a steered match runs ahead is added to a player's delay, so it is a beat and a little. */
const STEERED = { beatSeconds: 1 / 30, leadSeconds: 0.06, lowSeconds: 0.06 };
const WATCHED = {
  beatSeconds: BEAT_SECONDS,
  leadSeconds: LEAD_SECONDS,
  /** With less than this in hand, viewers are sent more. It falls between two beats. */
  lowSeconds: SPARE_SECONDS + BEAT_SECONDS / 2,
};

/** The match on show: keeps its track ahead of the viewers, and hands it its players' aims. */
export class Performance {
  readonly match: Match;
  readonly tempo: typeof WATCHED;
  private readonly feed: Feed;
  private readonly listeners: Listeners;
  private readonly seats: { guest: string; aim: number; played: number }[];

  constructor(match: Match, players: readonly string[], feed: Feed, listeners: Listeners) {
    this.match = match;
    this.tempo = players.length > 0 ? STEERED : WATCHED;
    this.feed = feed;
    this.listeners = listeners;
    this.seats = players.map((guest) => ({ guest, aim: BOT_TAKES_OVER, played: BOT_TAKES_OVER }));
  }

  /** The track is complete, and viewers have reached the verdict. */
  get over(): boolean {
    return this.match.over && this.feed.showTime >= (this.match.result?.seconds ?? 0);
  }

  /** A guest says only where to go. Which paddle goes, and how fast, is not theirs to say. */
  steer(guest: string, y: number): Reply {
    const seat = this.seats.find((each) => each.guest === guest);
    if (!seat) return 'no-seat';
    seat.aim = aimAt(y);
    return 'ok';
  }

  advance(): void {
    const { match, feed } = this;
    // One tick at least, so that the fighters stand in place during the lock.
    const target = Math.max(1, toTicks(feed.showTime + this.tempo.leadSeconds));
    const stocked = match.tick > 0 && toSeconds(match.tick) - feed.showTime > this.tempo.lowSeconds;
    if (match.over || stocked || match.tick >= target) return;
    this.playAims();
    while (!match.over && match.tick < target) match.step();
    feed.extendTrack(match.track, toSeconds(match.tick));
  }

  /** At most one input a beat for each seat, however many were sent, which bounds the replay. */
  private playAims(): void {
    for (const [index, seat] of this.seats.entries()) {
      if (!this.listeners.has(seat.guest)) seat.aim = BOT_TAKES_OVER;
      if (seat.aim !== seat.played) this.match.input(index, seat.aim);
      seat.played = seat.aim;
    }
  }
}
