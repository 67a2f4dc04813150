import type { Request } from 'express';
import type { z } from 'zod';
import { InputError } from '../../shared/input-error.ts';

/** A request's JSON, checked. Like any `InputError` in a route, a fault is answered with a 400. */
export function bodyOf<T>(request: Request, schema: z.ZodType<T>): T {
  let json: unknown;
  try {
    json = JSON.parse(String(request.body));
  } catch {
    throw new InputError('The body of that request must be JSON.');
  }
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const { path = [], message } = error.issues[0] ?? {};
  throw new InputError(
    message?.endsWith('.') ? message : `${path.join('.') || 'body'}: ${message}.`,
  );
}
