import { insertNew } from '../connections/dialects.ts';
import type { Database, Tables } from '../tables.ts';

export async function listLessons(db: Database, basis: string): Promise<string[]> {
  const rows = await db.selectFrom('lessons').select('model').where('basis', '=', basis).execute();
  return rows.map(({ model }) => model);
}

/** Those that rest on another release's model are of no more use, and go. */
export async function saveLesson(db: Database, lesson: Tables['lessons']): Promise<void> {
  await db.deleteFrom('lessons').where('basis', '!=', lesson.basis).execute();
  await insertNew(db, 'lessons', lesson);
}
