import type { PieceResult } from '../content/piece-results.ts';
import type { Database } from './tables.ts';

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
