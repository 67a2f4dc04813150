import type { IncomingMessage } from 'node:http';
import type { Config } from '../../config.ts';

/** Whether a request comes from one of this server's own pages, or from no page at all. */
export function isOwnOrigin({ headers }: IncomingMessage, config: Config): boolean {
  if (headers.origin === undefined || headers.origin === config.publicUrl?.origin) return true;
  const origin = URL.parse(headers.origin);
  if (!origin) return false;
  const forwarded = config.trustProxy > 0 ? headers['x-forwarded-host'] : undefined;
  return origin.host === headers.host || origin.host === forwarded;
}
