import type { Writable } from 'node:stream';
import type { GuestNotice } from '../../shared/room/protocol.ts';
import type { Listeners, Message } from '../rooms/feed.ts';
import { frame } from './frames.ts';

/** A viewer this far behind is dropped. Their page joins again, and starts from a keyframe. */
export const MAX_UNREAD_BYTES = 512 * 1024;

/** A socket, or what stands for one in another process. Those of a relay share its one write. */
export type Viewer = Writable & { relay?: Writable };

/** A room's open sockets. All that is said in one turn is framed once and costs each one write. */
export class Audience implements Listeners {
  /** Each with its guest's id, if it has one. */
  private readonly sockets = new Map<Writable, string | undefined>();
  private readonly socketsByGuest = new Map<string, Set<Writable>>();
  /** What to write to, so as to reach everyone, and how many each reaches. */
  private readonly outlets = new Map<Writable, number>();
  private unsent: Message[] = [];

  get size(): number {
    return this.sockets.size;
  }

  has(guest: string): boolean {
    return this.socketsByGuest.has(guest);
  }

  guests(): Iterable<string> {
    return this.socketsByGuest.keys();
  }

  /** `greeting` has to cover all that has been said so far. */
  admit(socket: Writable, greeting: Message[]): void {
    this.flush();
    this.sockets.set(socket, undefined);
    this.countOutlet(socket, 1);
    write(socket, frame(greeting));
  }

  identify(socket: Writable, guest: string): void {
    if (!this.sockets.has(socket)) return;
    this.forgetGuest(socket);
    this.sockets.set(socket, guest);
    this.socketsByGuest.set(guest, (this.socketsByGuest.get(guest) ?? new Set()).add(socket));
  }

  guestAt(socket: Writable): string | undefined {
    return this.sockets.get(socket);
  }

  remove(socket: Writable): void {
    this.forgetGuest(socket);
    if (this.sockets.delete(socket)) this.countOutlet(socket, -1);
  }

  tellAll(message: Message): void {
    if (this.unsent.push(message) === 1) setImmediate(() => this.flush());
  }

  tellGuest(guest: string, notice: GuestNotice): void {
    // A payout must not overtake the result that it follows.
    this.flush();
    for (const socket of this.socketsByGuest.get(guest) ?? []) write(socket, frame([notice]));
  }

  /** Tells a guest one last thing, and closes their sockets. */
  dismiss(guest: string, notice: Message): void {
    for (const socket of this.socketsByGuest.get(guest) ?? []) this.turnAway(socket, notice);
  }

  turnAway(socket: Writable, notice: Message): void {
    this.remove(socket);
    if (socket.writable) socket.end(frame([notice]), () => socket.destroy());
  }

  /** Their pages join again by themselves, if they still may. */
  dropAll(): void {
    for (const socket of this.sockets.keys()) socket.destroy();
  }

  private flush(): void {
    const messages = this.unsent;
    if (messages.length === 0) return;
    this.unsent = [];
    const bytes = frame(messages);
    for (const outlet of this.outlets.keys()) write(outlet, bytes);
  }

  private countOutlet(socket: Viewer, change: number): void {
    const outlet = socket.relay ?? socket;
    const count = (this.outlets.get(outlet) ?? 0) + change;
    if (count > 0) this.outlets.set(outlet, count);
    else this.outlets.delete(outlet);
  }

  private forgetGuest(socket: Writable): void {
    const guest = this.sockets.get(socket);
    if (guest === undefined) return;
    const own = this.socketsByGuest.get(guest);
    own?.delete(socket);
    if (own?.size === 0) this.socketsByGuest.delete(guest);
  }
}

export function write(socket: Writable, bytes: Uint8Array): void {
  if (socket.writableLength > MAX_UNREAD_BYTES) socket.destroy();
  else if (socket.writable) socket.write(bytes);
}
