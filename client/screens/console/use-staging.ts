import { useState } from 'preact/hooks';
import type { PlaylistEntry } from '../../../shared/room/playlist.ts';
import type { Desk } from './desk.ts';

/** As much of a fighter as the host has chosen. */
export type Chosen = Partial<Record<'name' | 'face' | 'colour' | 'weapon', string>>;

/** Stages matches, and says when the last of them will play for as long as it waits. */
export function useStaging(desk: Desk) {
  const [id, setId] = useState<string>();
  const waiting = desk.report.stagedMatches.find((match) => match.id === id);

  async function stage(entry: PlaylistEntry, cast: Chosen[]) {
    setId((await desk.act<{ id: string }>('POST', '/stage', { entry, cast })).id);
  }
  return { stage, whenItPlays: waiting && `It plays after ${waiting.after}.` };
}
