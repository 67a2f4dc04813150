import type { Room } from './room.ts';

const ENDING = 'end the season';

/** Ends a room's season on its schedule, at a moment when that calls off nobody's turn. */
export class SeasonEnd {
  private readonly room: Room;
  private ending = false;

  constructor(room: Room) {
    this.room = room;
  }

  /** No new series should start. While the store is failing, the show goes on regardless. */
  get isNear(): boolean {
    return (this.isDue || this.ending) && !this.room.outbox.holds(ENDING);
  }

  beat(): void {
    const { outbox, services, id } = this.room;
    if (!this.isDue || !this.isFree || this.ending || outbox.holds(ENDING)) return;
    void outbox.send(ENDING, async () => {
      // A retry may come in the middle of a match.
      if (!this.isFree) return;
      this.ending = true;
      try {
        await services.store.startSeasonIfDue(id);
        await this.room.reload();
      } finally {
        this.ending = false;
      }
    });
  }

  private get isDue(): boolean {
    return (this.room.crowd.record.seasonEndsAt ?? Infinity) <= Date.now();
  }

  private get isFree(): boolean {
    return this.room.rounds.isBetweenSeries || this.room.party.isAtRest;
  }
}
