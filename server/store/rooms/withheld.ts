import type { Database } from '../tables.ts';

export async function withheldWeapons(db: Database): Promise<string[]> {
  const rows = await db.selectFrom('withheld').select('weapon').execute();
  return rows.map(({ weapon }) => weapon);
}

export async function setWeaponDealt(
  db: Database,
  { weapon, dealt }: { weapon: string; dealt: boolean },
): Promise<void> {
  await db.deleteFrom('withheld').where('weapon', '=', weapon).execute();
  if (!dealt) await db.insertInto('withheld').values({ weapon }).execute();
}
