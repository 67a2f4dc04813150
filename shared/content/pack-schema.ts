import { z } from 'zod';
import { arenaAndCourseSchemas, pieceSchemas } from '../engine/rules/schema.ts';
import { envelopeOf, PACK_LIMITS } from './check.ts';

/** The form of a pack, for editors. Whether the names in one exist is beyond a JSON Schema. */
export function packSchema() {
  const names = { ownStats: [], allStats: [], weapons: [], statuses: [], units: [], tags: [] };
  const scope = { ...names, canDraw: () => true };
  const listsOf = (schemas: Record<string, z.ZodType>, most: number) =>
    Object.entries(schemas).map(
      ([section, one]) => [section, z.array(one).max(most).nullish()] as const,
    );
  const sections = [
    ...listsOf(pieceSchemas(scope), PACK_LIMITS.piecesPerSection),
    ...listsOf(arenaAndCourseSchemas(scope), PACK_LIMITS.layoutsPerSection),
  ];
  const pack = envelopeOf(Object.fromEntries(sections)).meta({ title: 'Emoji Ball Arena pack' });
  // Draft 7 is the one that every editor's YAML support reads.
  return z.toJSONSchema(pack, { io: 'input', target: 'draft-7' });
}
