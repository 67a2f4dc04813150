import type { MemberStatus } from '../../../shared/api/console.ts';

export interface GuestTables {
  /** No two have the same `nameKey`, which is what `keyOf` gives for the name. */
  guests: { id: string; secretHash: string; name: string; nameKey: string; createdAt: number };
  /** Further secrets that lead to a guest. */
  devices: { secretHash: string; guest: string };
  /** Codes that will make one. */
  moves: { guest: string; codeHash: string; expiresAt: number };
  /** Guests who have taken part in a room, and what its host makes of them. */
  members: { room: string; guest: string; status: MemberStatus };
}
