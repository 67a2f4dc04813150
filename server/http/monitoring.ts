import { Router } from 'express';
import { MAIN_ROOM } from '../../shared/protocol.ts';
import type { HttpServices } from './services.ts';

/** A check is a write to disk, and anyone may ask for one. */
const VERDICT_LIFE_MS = 1000;

/** What a supervisor and Prometheus ask. */
export function monitoring({ access, store, lobby, metrics }: HttpServices): Router {
  let verdict: Promise<string | undefined> | undefined;

  async function findTrouble(): Promise<string | undefined> {
    const [writing, door] = await Promise.allSettled([
      store.checkWritable(undefined),
      lobby.doorOf(MAIN_ROOM),
    ]);
    setTimeout(() => (verdict = undefined), VERDICT_LIFE_MS).unref();
    if (writing.status === 'rejected') return 'The store cannot be written to.';
    if (door.status === 'rejected') return 'Redis is out of reach.';
    return door.value ? undefined : 'The main room is not open.';
  }

  return Router()
    .get('/healthz', async (_, response) => {
      const error = await (verdict ??= findTrouble());
      response.set('Cache-Control', 'no-store');
      response.status(error ? 503 : 200).json({ ok: !error, error });
    })
    .get('/metrics', access.hostOnly, async (_, response) => {
      const { type, text } = await metrics.read(lobby.counts);
      response.set({ 'Cache-Control': 'no-store', 'Content-Type': type }).send(text);
    });
}
