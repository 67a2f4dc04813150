import type { Response } from 'express';

/** Every failure is `{error}`, with a sentence that a page can show as it is. */
export function refuse(response: Response, status: number, error: string): void {
  response.status(status).set('Cache-Control', 'no-store').json({ error });
}

export const NO_REPLAY = 'There is no replay of that match.';
