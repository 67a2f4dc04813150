import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../config.ts';
import { newSecret } from '../ids.ts';
import { failureTo } from '../store/connections/place.ts';

/** The token that is set, or else the data folder's own, which the first start makes. */
export function hostToken({ adminToken, dataDir }: Config): string {
  if (adminToken !== undefined) return adminToken;
  const file = join(dataDir, 'admin-token');
  try {
    const kept = existsSync(file) && readFileSync(file, 'utf8').trim();
    if (kept) return kept;
    const token = newSecret();
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(file, `${token}\n`, { mode: 0o600, flush: true });
    return token;
  } catch (error) {
    return failureTo("keep the host's token")(error as Error);
  }
}
