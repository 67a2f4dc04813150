import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readConfig } from '../../server/config.ts';
import { InputError } from '../../shared/input-error.ts';

const defaults = {
  port: 2567,
  host: '127.0.0.1',
  dataDir: resolve('data'),
  publicUrl: undefined,
  trustProxy: 0,
  betSeconds: 15,
  logLevel: 'info',
};

test('by default only this machine is let in, and no proxy is believed', () => {
  expect(readConfig({}, {})).toEqual(defaults);
});

test('an empty value is unset', () => {
  expect(readConfig({ port: '' }, { PORT: ' ', HOST: '', ARENA_PUBLIC_URL: '' })).toEqual(defaults);
});

test('a flag overrides its variable', () => {
  const config = readConfig({ port: '0', trustProxy: true }, { PORT: '80', HOST: '::\r' });
  expect(config).toMatchObject({ port: 0, host: '::', trustProxy: 1 });
});

test.each(['https://example.org/arena', 'https://EXAMPLE.org:443/arena/'])(
  '%s is a folder',
  (url) => {
    const { publicUrl } = readConfig({}, { ARENA_PUBLIC_URL: url });
    expect(publicUrl.href).toBe('https://example.org/arena/');
  },
);

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['PORT', '80.5'],
  ['HOST', 'localhost:3000'],
  ['ARENA_BET_SECONDS', '-1'],
  ['ARENA_BET_SECONDS', '15s'],
  ['ARENA_PUBLIC_URL', 'example.org'],
  ['ARENA_PUBLIC_URL', 'https://example.org/"><b>'],
  ['ARENA_TRUST_PROXY', 'maybe'],
  ['DATABASE_URL', 'mysql://host/arena'],
  ['REDIS_URL', 'localhost:6379'],
  ['ARENA_REPLAY_DAYS', '0'],
  ['ARENA_LOG_LEVEL', 'loud'],
])('%s=%s is refused by name', (name, value) => {
  const read = () => readConfig({}, { [name]: value });
  expect(read).toThrow(InputError);
  expect(read).toThrow(`${name} must be`);
});

test('a cluster needs PostgreSQL, and no message quotes a password', () => {
  expect(() => readConfig({}, { REDIS_URL: 'redis://cache' })).toThrow('needs DATABASE_URL');
  expect(() => readConfig({}, { DATABASE_URL: 'me:hunter2@db' })).toThrow(/database\.$/);
});
