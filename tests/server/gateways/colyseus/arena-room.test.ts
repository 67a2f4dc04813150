import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { PING_MS } from '../../../../server/gateways/colyseus/transport.ts';
import { provesBet } from '../../../../shared/betting/merkle.ts';
import { readReplay } from '../../../../shared/replay/replay-file.ts';
import { Playhead } from '../../../../shared/track/playhead.ts';
import { quickDuels, riggedDuel } from '../../../fixtures/quick-duels.ts';
import { testServer } from '../../../fixtures/test-server.ts';
import { newGuest, PATIENTLY, viewer } from '../../../fixtures/viewer.ts';

async function openServer() {
  const programme = quickDuels([riggedDuel(1, 4)]);
  const server = await testServer({ ARENA_BET_SECONDS: '2' }, { programme });
  const watcher = await viewer(server.url);
  const { id: market } =
    watcher.welcome.view.markets[0] ?? (await watcher.hears('announce')).markets[0];
  const slip = { id: 'a1', market, outcome: 1, stake: 100, nonce: 'b2' };
  return { ...server, watcher, slip };
}

test('a bet over a socket is paid in both tabs, and everyone sees the same fight', async () => {
  const { url, clock, watcher, slip } = await openServer();
  const { ticket, cookie, name } = await newGuest(url);
  const bettor = await viewer(url);
  expect(await bettor.room.request('bet', slip)).toBe('anonymous');
  expect(await bettor.room.request('identify', { ticket })).toBe('ok');
  expect(await bettor.room.request('bet', slip)).toBe('ok');
  const otherTab = await viewer(url, { cookie });
  expect(otherTab.welcome).toMatchObject({ guestName: name, wallet: { balance: 900 } });

  await clock.runFor(11);
  for (const tab of [bettor, otherTab]) {
    await expect.poll(async () => (await tab.hears('wallet')).wallet.balance, PATIENTLY).toBe(1099);
    const kinds = tab.notices.map(({ kind }) => kind);
    expect(kinds.indexOf('result')).toBeLessThan(kinds.lastIndexOf('wallet'));
  }
  const reloaded = await viewer(url, { cookie });
  const [{ payouts, version }] = (await reloaded.hears('unseen')).settlements;
  expect(payouts).toMatchObject([{ verdict: 'won', paid: 199 }]);
  expect(await reloaded.room.request('seen', { version })).toBe('ok');
  expect(await otherTab.hears('seen')).toEqual({ kind: 'seen', version });
  await watcher.hears('result');
  expect(watcher.notices.map(({ kind }) => kind)).not.toContain('wallet');
  expect(watcher.batches).toEqual(bettor.batches);

  const { matches } = await (await fetch(`${url}api/matches`)).json();
  const download = await fetch(`${url}api/matches/${matches[0].id}/replay`);
  expect(download.headers.get('cache-control')).toContain('immutable');
  const replay = readReplay(await download.bytes());
  const live = new Playhead();
  for (const batch of watcher.batches) live.append(batch);
  expect(live.frames).toEqual(Playhead.of(replay.track).frames);

  const proof = await fetch(`${url}api/matches/${matches[0].id}/proof`, { headers: { cookie } });
  const { proofs } = await proof.json();
  expect(proofs.map((each) => provesBet(each, replay.proof.root))).toEqual([true]);
  expect(await (await fetch(`${url}api/rooms`)).json()).toEqual({
    rooms: [{ id: 'main', name: 'Main arena', phase: 'payout', spectators: 4 }],
  });
});

test('each wrong request gets its reason, and the socket stays open', async () => {
  const { url, clock, slip } = await openServer();
  const { cookie, ticket } = await newGuest(url);
  const { room, hears } = await viewer(url, { cookie });
  const bet = (change) => room.request('bet', { ...slip, ...change });

  expect(await bet({ stake: -1 })).toBe('not-positive');
  expect(await bet({ stake: 1.5 })).toBe('fractional');
  expect(await bet({ stake: 1001 })).toBe('oversized');
  for (const stake of ['5', NaN, Infinity, null]) expect(await bet({ stake })).toBe('malformed');
  expect(await room.request('withdraw')).toBe('malformed');
  expect(await bet({})).toBe('ok');
  expect(await bet({})).toBe('repeated');
  expect(await room.request('rename', { name: ' ' })).toBe('bad-name');
  expect(await room.request('identify', { ticket: 'made-up' })).toBe('anonymous');

  await clock.runFor(61);
  expect(await bet({ id: 'a2' })).toBe('late');
  expect(await room.request('identify', { ticket })).toBe('anonymous');
  expect(await room.request('rename', { name: ' Red  Fox ' })).toBe('ok');
  expect((await hears('guest')).name).toBe('Red Fox');
});

test('a socket that misbehaves is closed, and nobody else notices', async () => {
  const { url, port, watcher } = await openServer();
  const misdeeds = [
    (room) => room.send('too long to be quoted in a close frame '.repeat(5)),
    (room) => room.send('no such message'),
    (room) => room.connection.send(Uint8Array.of(13, 0xa3, 98, 101, 116, 0xdd, 255, 255)),
    (room) => room.send('rename', { name: 'x'.repeat(5000) }),
    (room) => Array.from({ length: 2000 }, () => room.send('withdraw', {})),
  ];
  for (const misdeed of misdeeds) {
    const { room, left } = await viewer(url);
    misdeed(room);
    expect(await left).toBeGreaterThan(1000);
  }

  const socket = connect(port, '127.0.0.1').on('error', () => {});
  const key = 'Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==';
  socket.write(
    `GET *:x HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n${key}\r\n\r\n`,
  );
  await once(socket.resume(), 'close');
  expect(await watcher.room.request('withdraw', { id: 'a', market: 'b' })).toBe('anonymous');
});

test('ten seconds of paddle moves that arrive at once, after a stall, close nothing', async () => {
  const { url } = await openServer();
  const { room } = await viewer(url, { cookie: (await newGuest(url)).cookie });
  for (let move = 0; move < 200; move++) room.send('steer', { y: move });
  expect(await room.request('steer', { y: 0 })).toBe('no-seat');
});

test('a flood of pings closes its socket after 60 answers at most', async () => {
  const { port } = await openServer();
  const socket = new WebSocket(`ws://127.0.0.1:${port}/any/main?sessionId=any`);
  const [[{ socket: line }]] = await Promise.all([
    once(socket, 'upgrade'),
    once(socket, 'message'),
  ]);
  const emptyPing = Buffer.of(0x89, 0x80, 0, 0, 0, 0);
  line.write(Buffer.concat(Array(200).fill(emptyPing)));
  let pongs = 0;
  await once(
    socket.on('pong', () => pongs++),
    'close',
  );
  expect(pongs).toBeLessThanOrEqual(60);
});

test('a seat comes from the cookie alone, and no other site can take one', async () => {
  const { url, port } = await openServer();
  const post = (path, init = {}) => fetch(url + path, { method: 'POST', ...init });
  const foreign = { origin: 'http://elsewhere.test' };
  const statusOf = async (path, init?) => (await post(path, init)).status;

  for (const method of ['create', 'joinOrCreate', 'join', 'reconnect']) {
    expect(await statusOf(`matchmake/${method}/arena`)).toBe(404);
  }
  expect(await statusOf('matchmake/joinById/nowhere')).toBe(404);
  expect(await statusOf('matchmake/joinById/main', { body: 'x'.repeat(5000) })).toBe(413);
  expect(await statusOf('api/guest', { headers: foreign })).toBe(403);
  const refused = await post('matchmake/joinById/main', { headers: foreign });
  expect([refused.status, refused.headers.get('access-control-allow-origin')]).toEqual([403, null]);

  const body = JSON.stringify({ guest: { id: 'house', name: 'Forged' } });
  const seat = await (await post('matchmake/joinById/main', { body })).json();
  const address = `ws://127.0.0.1:${port}/${seat.processId}/main?sessionId=${seat.sessionId}`;
  await expect(once(new WebSocket(address, foreign), 'open')).rejects.toThrow('socket hang up');

  const own = new WebSocket(address, { origin: `http://127.0.0.1:${port}` });
  await once(own, 'message');
  own.send(Uint8Array.of(10));
  const [welcome] = await once(own, 'message');
  expect(String(welcome)).toContain('welcome');
  expect(String(welcome)).not.toContain('Forged');
});

test('a socket that stops answering pings is closed, and one that answers is not', async () => {
  const { port } = await openServer();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const [alive, dead] = [true, false].map(
    (autoPong) => new WebSocket(`ws://127.0.0.1:${port}/any/main?sessionId=any`, { autoPong }),
  );
  await Promise.all([alive, dead].map((socket) => once(socket, 'message')));
  const closed = once(dead, 'close');
  for (let ping = 0; ping < 4; ping++) {
    vi.advanceTimersByTime(PING_MS);
    await once(alive, 'ping');
    // The server has read the answer by the time that it answers this.
    alive.ping();
    await once(alive, 'pong');
  }
  await closed;
  expect(alive.readyState).toBe(WebSocket.OPEN);
});
