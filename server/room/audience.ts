import type { GuestNotice, Notice } from '../../shared/room/protocol.ts';

/** A notice, or a batch of track. */
export type Message = Notice | Uint8Array;

/** A way out of the room. It is given each broadcast once, however many viewers it serves. */
export interface Outlet {
  broadcast(messages: readonly Message[]): void;
}

/** Somebody who is present, for as long as their gateway says so. */
export interface Viewer {
  readonly outlet: Outlet;
  /** They hear their outlet's broadcasts from the first call of this on. */
  send(messages: readonly Message[]): void;
  /** Ends their connection, after all that they have been sent. */
  close(): void;
}

interface Attendance {
  guest?: string;
  /** Until they have been greeted, what their guest is told waits here. */
  held?: GuestNotice[];
}

/** Who is in a room. All that it says to everyone in one turn leaves as one broadcast. */
export class Audience {
  private readonly seats = new Map<Viewer, Attendance>();
  private readonly viewersByGuest = new Map<string, Set<Viewer>>();
  /** How many greeted viewers each reaches. */
  private readonly outlets = new Map<Outlet, number>();
  private unsent: Message[] = [];

  /** Of those who have been greeted. */
  get size(): number {
    let size = 0;
    for (const count of this.outlets.values()) size += count;
    return size;
  }

  has(guest: string): boolean {
    return this.viewersByGuest.has(guest);
  }

  includes(viewer: Viewer): boolean {
    return this.seats.has(viewer);
  }

  guests(): Iterable<string> {
    return this.viewersByGuest.keys();
  }

  /** Those who have been greeted, and are no guest. */
  anonymous(): Viewer[] {
    return [...this.seats].flatMap(([viewer, { guest, held }]) => ((guest ?? held) ? [] : viewer));
  }

  guestAt(viewer: Viewer): string | undefined {
    return this.seats.get(viewer)?.guest;
  }

  add(viewer: Viewer): void {
    this.seats.set(viewer, { held: [] });
  }

  /** `greeting` has to cover all that has been said to everyone so far. */
  greet(viewer: Viewer, greeting: Message[]): void {
    const seat = this.seats.get(viewer);
    if (!seat?.held) return;
    this.flush();
    this.count(viewer.outlet, 1);
    // Pools carry no version, and held ones could be older than the greeting's.
    viewer.send([...greeting, ...seat.held.filter(({ kind }) => kind !== 'pools')]);
    seat.held = undefined;
  }

  identify(viewer: Viewer, guest: string): void {
    const seat = this.seats.get(viewer);
    if (!seat) return;
    this.unbind(viewer);
    seat.guest = guest;
    this.viewersByGuest.set(guest, (this.viewersByGuest.get(guest) ?? new Set()).add(viewer));
  }

  remove(viewer: Viewer): void {
    const seat = this.seats.get(viewer);
    if (seat && !seat.held) this.count(viewer.outlet, -1);
    this.unbind(viewer);
    this.seats.delete(viewer);
  }

  tellAll(message: Message): void {
    if (this.unsent.push(message) === 1) setImmediate(() => this.flush());
  }

  tellGuest(guest: string, ...notices: GuestNotice[]): void {
    // A payout must not overtake the result that it follows.
    this.flush();
    for (const viewer of this.viewersByGuest.get(guest) ?? []) {
      const held = this.seats.get(viewer)?.held;
      if (held) held.push(...notices);
      else viewer.send(notices);
    }
  }

  /** Tells a guest one last thing, and closes their connections. */
  dismiss(guest: string, notice: Notice): void {
    for (const viewer of this.viewersByGuest.get(guest) ?? []) {
      this.remove(viewer);
      viewer.send([notice]);
      viewer.close();
    }
  }

  /** Their pages join again by themselves, if they still may. */
  dropAll(): void {
    for (const viewer of this.seats.keys()) viewer.close();
  }

  private flush(): void {
    const messages = this.unsent;
    if (messages.length === 0) return;
    this.unsent = [];
    for (const outlet of this.outlets.keys()) outlet.broadcast(messages);
  }

  private count(outlet: Outlet, change: number): void {
    const count = (this.outlets.get(outlet) ?? 0) + change;
    if (count > 0) this.outlets.set(outlet, count);
    else this.outlets.delete(outlet);
  }

  private unbind(viewer: Viewer): void {
    const guest = this.guestAt(viewer) ?? '';
    const own = this.viewersByGuest.get(guest);
    own?.delete(viewer);
    if (own?.size === 0) this.viewersByGuest.delete(guest);
  }
}
