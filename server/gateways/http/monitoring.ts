import { Router } from 'express';
import type { HttpServices } from './services.ts';

/** What a supervisor and Prometheus ask. */
export function monitoring({ access, checkHealth, directory, metrics }: HttpServices): Router {
  return Router()
    .get('/healthz', async (_, response) => {
      const error = await checkHealth();
      response.set('Cache-Control', 'no-store');
      response.status(error ? 503 : 200).json({ ok: !error, error });
    })
    .get('/metrics', access.hostOnly, async (_, response) => {
      const { type, text } = await metrics.read(directory.counts);
      response.set({ 'Cache-Control': 'no-store', 'Content-Type': type }).send(text);
    });
}
