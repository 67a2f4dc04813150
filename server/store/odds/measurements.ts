import { insertNew } from '../connections/dialects.ts';
import type { Database, Tables } from '../tables.ts';

export function listMeasurements(db: Database, basis: string) {
  return db
    .selectFrom('measurements')
    .select(['id', 'duels', 'royales'])
    .where('basis', '=', basis)
    .execute();
}

/** Those made against another release's weapons are of no more use, and go. */
export async function saveMeasurement(db: Database, row: Tables['measurements']): Promise<void> {
  await db.deleteFrom('measurements').where('basis', '!=', row.basis).execute();
  await insertNew(db, 'measurements', row);
}
