import { z } from 'zod';
import { pieceSchemas } from '../engine/rules/schema.ts';
import { envelopeOf, PACK_LIMITS } from './check.ts';

/** The form of a pack, for editors. Whether the names in one exist is beyond a JSON Schema. */
export function packSchema() {
  const names = { ownStats: [], allStats: [], weapons: [], statuses: [], units: [], tags: [] };
  const pieces = Object.entries(pieceSchemas({ ...names, canDraw: () => true }));
  const sections = pieces.map(
    ([section, piece]) =>
      [section, z.array(piece).max(PACK_LIMITS.piecesPerSection).nullish()] as const,
  );
  const pack = envelopeOf(Object.fromEntries(sections)).meta({ title: 'Emoji Ball Arena pack' });
  // Draft 7 is the one that every editor's YAML support reads.
  return z.toJSONSchema(pack, { io: 'input', target: 'draft-7' });
}
