import { publicFighterOf } from './queue.ts';
import type { Room } from './room.ts';

const SAVING_QUEUE = 'save the queue';

/** What a room does twice a second: it tells everyone what is new, and sees to whatever has come due. */
export class Beat {
  private readonly room: Room;
  private last: number;

  constructor(room: Room) {
    this.room = room;
    this.last = room.services.clock.now();
  }

  run(): void {
    const { room } = this;
    const { feed, queue, crowd, party } = room;
    const now = room.services.clock.now();
    const playing = room.audience.size > 0 && !crowd.record.settings.paused;
    party.beat(playing ? now - this.last : 0);
    this.last = now;
    room.bookmaker.tellPools();
    room.polls.tellVotes();
    feed.countQueue(
      Object.fromEntries(room.openLines().map((line) => [line, queue.waiting(line).length])),
    );
    if (queue.size > 0) queue.setDues(party.series ? new Map() : room.scheduler.dues());
    const newcomer = queue.takeNewcomer();
    if (newcomer) room.audience.tellAll({ kind: 'joined', fighter: publicFighterOf(newcomer) });
    crowd.beat(feed.view);
    feed.countViewers();
    void this.saveQueue();
    room.seasonEnd.beat();
  }

  async saveQueue(): Promise<void> {
    const { queue, outbox, services, id: room } = this.room;
    if (!queue.hasUnsaved || outbox.holds(SAVING_QUEUE)) return;
    await outbox.send(SAVING_QUEUE, () =>
      queue.save((changes) => services.store.saveEntrants({ room, ...changes })),
    );
  }
}
