import { expect, test } from 'vitest';
import { greeting } from '../../../server/cli/greeting.ts';
import { readConfig } from '../../../server/config.ts';

const greetingWith = (env) => greeting(readConfig({}, env), { port: 2567, hostToken: 'secret' });

test.each(['8080', '127.0.0.1:8080'])(
  'a container that is published as %s prints neither its own port nor its own address',
  (ARENA_PUBLISHED_PORT) => {
    expect(greetingWith({ HOST: '0.0.0.0', ARENA_PUBLISHED_PORT })).toEqual([
      'Emoji Ball Arena is open at http://localhost:8080/',
      "The host's link (keep it private): http://localhost:8080/admin#secret",
      'Others join on port 8080 of the machine that runs this container.',
    ]);
  },
);

test('the way to let others in is a flag, which every shell takes', () => {
  expect(greetingWith({}).at(-1)).toContain('--host 0.0.0.0');
});
