import { useState } from 'preact/hooks';
import type { MatchSummary } from '../../../shared/protocol.ts';
import { fetchMatches } from '../../net/api.ts';
import { useLoaded } from '../../widgets/use-loaded.ts';

/** A record reaches this many matches back from the viewer's arrival. */
const RECORD_MATCHES = 100;

export interface WeaponRecord {
  wins: number;
  losses: number;
}

/** How each weapon, by id, has fared one against one. */
export function recordsOf(matches: Iterable<MatchSummary>): Map<string, WeaponRecord> {
  const records = new Map<string, WeaponRecord>();
  for (const { mode, lineup, winner } of matches) {
    if (mode !== 'duel' || winner === null) continue;
    lineup.forEach(({ fighters }, side) => {
      const id = fighters[0]?.weapon?.id;
      if (id === undefined) return;
      const record = records.get(id) ?? { wins: 0, losses: 0 };
      record[side === winner ? 'wins' : 'losses']++;
      records.set(id, record);
    });
  }
  return records;
}

/** Asks the server once, and from then on counts the room's `recent` matches as they pass. */
export function useRecords(recent: readonly MatchSummary[]): Map<string, WeaponRecord> | undefined {
  const [seen] = useState(() => new Map<string, MatchSummary>());
  const earlier = useLoaded(() => fetchMatches({ limit: RECORD_MATCHES })).value?.matches;
  for (const match of [...(earlier ?? []), ...recent]) seen.set(match.id, match);
  return earlier && recordsOf(seen.values());
}
