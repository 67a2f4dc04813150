import type { IncomingMessage } from 'node:http';
import { format } from 'node:util';
import { type IRoomCache, matchMaker, Server } from '@colyseus/core';
import type { Logger } from 'pino';
import { InputError } from '../../../shared/input-error.ts';
import { Denial } from '../../denial.ts';
import type {
  AnswerTo,
  HostCommandType,
  PayloadOf,
  RoomSummary,
} from '../../room/host-commands.ts';
import type { Credentials, Room } from '../../room/room.ts';
import type { Lease } from '../../store/rooms/leases.ts';
import type { StreamCall, StreamGateway } from '../chat/stream-gateway.ts';
import { ArenaRoom, RelayRoom, type RoomListing } from './arena-room.ts';
import type { Backplane } from './backplane.ts';
import { ArenaTransport } from './transport.ts';

const ARENA = 'arena';
const RELAY = 'relay';
/** Longer than a silent database takes to fail, and shorter than a dead owner takes to be replaced. */
const COMMAND_PATIENCE_MS = 8000;
/** These wait for the chances that are being worked out, and for a crowd to be paid. */
const SLOW_COMMANDS: HostCommandType[] = [
  'cancel',
  'close',
  'beginSeason',
  'openParty',
  'endParty',
];
const SLOW_COMMAND_PATIENCE_MS = 30_000;
const UNCONFIRMED =
  'The room did not confirm that. It may yet happen, so look before you try again.';

/** Colyseus's matchmaker, of which a process has one. It finds rooms, in whichever process. */
export class RoomDirectory implements AsyncDisposable {
  private readonly transport = new ArenaTransport();
  private readonly colyseus: Server;
  private readonly log: Logger;
  private readonly backplane: Backplane | undefined;
  private readonly twitchAt: string | undefined;
  private readonly relays = new Map<string, Promise<IRoomCache>>();

  private constructor(log: Logger, backplane?: Backplane, twitchAt?: string) {
    this.twitchAt = twitchAt;
    this.log = log;
    this.backplane = backplane;
    // What it reports is mostly the fault of a client, who must not be able to flood the log.
    const note = (...parts: unknown[]) => log.debug(format(...parts));
    this.colyseus = new Server({
      transport: this.transport,
      presence: backplane?.presence,
      driver: backplane?.driver,
      // A supervisor has chosen the process already, by taking the room's lease.
      selectProcessIdToCreateRoom: () => Promise.resolve(matchMaker.processId),
      logger: { trace: note, debug: note, info: note, warn: note, error: note },
      greet: false,
      gracefullyShutdown: false,
    });
    this.colyseus.define(ARENA, ArenaRoom);
    this.colyseus.define(RELAY, RelayRoom);
  }

  /** Without a backplane, it knows of no other process. */
  static async open(log: Logger, backplane?: Backplane, twitchAt?: string): Promise<RoomDirectory> {
    const directory = new RoomDirectory(log, backplane, twitchAt);
    await directory.colyseus.listen(0);
    return directory;
  }

  /** Those of this process. */
  get counts(): { sockets: number; rooms: number; relays: number } {
    const relays = this.relays.size;
    const rooms = Math.max(0, matchMaker.stats.local.roomCount - relays);
    return { sockets: this.transport.sockets, rooms, relays };
  }

  /** Throws while Redis is out of reach, where a command would wait for it instead. */
  checkReach(): void {
    this.backplane?.check();
  }

  /** Lets people into a room that this process runs, until it closes. If that fails, it is closed. */
  async add(room: Room, lease?: Lease): Promise<void> {
    await matchMaker
      .createRoom(ARENA, { room, lease, twitchAt: this.twitchAt })
      .catch(async (error: unknown) => {
        await room.close();
        throw error;
      });
  }

  /** Nothing if no process is running that room. */
  async listingOf(roomId: string): Promise<RoomListing | undefined> {
    const listing = (await this.ask(() => matchMaker.findRoomsByIds([roomId]))).get(roomId);
    return listing?.name === ARENA ? (listing.metadata as RoomListing) : undefined;
  }

  isFull({ id }: RoomListing): boolean {
    return matchMaker.getLocalRoomById(id)?.hasReachedMaxClients() ?? false;
  }

  /** Every room that answers, whoever may see it. */
  async list(): Promise<RoomSummary[]> {
    const rooms = await this.ask(() => matchMaker.query({ name: ARENA }, { createdAt: 1 }));
    const summaries = rooms.map(({ roomId }) => this.call(roomId, 'summary').catch(() => []));
    return (await Promise.all(summaries)).flat();
  }

  /** Takes the host's command to a room. A refusal is an `InputError`. */
  command<Type extends HostCommandType>(room: string, type: Type, ...[payload]: PayloadOf<Type>) {
    this.checkReach();
    const patience = SLOW_COMMANDS.includes(type) ? SLOW_COMMAND_PATIENCE_MS : COMMAND_PATIENCE_MS;
    return this.call(room, type, payload, patience).catch((err: unknown) => {
      if (err instanceof InputError) throw err;
      this.log.error({ err, room }, `A command to ${type} was not confirmed`);
      throw new Denial(503, UNCONFIRMED);
    });
  }

  /** A room that is not running reads the store when it opens. */
  async dropDeletedReplays(room: string): Promise<void> {
    if (await this.listingOf(room)) await this.command(room, 'dropDeletedReplays');
  }

  /** Calls the gateway of a room's stream. What it is given stays out of the log, since that may be a token. */
  async stream<Call extends StreamCall>(
    room: string,
    call: Call,
    ...[input]: Parameters<StreamGateway[Call]>
  ) {
    this.checkReach();
    const answer = await matchMaker
      .remoteRoomCall<ArenaRoom, 'callStream'>(
        room,
        'callStream',
        [call, input],
        COMMAND_PATIENCE_MS,
      )
      .catch(() => {
        this.log.error({ room }, `A call to ${call} a stream was not confirmed`);
        throw new Denial(503, UNCONFIRMED);
      });
    return answer as Awaited<ReturnType<StreamGateway[Call]>>;
  }

  /** Takes over a request for a WebSocket. If the room is another process's, a relay seats it. */
  connect(
    request: IncomingMessage,
    head: Buffer,
    { id, lease }: RoomListing,
    credentials: Credentials,
  ): void {
    this.transport.accept(request, head, async () => {
      const elsewhere = lease && !matchMaker.getLocalRoomById(id);
      return matchMaker.joinById(elsewhere ? (await this.relayOf(lease)).roomId : id, credentials);
    });
  }

  /** Tells every process, this one included. While Redis is out of reach, the news is lost. */
  publish(topic: string, news: string): void {
    this.ask(async () => matchMaker.presence.publish(topic, news)).catch(() => {});
  }

  async subscribe(topic: string, hear: (news: string) => void): Promise<void> {
    await matchMaker.presence.subscribe(topic, hear);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.colyseus.gracefullyShutdown(false);
  }

  private async call<Type extends HostCommandType>(
    room: string,
    type: Type,
    payload?: unknown,
    patienceMs?: number,
  ) {
    const reply = await matchMaker.remoteRoomCall<ArenaRoom, 'command'>(
      room,
      'command',
      [{ type, payload }],
      patienceMs,
    );
    if ('refusal' in reply) throw new InputError(reply.refusal);
    return reply.answer as AnswerTo<Type>;
  }

  private ask<T>(question: () => Promise<T>): Promise<T> {
    return this.backplane?.whileReachable(question) ?? question();
  }

  private relayOf(lease: Lease): Promise<IRoomCache> {
    const key = `${lease.room} ${lease.epoch}`;
    let relay = this.relays.get(key);
    if (!relay) {
      // By then its successor may be there.
      const ended = () => this.relays.get(key) === relay && this.relays.delete(key);
      this.relays.set(key, (relay = matchMaker.createRoom(RELAY, { lease, log: this.log, ended })));
      relay.catch(ended);
    }
    return relay;
  }
}
