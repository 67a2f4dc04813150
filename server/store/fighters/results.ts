// What a finished match adds to the records of viewers' fighters.
import type { BestResult } from '../../../shared/api/fighters.ts';
import type { Placing } from '../../../shared/modes/points.ts';
import type { Title } from '../../../shared/modes/series.ts';
import { oneOf, writeRows } from '../connections/dialects.ts';
import { roomById } from '../rooms/rooms.ts';
import type { Database } from '../tables.ts';

const BEST_KEPT = 3;

interface FinishedMatch {
  room: string;
  id: string;
  mode: string;
  finishedAt: number;
}

const shareBeaten = ({ place, sides }: BestResult): number => (sides - place) / (sides - 1);

/** `placings` are best first. */
export async function addPlacings(
  db: Database,
  match: FinishedMatch,
  placings: readonly Placing[],
  title: Title | undefined,
): Promise<void> {
  if (placings.length === 0) return;
  await addToCareers(db, match, placings);
  await addToSeason(db, match, placings);
  const alone = (place: number) => {
    const [one, another] = placings.filter((each) => each.place === place);
    return another ? undefined : one?.badge;
  };
  const [first, second] = [alone(1), alone(2)];
  if (first && second) await addToRivalry(db, match.room, first, second);
  if (title) await addTitle(db, match, title, second);
}

const byBadge = <Row extends { badge: string }>(rows: Row[]) =>
  new Map(rows.map((row) => [row.badge, row]));

const badgesIn = (db: Database, placings: readonly Placing[]) =>
  oneOf(
    db,
    'badge',
    placings.map(({ badge }) => badge),
  );

async function addToCareers(
  db: Database,
  { room, id, mode }: FinishedMatch,
  placings: readonly Placing[],
) {
  const stored = db.selectFrom('fighters').selectAll().where('room', '=', room);
  const earlier = byBadge(await stored.where(badgesIn(db, placings)).execute());
  const rows = placings.map(({ badge, name, face, weapon, place, sides }) => {
    const { fights = 0, wins = 0, best = '[]', weapon: before = null } = earlier.get(badge) ?? {};
    const results = [{ match: id, mode, place, sides }, ...(JSON.parse(best) as BestResult[])];
    results.sort((a, b) => shareBeaten(b) - shareBeaten(a) || b.sides - a.sides);
    return {
      room,
      badge,
      name,
      face,
      weapon: weapon ?? before,
      fights: fights + 1,
      wins: wins + Number(place === 1),
      best: JSON.stringify(results.slice(0, BEST_KEPT)),
    };
  });
  await writeRows(db, 'fighters', rows, ['room', 'badge']);
}

async function addToSeason(
  db: Database,
  { room, finishedAt: at }: FinishedMatch,
  placings: readonly Placing[],
) {
  const season = (await roomById(db, room))?.season ?? 1;
  const stored = db
    .selectFrom('fighterSeasons')
    .selectAll()
    .where((row) => row.and({ room, season }));
  const earlier = byBadge(await stored.where(badgesIn(db, placings)).execute());
  const rows = placings.map(({ badge, place, points: earned }) => {
    const { points = 0, fights = 0, wins = 0 } = earlier.get(badge) ?? {};
    return {
      room,
      badge,
      season,
      at,
      points: points + earned,
      fights: fights + 1,
      wins: wins + Number(place === 1),
    };
  });
  await writeRows(db, 'fighterSeasons', rows, ['room', 'badge', 'season']);
}

async function addToRivalry(db: Database, room: string, winner: string, loser: string) {
  await db
    .insertInto('rivalries')
    .values([
      { room, badge: winner, rival: loser, wins: 1, losses: 0 },
      { room, badge: loser, rival: winner, wins: 0, losses: 1 },
    ])
    .onConflict((conflict) =>
      conflict.columns(['room', 'badge', 'rival']).doUpdateSet((row) => ({
        wins: row('rivalries.wins', '+', row.ref('excluded.wins')),
        losses: row('rivalries.losses', '+', row.ref('excluded.losses')),
      })),
    )
    .execute();
}

export const latestTitle = (db: Database, room: string, kind: Title['kind']) =>
  db
    .selectFrom('titles')
    .selectAll()
    .where((row) => row.and({ room, kind }))
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();

async function addTitle(
  db: Database,
  { room, id }: FinishedMatch,
  { kind, badge }: Title,
  rival?: string,
) {
  const last = await latestTitle(db, room, kind);
  const inARow = last?.badge === badge ? last.inARow + 1 : 1;
  const number = (last?.number ?? 0) + 1;
  await db
    .insertInto('titles')
    .values({ room, kind, number, badge, rival, inARow, match: id })
    .execute();
}
