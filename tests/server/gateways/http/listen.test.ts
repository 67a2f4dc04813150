import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../../../../server/gateways/http/listen.ts';
import { PATIENTLY } from '../../../fixtures/viewer.ts';

const LIMIT = 3;

/** Opens a connection and keeps it open, if a request on it is answered. */
function call(port: number) {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => void socket.destroy());
  socket.write('GET / HTTP/1.1\r\nHost: arena\r\n\r\n');
  return new Promise((resolve) =>
    socket.once('data', () => resolve(socket)).once('close', () => resolve(undefined)),
  );
}

async function callOverLimit(port: number) {
  const sockets = [];
  while (sockets.length < LIMIT + 2) sockets.push(await call(port));
  return sockets.filter(Boolean);
}

test('an address has only so many connections, and gets another when one closes', async () => {
  await using listener = await listen({ host: '127.0.0.1', port: 0, trustProxy: 0 }, LIMIT);
  const open = await callOverLimit(listener.port);
  expect(open).toHaveLength(LIMIT);
  await once(open[0].destroy(), 'close');
  await expect.poll(() => call(listener.port), PATIENTLY).toBeDefined();
});

test("a declared proxy's connections are not counted", async () => {
  await using listener = await listen({ host: '127.0.0.1', port: 0, trustProxy: 1 }, LIMIT);
  expect(await callOverLimit(listener.port)).toHaveLength(LIMIT + 2);
});
