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
import { quote, unknownWord } from '../engine/rules/suggest.ts';
import { survey } from './survey.ts';

export type Path = PropertyKey[];

export interface Problem {
  path: Path;
  message: string;
}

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
export const PACK_FORMAT = 1;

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

const KINDS: Record<string, string> = {
  array: 'a list, each entry starting with "-"',
  object: 'a group of "name: value" fields',
  record: 'a group of "name: value" fields',
  string: 'text, in quotes if it looks like a number',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
};

const UNITS: Record<string, string> = { string: 'characters', array: 'entries' };

function outOfBounds(
  issue: z.core.$ZodRawIssue<z.core.$ZodIssueTooSmall | z.core.$ZodIssueTooBig>,
) {
  const unit = UNITS[issue.origin];
  if (issue.code === 'too_big') return `may be ${issue.maximum}${unit ? ` ${unit}` : ''} at most`;
  if (unit) return 'is empty';
  return `needs to be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}`;
}

function isQuotedNumber(issue: z.core.$ZodRawIssue): boolean {
  if (typeof issue.input !== 'string' || !/^-?\d+(\.\d+)?$/.test(issue.input)) return false;
  if (issue.code === 'invalid_value') return issue.values.includes(Number(issue.input));
  return issue.code === 'invalid_type' && issue.expected === 'number';
}

/** Messages for someone editing YAML, in place of zod's own. */
const WORDING: z.core.ParseContext<z.core.$ZodIssue> = {
  error(issue) {
    if (issue.input === undefined) return 'is missing';
    if (issue.input === null) return 'has no value';
    if (isQuotedNumber(issue)) return 'must be a number, without quotes';
    if (issue.code === 'invalid_type') return `must be ${KINDS[issue.expected] ?? issue.expected}`;
    if (issue.code === 'too_small' || issue.code === 'too_big') return outOfBounds(issue);
    if (issue.code === 'invalid_value') {
      const valid = issue.values.map(String);
      return typeof issue.input === 'string' && typeof issue.values[0] === 'string'
        ? unknownWord('word', issue.input, valid)
        : `must be ${valid.length > 1 ? 'one of ' : ''}${valid.join(', ')}`;
    }
    if (issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject) {
      const fields = Object.keys(issue.inst.shape);
      // One line for each key, which `explain` parts again.
      return issue.keys.map((key) => unknownWord('field', key, fields)).join('\n');
    }
    return undefined;
  },
};

function explain(issues: readonly z.core.$ZodIssue[], within: Path): Problem[] {
  return issues.flatMap((issue) => {
    const path = [...within, ...issue.path];
    if (issue.code === 'invalid_key') return explain(issue.issues, path);
    if (issue.code === 'unrecognized_keys') {
      const messages = issue.message.split('\n');
      return issue.keys.map((key, i) => ({ path: [...path, key], message: messages[i] ?? '' }));
    }
    if (issue.code !== 'invalid_union' || issue.errors.length === 0)
      return [{ path, message: issue.message }];
    // The form that the writer meant is the one that fails for more than being the wrong kind.
    const isWrongKind = ([first]: z.core.$ZodIssue[]) =>
      first?.path.length === 0 && first.message.startsWith('must be');
    return explain(issue.errors.find((form) => !isWrongKind(form)) ?? issue.errors[0] ?? [], path);
  });
}
