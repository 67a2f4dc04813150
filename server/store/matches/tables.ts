import type { Generated } from 'kysely';
import type { Series } from '../../../shared/modes/formats.ts';

export interface MatchTables {
  matches: {
    id: string;
    room: string;
    series: string;
    mode: string;
    /** One that has `expired` was finished, and has since lost its replay. */
    status: 'announced' | 'locked' | 'finished' | 'cancelled' | 'expired';
    engine: number;
    /** 1 if viewers play in it. */
    steered: number;
    lineup: string;
    /** Kept only while a crash would need it: afterwards the replay holds it. */
    spec: string | null;
    secret: string;
    commitment: string;
    root: string | null;
    winner: number | null;
    seconds: number | null;
    announcedAt: number;
    finishedAt: number | null;
    highlights: Generated<string>;
    /** Its place in its series, in words. */
    title: string | null;
    /** In tenths. A match of an earlier release has none until it has been scored. */
    drama: number | null;
  };
  /** Only those that are running. `match` is the last one announced. */
  series: {
    id: string;
    room: string;
    format: Series['format'];
    state: string;
    match: string;
    startedAt: number;
  };
  replays: { match: string; bytes: Uint8Array };
  /** The host's own, which matches show in place of emoji. */
  pictures: { id: string; bytes: Uint8Array };
  /** What the library finds a finished match by, such as `mode:duel`. */
  labels: { label: string; finishedAt: number; match: string; room: string };
  /** The weapons in a room's part of the library, whether or not a pack still has them. */
  libraryWeapons: { room: string; id: string; name: string; lastFoughtAt: number };
  /** How duels have ended for the sides that brought a piece of content. */
  records: {
    section: string;
    id: string;
    wins: number;
    losses: number;
    draws: number;
    rating: Generated<number>;
  };
  /** The same for one weapon against another. Each pair has a row both ways round. */
  meetings: { weapon: string; rival: string; wins: number; losses: number; draws: number };
}
