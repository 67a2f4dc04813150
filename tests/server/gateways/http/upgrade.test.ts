import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import {
  MAX_JOINS_A_MINUTE,
  MAX_OPEN_SOCKETS,
  upgrade,
} from '../../../../server/gateways/http/upgrade.ts';

/** Thousands of real sockets would need more open files than many machines allow. */
function joinsBehind(trustProxy: number) {
  const directory = { listingOf: (id) => ({ id, invitation: null }), connect() {} };
  const answer = upgrade({ config: { trustProxy }, access: { maySee: () => true }, directory });
  return async (count: number, forwarded: string) => {
    const sockets = Array.from({ length: count }, () => {
      const socket = Object.assign(new PassThrough(), { remoteAddress: '192.0.2.1' });
      const headers = { 'x-forwarded-for': forwarded };
      answer({ url: '/socket/main?sessionId=a', headers, socket }, socket, Buffer.of());
      return socket;
    });
    await setImmediate();
    return sockets.filter((socket) => !socket.destroyed);
  };
}

test('an address has only so many sockets open, and only so many joins a minute', async () => {
  const join = joinsBehind(0);
  const open = await join(MAX_OPEN_SOCKETS + 5, '');
  expect(open).toHaveLength(MAX_OPEN_SOCKETS);
  for (const socket of open) socket.destroy();
  await setImmediate();
  expect(await join(MAX_OPEN_SOCKETS, '')).toHaveLength(MAX_JOINS_A_MINUTE - MAX_OPEN_SOCKETS);
});

test.each([
  [0, '10.0.0.2', 0],
  [1, '10.0.0.2', 1],
  [1, '10.0.0.2, 10.0.0.1', 0],
])(
  'behind %d proxies, when 10.0.0.1 is at its limit, "%s" gets %d',
  async (proxies, from, count) => {
    const join = joinsBehind(proxies);
    await join(MAX_OPEN_SOCKETS, '10.0.0.1');
    expect(await join(1, from)).toHaveLength(count);
  },
);
