// What this browser saw of each match in its room, which the server cannot change later.
import type { Bet } from '../../../shared/betting/market.ts';
import type { Ending } from '../../../shared/track/scene.ts';
import { stored } from '../../show/remembered.ts';

export interface Note {
  /** As it was announced, while bets were still open. */
  commitment?: string;
  /** Viewers play in it, so the seed alone does not decide it. */
  steered?: boolean;
  /** These three are from the lock, before the first tick was shown. */
  root?: string;
  bets?: Bet[];
  /** The badge of the guest whose bets they were. */
  badge?: string;
  ending?: Ending;
}

const MATCHES_KEPT = 200;

const notebook = stored<[match: string, note: Note][]>('seen', [], Array.isArray);

export const noteOn = (match: string): Note => new Map(notebook.read()).get(match) ?? {};

/** What was seen first stands. */
export function takeNote(match: string, seen: Note): void {
  const notes = new Map(notebook.read());
  notes.set(match, { ...seen, ...notes.get(match) });
  notebook.write([...notes].slice(-MATCHES_KEPT));
}
