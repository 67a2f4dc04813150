// A finished match is filed under labels, so that every search of the library reads one index.
import type { MatchFilter } from '../../../shared/api/library.ts';
import type { Side } from '../../../shared/content/side.ts';
import { type Highlight, isUpset } from '../../../shared/replay/highlights.ts';
import { termsOfName, termsOfSearch } from '../../../shared/search-terms.ts';
import { oneOf, writeRows } from '../connections/dialects.ts';
import type { Database } from '../tables.ts';

/** What a search with no other filter walks: every match, or all of one room's. */
export const scopeLabel = (room: string | undefined): string =>
  room === undefined ? 'all' : `room:${room}`;

function labelsWith(terms: string[], { weapon, highlight, mode }: MatchFilter): string[] {
  return [
    ...new Set(terms.map((term) => `entrant:${term}`)),
    ...(weapon ? [`weapon:${weapon}`] : []),
    ...(highlight ? [`highlight:${highlight}`] : []),
    ...(mode ? [`mode:${mode}`] : []),
  ];
}

/** The rarest kinds come first, since a search walks the first label and looks up the rest. */
export const labelsFor = (filter: MatchFilter): string[] =>
  labelsWith(termsOfSearch(filter.entrant ?? ''), filter);

export function labelsOf(
  { room, mode }: Pick<Filing, 'room' | 'mode'>,
  lineup: Side[],
  highlights: Highlight[],
): string[] {
  // A race's numbered balls are nobody.
  const fighters = lineup.flatMap((side) => side.fighters).filter(({ look }) => !look.label);
  const labels = [
    ...labelsFor({ mode }),
    ...highlights.flatMap((highlight) => labelsFor({ highlight })),
    ...fighters.flatMap(({ name, weapon }) =>
      labelsWith(termsOfName(name), { weapon: weapon?.id }),
    ),
  ];
  return [
    scopeLabel(undefined),
    scopeLabel(room),
    ...new Set(labels.map((label) => label.toWellFormed())),
  ];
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
  const sides = JSON.parse(lineup) as Side[];
  const rows = labelsOf(filing, sides, highlights).map((label) => ({
    label,
    finishedAt,
    match,
    room,
  }));
  await writeRows(db, 'labels', rows);
  await listWeapons(db, filing, sides);
}

async function listWeapons(
  db: Database,
  { room, finishedAt }: Filing,
  sides: Side[],
): Promise<void> {
  // An unarmed invader is introduced as if it were a weapon, but its look holds none.
  const armed = sides.flatMap(({ fighters }) => fighters).filter(({ look }) => look.weapon);
  const names = new Map(
    armed.flatMap(({ weapon }) => (weapon ? [[weapon.id, weapon.name.toWellFormed()]] : [])),
  );
  const rows = [...names].map(([id, name]) => ({ room, id, name, lastFoughtAt: finishedAt }));
  await writeRows(db, 'libraryWeapons', rows, ['room', 'id']);
}

/** Its labels are worked out again, since no index leads from a match to them. */
export async function unfileMatch(
  db: Database,
  filed: Omit<Filing, 'winner'> & { highlights: string },
): Promise<void> {
  const lineup = JSON.parse(filed.lineup) as Side[];
  await db
    .deleteFrom('labels')
    .where(oneOf(db, 'label', labelsOf(filed, lineup, JSON.parse(filed.highlights) as Highlight[])))
    .where('finishedAt', '=', filed.finishedAt)
    .where('match', '=', filed.id)
    .execute();
}
