// What a relay and a room's owner say to each other. A relay numbers its viewers and their requests.
import type { Reply } from '../../../shared/room/refusals.ts';
import type { Message } from '../../room/audience.ts';
import type { Credentials } from '../../room/room.ts';
import type { ViewerCommand } from '../../room/viewer-commands.ts';
import type { Lease } from '../../store/rooms/leases.ts';

export type ToOwner =
  | { kind: 'join'; viewer: number; credentials: Credentials }
  | { kind: 'command'; viewer: number; request: number; command: ViewerCommand }
  | { kind: 'leave'; viewer: number };

export type ToRelay =
  | { kind: 'broadcast'; messages: readonly Message[] }
  | { kind: 'send'; viewer: number; messages: readonly Message[] }
  | { kind: 'reply'; request: number; reply: Reply }
  | { kind: 'close'; viewer: number };

/** It names the epoch, so that an owner who has been replaced hears from no new relay. */
export const ownerTopic = ({ room, epoch }: Lease): string => `owner:${room}:${epoch}`;

/** A process announces here each lease that it takes. */
export const TAKEOVERS = 'takeovers';

export const supersedes = (taken: Lease, held: Lease): boolean =>
  taken.room === held.room && taken.epoch > held.epoch;
