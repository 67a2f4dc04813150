import { useState } from 'preact/hooks';
import type { PlaylistEntry } from '../../../shared/room/playlist.ts';
import type { Desk } from './desk.ts';

/** Stages matches, and says when the last of them will play for as long as it waits. */
export function useStaging(desk: Desk) {
  const [id, setId] = useState<string>();
  const waiting = desk.report.stagedMatches.find((match) => match.id === id);

  async function stage(entry: PlaylistEntry, cast: { name?: string; weapon?: string }[]) {
    setId((await desk.act<{ id: string }>('POST', '/stage', { entry, cast })).id);
  }
  return { stage, whenItPlays: waiting && `It plays after ${waiting.after}.` };
}
