// The thread that owns the database, so that no query or flush to disk ever stalls a room.
import { workerData } from 'piscina';
import { migrate } from './migrate.ts';
import { answerFrom, type Call } from './operations.ts';
import { openSqlite } from './sqlite.ts';

async function connect() {
  const db = openSqlite(workerData as string);
  await migrate(db);
  return { db, answer: answerFrom(db) };
}

// Made by the first task, so that a failure reaches whoever asked.
let connection: ReturnType<typeof connect> | undefined;

export default async function work(task: Call | 'open' | 'close'): Promise<unknown> {
  const { db, answer } = await (connection ??= connect());
  if (task === 'open') return undefined;
  return task === 'close' ? db.destroy() : answer(task);
}
