import type { Response } from 'express';
import { InputError } from '../../shared/input-error.ts';

/** Thrown in a route, it is answered with this status. */
export class Denial extends InputError {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Every failure is `{error}`, with a sentence that a page can show as it is. */
export function refuse(response: Response, status: number, error: string): void {
  response.status(status).set('Cache-Control', 'no-store').json({ error });
}
