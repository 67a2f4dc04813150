import type { Picture } from '../../../shared/pictures.ts';
import { insertNew } from '../connections/dialects.ts';
import type { Database } from '../tables.ts';

export async function keepPictures(db: Database, pictures: Picture[]): Promise<void> {
  for (const picture of pictures) await insertNew(db, 'pictures', picture);
}

export const picturesById = async (db: Database, ids: string[]): Promise<Picture[]> =>
  ids.length > 0 ? db.selectFrom('pictures').selectAll().where('id', 'in', ids).execute() : [];
