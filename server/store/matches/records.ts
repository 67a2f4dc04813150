import type { PieceResult } from '../../../shared/modes/piece-results.ts';
import type { WeaponRecords } from '../../../shared/room/protocol.ts';
import type { Database } from '../tables.ts';
import { meetingsOf } from './ratings.ts';

export async function addToRecords(db: Database, pieces: readonly PieceResult[]): Promise<void> {
  for (const { section, id, result } of pieces) {
    await db
      .insertInto('records')
      .values({ section, id, wins: 0, losses: 0, draws: 0, [result]: 1 })
      .onConflict((conflict) =>
        conflict
          .columns(['section', 'id'])
          .doUpdateSet((row) => ({ [result]: row(`records.${result}`, '+', 1) })),
      )
      .execute();
  }
}

export const listRecords = (db: Database) => db.selectFrom('records').selectAll().execute();

/** By id. A weapon that has not fought here has none. */
export async function weaponRecords(db: Database, ids: readonly string[]): Promise<WeaponRecords> {
  if (ids.length === 0) return {};
  const rows = await db
    .selectFrom('records')
    .select(['id', 'wins', 'losses', 'rating'])
    .where('section', '=', 'weapons')
    .where('id', 'in', ids)
    .execute();
  const records: WeaponRecords = {};
  for (const { id, rating, ...record } of rows) {
    const rival = ids.length === 2 ? ids.find((other) => other !== id) : undefined;
    const met = rival && (await meetingsOf(db, id)).find((each) => each.rival === rival);
    const against = met && { wins: met.wins, losses: met.losses };
    records[id] = { ...record, rating: Math.round(rating), ...(against && { against }) };
  }
  return records;
}
