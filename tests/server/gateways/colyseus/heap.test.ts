// Alone in its file, since what another test leaves to be freed would hide a leak of that size.
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Protocol } from '@colyseus/core';
import { Client } from '@colyseus/sdk';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { quickDuels, riggedDuel } from '../../../fixtures/quick-duels.ts';
import { testServer } from '../../../fixtures/test-server.ts';
import { newGuest, PATIENTLY } from '../../../fixtures/viewer.ts';

/** Less than 400 bytes for each seat, or 1.5 kB for each round. */
const HEAP_SLACK_BYTES = 1_500_000;

// V8 drops the notes on start-up code at a time of its own, which would hide a leak of a megabyte.
setFlagsFromString('--no-flush-bytecode');
setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** The least of several readings: buffers and closed sockets are freed a turn or two after a collection. */
async function heapBytes() {
  const readings = [];
  while (readings.length < 8) {
    collectGarbage();
    await setTimeout(25);
    // Compiled code comes and goes by megabytes as V8 sees fit, and holds none of our data.
    const data = getHeapSpaceStatistics().filter(
      ({ space_name }) => !/code|trusted/.test(space_name),
    );
    const { arrayBuffers } = process.memoryUsage();
    readings.push(data.reduce((sum, space) => sum + space.space_used_size, arrayBuffers));
  }
  return Math.min(...readings);
}

/** Opens a socket, for which a seat is reserved, and vanishes without acknowledging the join. */
async function abandonSeat(port: number, address: string) {
  const headers = { 'x-forwarded-for': address };
  const socket = new WebSocket(`ws://127.0.0.1:${port}/any/main?sessionId=any`, { headers });
  const [[code]] = await once(socket, 'message');
  socket.terminate();
  await once(socket, 'close');
  return code;
}

test('4,000 abandoned seats and 1,000 rounds leave the heap flat', async () => {
  const duels = quickDuels([riggedDuel(0, 0.05)]);
  let rounds = 0;
  const programme = () => (rounds++, duels());
  const pace = { betSeconds: 0, lockSeconds: 0, payoutSeconds: 0, voteSeconds: 0 };
  const { url, port, clock } = await testServer({ ARENA_TRUST_PROXY: 'on' }, { programme, pace });
  const { cookie } = await newGuest(url);

  /** A guest comes, bets and watches for 50 rounds, and 200 others take a seat and vanish. */
  async function session(number: number) {
    const room = await new Client(url, { headers: { cookie } }).joinById('main');
    let paid = 0;
    room.onMessage('*', (_, { kind, markets, payouts }) => {
      paid += payouts?.length ?? 0;
      if (kind !== 'announce' || rounds % 5 > 0) return;
      room.send('bet', { id: 'a', nonce: 'b', market: markets[0].id, outcome: 0, stake: 1 });
    });
    for (const end = rounds + 50; rounds < end;) await clock.step();
    await room.leave();
    const seats = Array.from({ length: 200 }, () => abandonSeat(port, `10.0.0.${number}`));
    expect(new Set(await Promise.all(seats))).toEqual(new Set([Protocol.JOIN_ROOM]));
    return paid;
  }

  // The first few are for the compiler, whose notes are on the heap too.
  for (let number = 0; number < 3; number++) await session(number);
  const before = await heapBytes();
  let paid = 0;
  for (let number = 3; number < 23; number++) paid += await session(number);
  // What the last visitors left on timers goes in a while; a leak never does.
  await expect.poll(heapBytes, PATIENTLY).toBeLessThan(before + HEAP_SLACK_BYTES);
  expect(paid).toBeGreaterThan(0);
});
