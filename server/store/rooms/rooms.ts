import { isDeepStrictEqual } from 'node:util';
import type { Selectable } from 'kysely';
import { DEFAULT_SETTINGS, type RoomSettings } from '../../../shared/room/settings.ts';
import { newId } from '../../ids.ts';
import { DAY_MS } from '../../time.ts';
import type { Database, Tables } from '../tables.ts';

export interface RoomRecord {
  id: string;
  settings: RoomSettings;
  /** Counts from 1. */
  season: number;
  /** If seasons are on a schedule. */
  seasonEndsAt: number | null;
  /** The key that lets people in. Only a room by invitation has one. */
  invitation: string | null;
  /** Its matches and its ledger stay. */
  closed: boolean;
}

export type NewRoom = { id: string; name: string } & Partial<RoomSettings>;

export interface SettingsChange {
  change: Partial<RoomSettings>;
  /** What its author took those settings to be. */
  seen: Partial<Record<keyof RoomSettings, unknown>>;
}

const newInvitation = (): string => newId() + newId();

/** The first time from now that is a whole number of seasons after `start`. */
function endAfter(days: number | null, start: number): number | null {
  if (days === null) return null;
  const length = days * DAY_MS;
  return start + length * (Math.floor((Date.now() - start) / length) + 1);
}

function recordOf(row: Selectable<Tables['rooms']>): RoomRecord {
  const { id, name, visibility, startingCoins, season, seasonEndsAt, invitation, closedAt } = row;
  const rest = JSON.parse(row.settings) as Partial<RoomSettings>;
  const settings = { ...DEFAULT_SETTINGS, ...rest, name, visibility, startingCoins };
  return { id, settings, season, seasonEndsAt, invitation, closed: closedAt !== null };
}

/** Makes the room, unless it is there already. */
export async function openRoom(db: Database, { id, ...settings }: NewRoom): Promise<RoomRecord> {
  const known = await roomById(db, id);
  if (known) return known;
  await db.insertInto('rooms').values({ id, name: settings.name, createdAt: Date.now() }).execute();
  return configureRoom(db, { id, ...settings });
}

export async function roomById(db: Database, id: string): Promise<RoomRecord | undefined> {
  const row = await db.selectFrom('rooms').selectAll().where('id', '=', id).executeTakeFirst();
  return row && recordOf(row);
}

/** Those that are not closed, oldest first. */
export async function listRooms(db: Database): Promise<RoomRecord[]> {
  const open = db.selectFrom('rooms').selectAll().where('closedAt', 'is', null);
  return (await open.orderBy('createdAt').orderBy('id').execute()).map(recordOf);
}

/** Changes the settings that are given, and leaves the rest. */
export async function configureRoom(
  db: Database,
  { id, ...change }: { id: string } & Partial<RoomSettings>,
): Promise<RoomRecord> {
  const { name, visibility, startingCoins, ...rest } = change;
  const before = await db
    .selectFrom('rooms')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const settings = JSON.stringify({ ...(JSON.parse(before.settings) as object), ...rest });
  const needsKey = (visibility ?? before.visibility) === 'invitation';
  const invitation = needsKey ? (before.invitation ?? newInvitation()) : null;
  const { seasonDays } = change;
  const rescheduled =
    seasonDays !== undefined && seasonDays !== recordOf(before).settings.seasonDays;
  const seasonEndsAt = rescheduled ? endAfter(seasonDays, Date.now()) : before.seasonEndsAt;
  const after = await db
    .updateTable('rooms')
    .set({ name, visibility, startingCoins, settings, invitation, seasonEndsAt })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  return recordOf(after);
}

/** Changes nothing, and gives the settings at fault, if it would overwrite a value not `seen`. */
export async function configureUnlessStale(
  db: Database,
  { id, change, seen }: { id: string } & SettingsChange,
): Promise<(keyof RoomSettings)[]> {
  const stored = (await roomById(db, id))?.settings;
  const stale = (Object.keys(seen) as (keyof RoomSettings)[]).filter(
    (key) => ![seen[key], change[key]].some((value) => isDeepStrictEqual(value, stored?.[key])),
  );
  if (stale.length === 0) await configureRoom(db, { ...change, id });
  return stale;
}

/** Every link given out so far stops working. */
export async function renewInvitation(db: Database, id: string): Promise<void> {
  await db
    .updateTable('rooms')
    .set({ invitation: newInvitation() })
    .where('id', '=', id)
    .where('invitation', 'is not', null)
    .execute();
}

async function nextSeason(db: Database, { id, season, settings }: RoomRecord, start: number) {
  const seasonEndsAt = endAfter(settings.seasonDays, start);
  await db
    .updateTable('rooms')
    .set({ season: season + 1, seasonEndsAt })
    .where('id', '=', id)
    .execute();
}

export async function startSeason(db: Database, id: string): Promise<void> {
  const room = await roomById(db, id);
  if (room) await nextSeason(db, room, Date.now());
}

/** The next one keeps to the schedule, however late this is. */
export async function startSeasonIfDue(db: Database, id: string): Promise<void> {
  const room = await roomById(db, id);
  if (room?.seasonEndsAt && room.seasonEndsAt <= Date.now())
    await nextSeason(db, room, room.seasonEndsAt);
}

export async function roomOfMatch(db: Database, match: string): Promise<RoomRecord | undefined> {
  const found = await db.selectFrom('matches').select('room').where('id', '=', match).execute();
  return found[0] && roomById(db, found[0].room);
}
