import { type Section, SECTIONS } from '../engine/rules/content.ts';
import { aboutMode } from './about.ts';
import { type MatchSpec, specOf } from './spec.ts';

export interface PieceResult {
  section: Section;
  id: string;
  result: 'wins' | 'losses' | 'draws';
}

/** How a duel went for all that each fighter brought, statuses and units included. */
export function pieceResultsOf(spec: MatchSpec, winner: number | null): PieceResult[] {
  if (!aboutMode(spec.mode).headToHead) return [];
  return spec.fighters.flatMap((fighter) => {
    const brought = specOf(spec.content, spec.mode, [fighter]).content;
    const result = winner === null ? 'draws' : winner === fighter.side ? 'wins' : 'losses';
    return SECTIONS.flatMap((section) =>
      brought[section].map(({ id }) => ({ section, id, result }) as const),
    );
  });
}
