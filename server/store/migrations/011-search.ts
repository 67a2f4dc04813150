import type { Kysely } from 'kysely';
import { termsOfName } from '../../../shared/search-terms.ts';
import { required } from './columns.ts';

/** As they stood at this version. */
interface Tables {
  matches: { id: string; lineup: string };
  labels: { label: string; finishedAt: number; match: string; room: string };
  libraryWeapons: { room: string; id: string; name: string; lastFoughtAt: number };
}
type Lineup = { fighters: { look: { weapon?: { name: string } }; weapon?: { id: string } }[] }[];

const ENTRANT = 'entrant:';
const WEAPON = 'weapon:';

export async function up(db: Kysely<Tables>): Promise<void> {
  await db.schema
    .createTable('libraryWeapons')
    .addColumn('room', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('lastFoughtAt', 'bigint', required)
    .addPrimaryKeyConstraint('library_weapons_key', ['room', 'id'])
    .execute();
  await listWeapons(db);
  await refileNames(db);
}

/** Each weapon takes its name from the last match that it fought in a room. */
async function listWeapons(db: Kysely<Tables>): Promise<void> {
  const latest = await db
    .selectFrom('labels')
    .select((row) => ['label', 'room', row.fn.max('finishedAt').as('lastFoughtAt')])
    .where('label', 'like', `${WEAPON}%`)
    .groupBy(['label', 'room'])
    .execute();
  for (const { label, room, lastFoughtAt } of latest) {
    const { lineup } = await db
      .selectFrom('labels')
      .innerJoin('matches', 'matches.id', 'labels.match')
      .select('lineup')
      .where('label', '=', label)
      .where('labels.finishedAt', '=', lastFoughtAt)
      .executeTakeFirstOrThrow();
    const id = label.slice(WEAPON.length);
    const fighters = (JSON.parse(lineup) as Lineup).flatMap((side) => side.fighters);
    const name = fighters.find(({ weapon }) => weapon?.id === id)?.look.weapon?.name;
    if (name === undefined) continue;
    await db.insertInto('libraryWeapons').values({ room, id, name, lastFoughtAt }).execute();
  }
}

/** Names were filed by whole words, with their accents. Most words stay as they are. */
async function refileNames(db: Kysely<Tables>): Promise<void> {
  const filed = db.selectFrom('labels').select('label').where('label', 'like', `${ENTRANT}%`);
  for (const { label: old } of await filed.distinct().execute()) {
    const labels = new Set(termsOfName(old.slice(ENTRANT.length)).map((term) => ENTRANT + term));
    const stays = labels.delete(old);
    for (const label of labels) {
      const copies = db
        .selectFrom('labels')
        .select((row) => [row.val(label).as('label'), 'finishedAt', 'match', 'room'])
        .where('label', '=', old);
      await db
        .insertInto('labels')
        .columns(['label', 'finishedAt', 'match', 'room'])
        .expression(copies)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    if (!stays) await db.deleteFrom('labels').where('label', '=', old).execute();
  }
}
