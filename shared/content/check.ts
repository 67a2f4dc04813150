import { z } from 'zod';
import {
  type AnySection,
  type Content,
  contentFrom,
  type Layout,
  NO_CONTENT,
  type Piece,
  type Section,
  SECTIONS,
} from '../engine/rules/content.ts';
import { arenaAndCourseSchemas, pieceSchemas, type Scope } from '../engine/rules/schema.ts';
import { quote } from '../engine/rules/suggest.ts';
import { survey } from './survey.ts';
import { explain, type Problem, WORDING } from './wording.ts';

export interface CheckOptions {
  /** Content that is already loaded, which the pack may refer to. */
  base?: Content;
  canDraw?: (emoji: string) => boolean;
  /** It is one match's share of a catalog, so it may name stats and tags that nothing in it has. */
  excerpt?: boolean;
  /** Takes on trust that its arenas hold balls and that its courses can be finished. */
  surveyed?: boolean;
}

export const PACK_LIMITS = {
  bytes: 1_000_000,
  nesting: 32,
  piecesPerSection: 500,
  layoutsPerSection: 50,
  fields: 100,
  entries: 1000,
  /** Different stats, and different tags, counting the built-in ones. */
  names: 500,
};
const PACK_FORMAT = 1;

/** The outside of a pack. Pieces are checked one at a time, each with its own stats in scope. */
export const envelopeOf = <S extends Record<string, z.ZodType>>(sections: S) =>
  z.strictObject({
    $schema: z.string().optional(),
    format: z.literal(PACK_FORMAT).optional().describe('The version of the pack format.'),
    ...sections,
  });

const loosePieces = z.array(z.unknown()).max(PACK_LIMITS.piecesPerSection).nullish();
const looseLayouts = z.array(z.unknown()).max(PACK_LIMITS.layoutsPerSection).nullish();
const envelope = envelopeOf({
  weapons: loosePieces,
  items: loosePieces,
  statuses: loosePieces,
  units: loosePieces,
  cards: loosePieces,
  arenas: looseLayouts,
  courses: looseLayouts,
});

/** The little that must be known of every piece before any can be checked. */
const outline = z
  .object({
    id: z.string().trim().toLowerCase().catch(''),
    tags: z.array(z.string().trim().toLowerCase()).catch([]),
    stats: z.record(z.string(), z.unknown()).catch({}),
  })
  .catch({ id: '', tags: [], stats: {} });

/** Wide enough for every Twemoji, even in a browser that is older than some of them. */
const PICTURES = /^[\p{Emoji}\p{Emoji_Component}\p{Extended_Pictographic}\p{Private_Use}]+$/u;
const looksLikeEmoji = (text: string): boolean =>
  text.length <= 32 && PICTURES.test(text) && /\P{ASCII}/u.test(text);

/** Checks plain data as content. It is fit to use only if there are no problems. */
export function checkContent(
  data: unknown,
  {
    base = NO_CONTENT,
    canDraw = looksLikeEmoji,
    excerpt = false,
    surveyed = excerpt,
  }: CheckOptions = {},
): { content: Content; problems: Problem[] } {
  if (nestsDeeperThan(data, PACK_LIMITS.nesting)) {
    const message = `nested more than ${PACK_LIMITS.nesting} levels deep`;
    return { content: NO_CONTENT, problems: [{ path: [], message }] };
  }
  const problems = explain(envelope.safeParse(data, WORDING).error?.issues ?? [], []);
  // A slip in the envelope should not hide the problems in the sections that can be read.
  const written = (section: AnySection) =>
    envelope.shape[section].safeParse((data as Partial<Content> | null | undefined)?.[section])
      .data ?? [];

  const outlines = (section: Section) =>
    [...base[section], ...written(section)].map((piece) => outline.parse(piece));
  const all = SECTIONS.flatMap(outlines);
  const scope: Scope = {
    ownStats: [],
    allStats: [...new Set(all.flatMap(({ stats }) => Object.keys(stats)))],
    tags: [...new Set(all.flatMap(({ tags }) => tags))],
    weapons: outlines('weapons').map(({ id }) => id),
    statuses: outlines('statuses').map(({ id }) => id),
    units: outlines('units').map(({ id }) => id),
    canDraw,
    excerpt,
  };
  if (Math.max(scope.allStats.length, scope.tags.length) > PACK_LIMITS.names && !excerpt) {
    const message = `there may be ${PACK_LIMITS.names} different stats, and as many tags, at most`;
    return { content: NO_CONTENT, problems: [...problems, { path: [], message }] };
  }
  const schemas = { ...pieceSchemas(scope), ...arenaAndCourseSchemas(scope) };

  const content = contentFrom((section) => {
    const ids = new Set<string>();
    return written(section).flatMap((raw, index): (Piece | Layout)[] => {
      const { id, stats } = outline.parse(raw);
      if (id !== '' && ids.has(id)) {
        problems.push({ path: [section, index, 'id'], message: `${quote(id)} is defined twice` });
      }
      ids.add(id);
      scope.ownStats = Object.keys(stats);
      const piece = schemas[section].safeParse(raw, WORDING);
      if (!piece.success) problems.push(...explain(piece.error.issues, [section, index]));
      else if (!surveyed && (section === 'arenas' || section === 'courses')) {
        for (const { path, message } of survey(piece.data as Layout))
          problems.push({ path: [section, index, ...path], message });
      }
      return piece.success ? [piece.data] : [];
    });
  });
  return { content, problems };
}

function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(inner, levels - 1));
}
