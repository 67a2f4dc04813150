export interface GuestTables {
  guests: { id: string; secretHash: string; name: string; createdAt: number };
  /** Further secrets that lead to a guest. */
  devices: { secretHash: string; guest: string };
  /** Codes that will make one. */
  moves: { guest: string; codeHash: string; expiresAt: number };
}
