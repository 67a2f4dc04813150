// A finished match is filed under labels, so that every search of the library reads one index.
import type { MatchFilter } from '../../shared/library.ts';
import type { Side } from '../../shared/protocol.ts';
import { type Highlight, isUpset } from '../../shared/replay/highlights.ts';
import type { Database } from './tables.ts';

/** What a search with no other filter walks: every match, or all of one room's. */
export const shelfOf = (room: string | undefined): string =>
  room === undefined ? 'all' : `room:${room}`;

/** A word is a run of letters and digits, or one emoji. A name with neither is one word. */
function wordsIn(name: string): string[] {
  const plain = name.normalize('NFKC').toLowerCase().trim();
  const words = plain.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*|\p{Extended_Pictographic}/gu);
  return words ?? (plain ? [plain] : []);
}

/** The rarest kinds come first, since a search walks the first label and looks up the rest. */
export const labelsFor = ({ entrant = '', weapon, highlight, mode }: MatchFilter): string[] => [
  ...new Set(wordsIn(entrant).map((word) => `entrant:${word}`)),
  ...(weapon ? [`weapon:${weapon}`] : []),
  ...(highlight ? [`highlight:${highlight}`] : []),
  ...(mode ? [`mode:${mode}`] : []),
];

export function labelsOf(
  { room, mode }: Pick<Filing, 'room' | 'mode'>,
  lineup: Side[],
  highlights: Highlight[],
): string[] {
  // A race's numbered balls are nobody.
  const fighters = lineup.flatMap((side) => side.fighters).filter(({ look }) => !look.label);
  const filters: MatchFilter[] = [
    { mode },
    ...highlights.map((highlight) => ({ highlight })),
    ...fighters.map(({ name, weapon }) => ({ entrant: name, weapon: weapon?.id })),
  ];
  return [shelfOf(undefined), shelfOf(room), ...new Set(filters.flatMap(labelsFor))];
}

interface Filing {
  id: string;
  room: string;
  mode: string;
  lineup: string;
  winner: number | null;
  finishedAt: number;
}

/** `shown` are the highlights of its track. An upset goes by the chances that were announced. */
export async function fileMatch(db: Database, filing: Filing, shown: Highlight[]): Promise<void> {
  const { id: match, room, lineup, winner, finishedAt } = filing;
  const market = await db
    .selectFrom('markets')
    .select('chances')
    .where('match', '=', match)
    .where('kind', '=', 'winner')
    .executeTakeFirst();
  const upset = market && isUpset(JSON.parse(market.chances) as number[], winner);
  const highlights: Highlight[] = upset ? ['upset', ...shown] : shown;
  await db
    .updateTable('matches')
    .set({ highlights: JSON.stringify(highlights) })
    .where('id', '=', match)
    .execute();
  const labels = labelsOf(filing, JSON.parse(lineup) as Side[], highlights);
  await db
    .insertInto('labels')
    .values(labels.map((label) => ({ label, finishedAt, match, room })))
    .execute();
}

/** Its labels are worked out again, since no index leads from a match to them. */
export async function unfileMatch(
  db: Database,
  filed: Omit<Filing, 'winner'> & { highlights: string },
): Promise<void> {
  const lineup = JSON.parse(filed.lineup) as Side[];
  await db
    .deleteFrom('labels')
    .where('label', 'in', labelsOf(filed, lineup, JSON.parse(filed.highlights) as Highlight[]))
    .where('finishedAt', '=', filed.finishedAt)
    .where('match', '=', filed.id)
    .execute();
}
