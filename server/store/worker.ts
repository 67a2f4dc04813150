// The thread that owns the database, so that no query or flush to disk ever stalls a room.
import { workerData } from 'piscina';
import { oneAtATime } from './group-commit.ts';
import { migrate } from './migrate.ts';
import { answerFrom, type Call } from './operations.ts';
import { connect, type Place } from './place.ts';

const place = workerData as Place;
const closing = new AbortController();

async function open() {
  const db = await connect(place);
  await migrate(db);
  if (place.databaseUrl === undefined) return { db, answer: answerFrom(oneAtATime(db)) };

  // That connection was a patient one, since a migration may take long.
  await db.destroy();
  const { openPostgres } = await import('./postgres.ts');
  const { takingTurns } = await import('./postgres-turns.ts');
  const serving = openPostgres(place.databaseUrl, { serving: true });
  const transact = takingTurns(serving, closing.signal);
  // The roll has a lane of its own, or a process would seem dead while it paid a large crowd.
  const [answer, answerRoll] = [answerFrom(transact), answerFrom(transact)];
  return {
    db: serving,
    answer: (call: Call) => (call.name === 'answerRoll' ? answerRoll : answer)(call),
  };
}

// Made by the first task, so that a failure reaches whoever asked.
let connection: ReturnType<typeof open> | undefined;

export default async function work(task: Call | 'open' | 'close'): Promise<unknown> {
  const { db, answer } = await (connection ??= open());
  if (task === 'open') return undefined;
  if (task !== 'close') return answer(task);
  closing.abort();
  return db.destroy();
}
