// Which process of a cluster runs which room. No clock is involved, so none need agree.
import { insertNew } from '../connections/dialects.ts';
import type { Database, Tables } from '../tables.ts';

export interface ClusterTables {
  /** Each counts its own beats, and the others evict one whose count stands still. */
  processes: { id: string; beats: number };
  /** `epoch` rises each time that the room is taken. */
  leases: { room: string; holder: string | null; epoch: number };
  /** What all the processes must have alike. */
  secrets: { name: string; value: string };
}

export type Lease = Pick<Tables['leases'], 'room' | 'epoch'>;

export interface ClusterState {
  processes: Tables['processes'][];
  /** Every open room, oldest first. One that has never been taken has no epoch. */
  rooms: { room: string; holder: string | null; epoch: number | null }[];
}

/** Says that a process is alive, and gives the state of the cluster. */
export async function heartbeat(db: Database, id: string): Promise<ClusterState> {
  await db
    .insertInto('processes')
    .values({ id, beats: 1 })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((row) => ({ beats: row('processes.beats', '+', 1) })),
    )
    .execute();
  return clusterState(db);
}

export async function clusterState(db: Database): Promise<ClusterState> {
  const processes = await db.selectFrom('processes').selectAll().execute();
  const rooms = await db
    .selectFrom('rooms')
    .leftJoin('leases', 'leases.room', 'rooms.id')
    .select(['rooms.id as room', 'holder', 'epoch'])
    .where('closedAt', 'is', null)
    .orderBy('createdAt')
    .execute();
  return { processes, rooms };
}

/** Frees the rooms of a process. Given `beats`, it does so only if there has been none since. */
export async function evict(db: Database, process: { id: string; beats?: number }): Promise<void> {
  const gone = await db
    .deleteFrom('processes')
    .where((row) => row.and(process))
    .returning('id')
    .executeTakeFirst();
  if (!gone) return;
  await db.updateTable('leases').set({ holder: null }).where('holder', '=', gone.id).execute();
}

/** Nothing if another process holds the room, or this one has been evicted. */
export async function takeLease(
  db: Database,
  { room, holder }: { room: string; holder: string },
): Promise<Lease | undefined> {
  const alive = await db.selectFrom('processes').select('id').where('id', '=', holder).execute();
  if (alive.length === 0) return undefined;
  return db
    .insertInto('leases')
    .values({ room, holder, epoch: 1 })
    .onConflict((conflict) =>
      conflict
        .column('room')
        .doUpdateSet((row) => ({ holder, epoch: row('leases.epoch', '+', 1) }))
        .where((row) => row('leases.holder', 'is', null).or('leases.holder', '=', holder)),
    )
    .returning(['room', 'epoch'])
    .executeTakeFirst();
}

/** The fence. It shares the transaction of what it guards, so no takeover can come between them. */
export async function checkLease(db: Database, { room, epoch }: Lease): Promise<void> {
  await db
    .selectFrom('leases')
    .select('room')
    .where((row) => row.and({ room, epoch }))
    .executeTakeFirstOrThrow(() => new Error(`Room ${room} has passed to another process`));
}

/** Gives the secret of that name, which is the one offered unless there already was one. */
export async function agreeOnSecret(db: Database, offer: Tables['secrets']): Promise<string> {
  await insertNew(db, 'secrets', offer);
  const kept = db.selectFrom('secrets').select('value').where('name', '=', offer.name);
  return (await kept.executeTakeFirstOrThrow()).value;
}
