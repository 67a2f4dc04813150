import type { MemberStatus } from '../../shared/api/console.ts';
import type { Database } from './tables.ts';
import type { WalletKey } from './wallets.ts';

const MOST_SANCTIONED = 500;
const MOST_SEARCHED = 5000;

/** None for a guest who has never taken part in the room. */
export async function memberStatus(
  db: Database,
  { room, guest }: WalletKey,
): Promise<MemberStatus | undefined> {
  const row = await db
    .selectFrom('members')
    .select('status')
    .where('room', '=', room)
    .where('guest', '=', guest)
    .executeTakeFirst();
  return row?.status;
}

export async function addMember(db: Database, { room, guest }: WalletKey): Promise<void> {
  await db
    .insertInto('members')
    .values({ room, guest, status: 'welcome' })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A ban also takes the guest off the room's leaderboards, until it is lifted. */
export async function setMemberStatus(
  db: Database,
  { room, guest, status }: WalletKey & { status: MemberStatus },
): Promise<void> {
  await db
    .insertInto('members')
    .values({ room, guest, status })
    .onConflict((conflict) => conflict.columns(['room', 'guest']).doUpdateSet({ status }))
    .execute();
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

const membersOf = (db: Database, room: string) =>
  db
    .selectFrom('members')
    .innerJoin('guests', 'guests.id', 'members.guest')
    .select(['guests.id', 'guests.name', 'members.status'])
    .where('members.room', '=', room);

/** For a search by name, which SQL cannot do: SQLite ignores case only in ASCII. */
export function newestMembers(db: Database, room: string) {
  return membersOf(db, room).orderBy('guests.createdAt', 'desc').limit(MOST_SEARCHED).execute();
}

export function sanctionedIn(db: Database, room: string) {
  return membersOf(db, room)
    .where('members.status', 'in', ['muted', 'banned'])
    .orderBy('guests.name')
    .limit(MOST_SANCTIONED)
    .execute();
}
