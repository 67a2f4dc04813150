import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { databaseFile, openSqlite } from '../../../server/store/connections/sqlite.ts';
import { steadyBalls } from '../../fixtures/card-run.ts';
import { runVisitor } from '../../fixtures/run-player.ts';
import { testServer } from '../../fixtures/test-server.ts';

export const DAY = 24 * 60 * 60;

/** Stops the date for this test. Only `wait` moves it on. */
export function stopDateAt(time: string): void {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });
  onTestFinished(() => void vi.useRealTimers());
}

export const wait = (seconds: number) => vi.setSystemTime(Date.now() + seconds * 1000);

/** Makes every bet so many hours old. The store's thread has a clock of its own, which no test can move. */
export async function ageBets({ dataDir }, hours: number) {
  await using db = openSqlite(databaseFile(dataDir));
  const placedAt = vi.getRealSystemTime() - hours * 3_600_000;
  await db.updateTable('bets').set({ placedAt }).execute();
}

/** Unless told otherwise every ball scores 1,000 a second, so the first rounds are cleared at 1 s. */
export async function cardRoom(settings: Record<string, string> = {}, cards = steadyBalls(1000)) {
  stopDateAt('2031-03-04T12:00Z');
  const server = await testServer(settings);
  const pack = join(server.dataDir, 'packs', 'steady.json');
  mkdirSync(join(pack, '..'), { recursive: true });
  writeFileSync(pack, cards);
  const [ann, bob, cat] = await Promise.all([1, 2, 3].map(() => runVisitor(server.url)));
  return { server, pack, ann, bob, cat };
}
