import { signal } from '@preact/signals';

/** What this viewer's own fighters wear, once a room has said. */
export const ownBadge = signal<string>();

export const isOwn = (wearer: { badge?: string } | undefined): boolean =>
  wearer?.badge !== undefined && wearer.badge === ownBadge.value;
