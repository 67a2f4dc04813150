import type { Picture } from '../../../shared/pictures.ts';
import type { Database } from '../tables.ts';

export async function keepPictures(db: Database, pictures: Picture[]): Promise<void> {
  await db
    .insertInto('pictures')
    .values(pictures)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export const picturesById = async (db: Database, ids: string[]): Promise<Picture[]> =>
  ids.length > 0 ? db.selectFrom('pictures').selectAll().where('id', 'in', ids).execute() : [];
