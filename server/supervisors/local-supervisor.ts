import { realClock } from '../clock.ts';
import type { RoomDirectory } from '../gateways/colyseus/room-directory.ts';
import { Outbox } from '../outbox.ts';
import { Room, type RoomServices } from '../room/room.ts';
import type { RoomRecord } from '../store/rooms/rooms.ts';
import { closeQuietly, type Supervisor } from './supervisor.ts';

const OPENING = 'open the room';
/** Opening may play a match out, so it is not tried as often as a payment. */
const REOPEN_SECONDS = 5;

/** For a server that has its store to itself. */
export class LocalSupervisor implements Supervisor {
  private readonly directory: RoomDirectory;
  private readonly services: RoomServices;
  private readonly rooms = new Set<Room>();
  /** One for each room, in which its opening waits if it has failed. */
  private readonly outboxes = new Set<Outbox>();
  private stopped = false;

  constructor(directory: RoomDirectory, services: RoomServices) {
    this.directory = directory;
    this.services = services;
  }

  async start(): Promise<void> {
    const records = await this.services.store.listRooms(undefined);
    for (const record of records) await this.open(record);
  }

  open({ id }: RoomRecord): Promise<void> {
    const outbox = new Outbox(realClock, this.services.log.child({ room: id }), REOPEN_SECONDS);
    this.outboxes.add(outbox);
    return outbox.send(OPENING, () => this.run(id, outbox));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    const closeRooms = () => Promise.all([...this.rooms].map(closeQuietly));
    await Promise.all([closeRooms(), ...[...this.outboxes].map((outbox) => outbox.close())]);
    // Any that was being opened meanwhile.
    await closeRooms();
  }

  private async run(id: string, outbox: Outbox): Promise<void> {
    const record = this.stopped ? undefined : await this.services.store.roomById(id);
    if (record?.closed !== false) return void this.outboxes.delete(outbox);
    const room = await Room.open(record, this.services);
    await this.directory.add(room);
    this.rooms.add(room);
    room.watch({
      closed: () => {
        this.rooms.delete(room);
        // It stays closed only if the store has been told so, which a full disk can prevent.
        outbox.keep(OPENING, () => this.run(id, outbox));
      },
    });
  }
}
