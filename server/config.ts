import { join, resolve } from 'node:path';
import { z } from 'zod';
import { InputError } from '../shared/input-error.ts';
import type { Place } from './store/connections/place.ts';

const numberIn = (low: number, high: number) => z.coerce.number().min(low).max(high);

export const webAddress = z
  .url({ protocol: /^https?$/ })
  .transform((text) => new URL(text))
  .refine((url) => /^(\/[\w.~-]+)*\/?$/.test(url.pathname) && !url.search && !url.hash)
  .transform((url) => new URL(url.pathname.replace(/\/?$/, '/'), url.origin));

/** Every setting: an environment variable, and a flag that overrides it. */
export const SETTINGS = {
  port: {
    variable: 'PORT',
    flag: '--port <number>',
    about: 'the port to listen on; 0 picks a free one',
    fallback: '2567',
    expects: 'a whole number from 0 to 65535',
    schema: numberIn(0, 65_535).int(),
  },
  host: {
    variable: 'HOST',
    flag: '--host <address>',
    about: 'the address to listen on; 0.0.0.0 lets other machines in',
    fallback: '127.0.0.1',
    expects: 'an IP address or a host name, without a port',
    schema: z.union([z.ipv4(), z.ipv6(), z.hostname()]),
  },
  dataDir: {
    variable: 'ARENA_DATA_DIR',
    flag: '--data-dir <folder>',
    about: 'where wallets and replays are kept',
    fallback: './data',
    expects: 'a folder',
    schema: z.string().transform((folder) => resolve(folder)),
  },
  databaseUrl: {
    variable: 'DATABASE_URL',
    flag: '--database-url <url>',
    about: 'a PostgreSQL database to keep them in instead',
    fallback: undefined,
    expects:
      'an address, with any / ? or # in its password percent-encoded, such as postgres://user:pass%2Fword@host/database',
    schema: z.url({ protocol: /^postgres(ql)?$/ }).optional(),
  },
  redisUrl: {
    variable: 'REDIS_URL',
    flag: '--redis-url <url>',
    about: 'a Redis server through which several processes act as one',
    fallback: undefined,
    expects: 'an address such as redis://host:6379',
    schema: z.url({ protocol: /^rediss?$/ }).optional(),
  },
  packs: {
    variable: 'ARENA_PACKS',
    flag: '--packs <folder>',
    about: 'where packs are dropped, if not packs/ in the data folder',
    fallback: undefined,
    expects: 'a folder',
    schema: z
      .string()
      .transform((folder) => resolve(folder))
      .optional(),
  },
  publicUrl: {
    variable: 'ARENA_PUBLIC_URL',
    flag: '--public-url <url>',
    about: 'the address that people open, if a proxy stands in front',
    fallback: undefined,
    expects: 'a plain web address such as https://example.org/arena/',
    schema: webAddress.optional(),
  },
  publishedPort: {
    variable: 'ARENA_PUBLISHED_PORT',
    flag: '--published-port <number>',
    about: 'in a container, the port that its machine publishes, for the printed links',
    fallback: undefined,
    expects: 'a port as Docker takes it, such as 8080 or 127.0.0.1:8080',
    schema: z
      .string()
      .transform((text): unknown => text.split(':').at(-1))
      .pipe(numberIn(1, 65_535).int())
      .optional(),
  },
  adminToken: {
    variable: 'ARENA_ADMIN_TOKEN',
    flag: '--admin-token <token>',
    about: "what the host's link carries, if not the one kept in the data folder",
    fallback: undefined,
    expects: 'at least 8 letters, digits or ASCII signs, without spaces',
    schema: z
      .string()
      .regex(/^[!-~]{8,}$/)
      .optional(),
  },
  trustProxy: {
    variable: 'ARENA_TRUST_PROXY',
    flag: '--trust-proxy [count]',
    about: 'believe the forwarded addresses of this many proxies',
    fallback: 'off',
    expects: 'on, off, or a number of proxies up to 10',
    schema: z.union([z.stringbool().transform(Number), numberIn(0, 10).int()]),
  },
  betSeconds: {
    variable: 'ARENA_BET_SECONDS',
    flag: '--bet-seconds <seconds>',
    about: 'how long betting stays open after a payout',
    fallback: '15',
    expects: 'a number of seconds from 0 to 3600',
    schema: numberIn(0, 3600),
  },
  replayDays: {
    variable: 'ARENA_REPLAY_DAYS',
    flag: '--replay-days <days>',
    about: 'delete replays when they are this old, rather than never',
    fallback: undefined,
    expects: 'a whole number of days from 1 to 36500, or unset to keep them for ever',
    schema: numberIn(1, 36_500).int().optional(),
  },
  logLevel: {
    variable: 'ARENA_LOG_LEVEL',
    flag: '--log-level <level>',
    about: 'the least that is logged',
    fallback: 'info',
    expects: 'debug, info, warn, error or silent',
    schema: z
      .string()
      .toLowerCase()
      .pipe(z.enum(['debug', 'info', 'warn', 'error', 'silent'])),
  },
};
type Settings = typeof SETTINGS;
export type Config = { [Key in keyof Settings]: z.output<Settings[Key]['schema']> } & {
  /** If not, the host may open the server to its network. */
  hostWasGiven?: true;
};
export type Flags = Partial<Record<keyof Settings, string | true>>;
type Environment = Record<string, string | undefined>;

/** A message never quotes these. */
const SECRET_SETTINGS: (keyof Settings)[] = ['adminToken', 'databaseUrl', 'redisUrl'];

export function readSetting<Key extends keyof Settings>(
  key: Key,
  flags: Flags,
  env: Environment,
): Config[Key] {
  const { variable, flag, fallback, expects, schema } = SETTINGS[key];
  const flagged = String(flags[key] ?? '').trim();
  const text = flagged || env[variable]?.trim() || fallback;
  const parsed = schema.safeParse(text);
  if (parsed.success) return parsed.data as Config[Key];
  const name = flagged ? `${flag.split(' ')[0]} (${variable})` : variable;
  const found = SECRET_SETTINGS.includes(key) ? '' : `, not ${JSON.stringify(text)}`;
  throw new InputError(`${name} must be ${expects}${found}.`);
}

export function readConfig(flags: Flags, env: Environment): Config {
  const keys = Object.keys(SETTINGS) as (keyof Settings)[];
  const config = Object.fromEntries(keys.map((key) => [key, readSetting(key, flags, env)]));
  if (config.redisUrl && !config.databaseUrl) {
    throw new InputError('REDIS_URL needs DATABASE_URL too, since processes cannot share SQLite.');
  }
  return { ...config, ...((flags.host || env.HOST) && { hostWasGiven: true }) } as Config;
}

/** Where the store is, for a command that needs no other setting. */
export const readPlace = (flags: Flags, env: Environment): Place => ({
  dataDir: readSetting('dataDir', flags, env),
  databaseUrl: readSetting('databaseUrl', flags, env),
});

export const packsFolder = ({ packs, dataDir }: Pick<Config, 'packs' | 'dataDir'>): string =>
  packs ?? join(dataDir, 'packs');
