import type { Request } from 'express';
import { z } from 'zod';
import { Denial } from '../../denial.ts';

function checked<T>(input: unknown, schema: z.ZodType<T>): T {
  const { data, error } = schema.safeParse(input);
  if (!error) return data;
  const { path = [], message = '' } = error.issues[0] ?? {};
  // A message of our own is a whole sentence already.
  const where = path.join('.') || 'The request';
  throw new Denial(400, message.endsWith('.') ? message : `${where}: ${message}.`);
}

export const queryOf = <T>(request: Request, schema: z.ZodType<T>): T =>
  checked(request.query, schema);

export function bodyOf<T>(request: Request, schema: z.ZodType<T>): T {
  let json: unknown;
  try {
    json = JSON.parse(String(request.body));
  } catch {
    throw new Denial(400, 'The body of that request must be JSON.');
  }
  return checked(json, schema);
}

/** A whole number in a query. */
export const count = z.coerce.number().pipe(z.int32().min(0));
