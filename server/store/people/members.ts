import type { MemberStatus } from '../../../shared/api/console.ts';
import { oneOf, writeRows } from '../connections/dialects.ts';
import type { Database } from '../tables.ts';
import { guestsIn } from './guests.ts';

const MOST_SANCTIONED = 500;
const MOST_SEARCHED = 5000;

interface MemberKey {
  room: string;
  guest: string;
}

/** `status` is null for a guest who has never taken part in the room. */
export async function membersOf(db: Database, keys: MemberKey[], room: string) {
  const rows = await db
    .selectFrom('guests')
    .leftJoin('members', (join) =>
      join.on('members.room', '=', room).onRef('members.guest', '=', 'guests.id'),
    )
    .select(['id', 'name', 'status'])
    .where(oneOf(db, 'id', guestsIn(keys)))
    .execute();
  const byId = new Map(rows.map((row) => [row.id, row]));
  return keys.map(({ guest }) => byId.get(guest));
}

export async function addMembers(db: Database, keys: MemberKey[], room: string): Promise<void[]> {
  const guests = db
    .selectFrom('guests')
    .select((row) => [row.val(room).as('room'), 'id', row.val('welcome').as('status')])
    .where(oneOf(db, 'id', guestsIn(keys)));
  await db
    .insertInto('members')
    .columns(['room', 'guest', 'status'])
    .expression(guests)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return keys.map(() => undefined);
}

/** A ban also takes the guest off the room's leaderboards, until it is lifted. */
export async function setMemberStatus(
  db: Database,
  { room, guest, status }: MemberKey & { status: MemberStatus },
): Promise<void> {
  await writeRows(db, 'members', [{ room, guest, status }], ['room', 'guest']);
  await db
    .updateTable('standings')
    .set({ banned: Number(status === 'banned') })
    .where('room', '=', room)
    .where('guest', '=', guest)
    .execute();
}

export async function bannedFrom(db: Database, room: string): Promise<string[]> {
  const members = db.selectFrom('members').select('guest').where('room', '=', room);
  return (await members.where('status', '=', 'banned').execute()).map(({ guest }) => guest);
}

const allMembers = (db: Database, room: string) =>
  db
    .selectFrom('members')
    .innerJoin('guests', 'guests.id', 'members.guest')
    .select(['guests.id', 'guests.name', 'members.status'])
    .where('members.room', '=', room);

/** For a search by name, which SQL cannot do: SQLite ignores case only in ASCII. */
export function newestMembers(db: Database, room: string) {
  return allMembers(db, room).orderBy('guests.createdAt', 'desc').limit(MOST_SEARCHED).execute();
}

export function sanctionedIn(db: Database, room: string) {
  return allMembers(db, room)
    .where('members.status', 'in', ['muted', 'banned'])
    .orderBy('guests.name')
    .limit(MOST_SANCTIONED)
    .execute();
}
