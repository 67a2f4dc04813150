import { Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Receiver } from 'ws';
import {
  frame,
  MAX_UNREAD_BYTES,
  Sockets,
  WRITES_A_TURN,
} from '../../../../server/gateways/colyseus/transport.ts';
import { Audience } from '../../../../server/room/audience.ts';

function reader() {
  const writes: Buffer[] = [];
  const socket = new Writable({
    write(chunk, _, done) {
      writes.push(chunk);
      done();
    },
  });
  return { socket, writes };
}

function audienceOf(streams: Writable[]) {
  const [audience, sockets] = [new Audience(), new Sockets()];
  for (const viewer of streams.map((stream) => sockets.viewerAt(stream))) {
    audience.add(viewer);
    audience.greet(viewer, [Uint8Array.of(0)]);
  }
  return audience;
}

test('ws reads back a frame of every size of header', () => {
  const batches = [0, 123, 124, 65_533, 65_534].map((size) => new Uint8Array(size).fill(9));
  const received = [];
  const receiver = new Receiver({ isServer: false });
  receiver.on('message', (data) => received.push(data.subarray(2).toString('hex')));
  receiver.write(frame(batches));
  expect(received).toEqual(batches.map((batch) => Buffer.from(batch).toString('hex')));
});

test('all that is said in one turn reaches every viewer as one and the same buffer', async () => {
  const viewers = [reader(), reader()];
  const audience = audienceOf(viewers.map(({ socket }) => socket));
  audience.tellAll(Uint8Array.of(1, 2, 3));
  audience.tellAll({ kind: 'viewers', count: 2 });
  await setImmediate();
  expect(viewers[0].writes).toHaveLength(2);
  expect(viewers[0].writes[1]).toBe(viewers[1].writes[1]);
});

test('a viewer who stops reading is dropped, in bounded memory', async () => {
  const stalled = new Writable({ write() {} });
  const healthy = reader();
  const audience = audienceOf([stalled, healthy.socket]);
  for (let i = 0; i < 100; i++) {
    audience.tellAll(new Uint8Array(10_000));
    await setImmediate();
    expect(stalled.writableLength).toBeLessThan(MAX_UNREAD_BYTES + 10_100);
  }
  expect(stalled.destroyed).toBe(true);
  expect(healthy.writes).toHaveLength(101);
});

test('a large crowd is written to in turns, and nothing that one of them is sent overtakes a broadcast', async () => {
  const sockets = new Sockets();
  const crowd = Array.from({ length: WRITES_A_TURN * 3 }, reader);
  const viewers = crowd.map(({ socket }) => sockets.viewerAt(socket));
  for (const viewer of viewers) viewer.send([Uint8Array.of(0)]);
  sockets.broadcast([Uint8Array.of(1)]);
  sockets.broadcast([Uint8Array.of(2)]);
  expect(crowd.filter(({ writes }) => writes.length > 1)).toHaveLength(WRITES_A_TURN);
  viewers.at(-1).send([Uint8Array.of(3)]);

  const streamOf = (...values: number[]) =>
    frame(values.map((value) => Uint8Array.of(value))).toString('hex');
  const heard = () => crowd.map(({ writes }) => Buffer.concat(writes).toString('hex'));
  await expect
    .poll(heard)
    .toEqual([...Array(crowd.length - 1).fill(streamOf(0, 1, 2)), streamOf(0, 1, 2, 3)]);
});
