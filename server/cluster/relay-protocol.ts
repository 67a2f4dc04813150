// What a relay and a room's owner say to each other. A relay numbers its viewers and their requests.
import type { Requests } from '../../shared/room/protocol.ts';
import type { Reply } from '../../shared/room/refusals.ts';
import type { Seat } from '../sockets/seating-room.ts';
import type { Lease } from '../store/leases.ts';

export type ToOwner =
  | { kind: 'join'; viewer: number; seat: Seat }
  | { kind: 'ask'; viewer: number; request: number; type: keyof Requests; payload: unknown }
  | { kind: 'leave'; viewer: number };

/** Bytes are framed for the wire. A viewer hears `all` from the first bytes of their own on. */
export type ToRelay =
  | { kind: 'all'; bytes: Uint8Array }
  | { kind: 'one'; viewer: number; bytes: Uint8Array }
  | { kind: 'reply'; request: number; reply: Reply }
  | { kind: 'drop'; viewer: number };

/** It names the epoch, so that an owner who has been replaced hears from no new relay. */
export const ownerChannel = ({ room, epoch }: Lease): string => `owner:${room}:${epoch}`;

/** A process announces here each lease that it takes. */
export const TAKEOVERS = 'takeovers';

export const supersedes = (taken: Lease, held: Lease): boolean =>
  taken.room === held.room && taken.epoch > held.epoch;
