// What a room has lined up: its queue, and the matches that its host has staged.
import type { Application } from '../../../shared/room/taking-part.ts';
import { oneOf, writeRows } from '../connections/dialects.ts';
import type { Database } from '../tables.ts';

export interface Entrant extends Application {
  guest: string;
  held: boolean;
  /** Rises along the queue. */
  turn: number;
}

export async function entrantsOf(db: Database, room: string): Promise<Entrant[]> {
  const rows = await db
    .selectFrom('entrants')
    .select(['guest', 'line', 'name', 'face', 'weapon', 'held', 'turn'])
    .where('room', '=', room)
    .orderBy('turn')
    .execute();
  return rows.map((row) => ({ ...row, weapon: row.weapon ?? undefined, held: row.held === 1 }));
}

export async function saveEntrants(
  db: Database,
  { room, entrants, left }: { room: string; entrants: Entrant[]; left: string[] },
): Promise<void> {
  await db
    .deleteFrom('entrants')
    .where('room', '=', room)
    .where(oneOf(db, 'guest', left))
    .execute();
  const rows = entrants.map(({ guest, line, name, face, weapon = null, held, turn }) => ({
    room,
    guest,
    line,
    name,
    face,
    weapon,
    held: Number(held),
    turn,
  }));
  await writeRows(db, 'entrants', rows, ['room', 'guest']);
}

/** In order, as they were given. */
export async function stagedOf(db: Database, room: string): Promise<unknown[]> {
  const staged = db.selectFrom('staged').select('booking').where('room', '=', room);
  return (await staged.orderBy('number').execute()).map(({ booking }): unknown =>
    JSON.parse(booking),
  );
}

export async function addStaged(
  db: Database,
  { room, booking }: { room: string; booking: { id: string } },
): Promise<void> {
  const { last } = await db
    .selectFrom('staged')
    .select(({ fn }) => fn.max<number | null>('number').as('last'))
    .where('room', '=', room)
    .executeTakeFirstOrThrow();
  await db
    .insertInto('staged')
    .values({ room, id: booking.id, number: (last ?? 0) + 1, booking: JSON.stringify(booking) })
    .execute();
}

export async function removeStaged(
  db: Database,
  { room, id }: { room: string; id: string },
): Promise<void> {
  await db
    .deleteFrom('staged')
    .where((row) => row.and({ room, id }))
    .execute();
}
