// On PostgreSQL, which is the stricter of the two about what it is given.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { Protocol } from '@colyseus/core';
import * as fc from 'fast-check';
import { pack, Packr } from 'msgpackr';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { realClock } from '../../server/clock.ts';
import { HANDLERS } from '../../server/room/viewer-commands.ts';
import { auditLedger } from '../../server/store/betting/audit.ts';
import { readSnapshot } from '../../server/store/connections/place.ts';
import { REFUSALS } from '../../shared/room/refusals.ts';
import { junk, spoiled } from '../fixtures/junk.ts';
import { newDatabase } from '../fixtures/postgres.ts';
import { quickServices } from '../fixtures/quick-content.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';
import { testServer } from '../fixtures/test-server.ts';
import { newGuest, viewer } from '../fixtures/viewer.ts';

const TOKEN = 'token-of-the-fuzzer';
const seeded = (numRuns: number) => ({
  seed: Number(process.env.SEED ?? 8),
  numRuns: Number(process.env.RUNS ?? numRuns),
  endOnFailure: true,
});

let callers = 0;
/** An address of its own for each try, or a long run would test nothing but the rate limits. */
function fromAnywhere() {
  callers++;
  return { 'x-forwarded-for': `10.0.${(callers >> 8) & 255}.${callers & 255}` };
}

async function watchedServer() {
  const errors: string[] = [];
  const log = pino({ level: 'error' }, { write: (line) => errors.push(line) });
  const settings = {
    DATABASE_URL: await newDatabase('migrated'),
    ARENA_ADMIN_TOKEN: TOKEN,
    ARENA_TRUST_PROXY: 'on',
  };
  const pagesDir = tempFolder();
  writeFileSync(join(pagesDir, 'index.html'), '<html><head><title></title></head></html>');
  const overrides = {
    log,
    pagesDir,
    clock: realClock,
    ...quickServices(),
    mainRoom: { paused: true },
  };
  const server = await testServer(settings, overrides);
  const { cookie } = await newGuest(server.url);
  const bystander = await viewer(server.url, { cookie });
  const { view } = bystander.welcome;
  const { id: market, match } = (view.next ? view : await bystander.hears('announce')).markets[0];

  async function expectUnharmed() {
    expect(errors).toEqual([]);
    expect(await bystander.room.request('leave', {})).toBe('ok');
    const place = { dataDir: '', databaseUrl: settings.DATABASE_URL };
    expect(await readSnapshot(place, auditLedger)).toMatchObject({ ok: true });
  }
  return { ...server, cookie, market, match, expectUnharmed };
}

test('whatever a socket sends, it gets a known reply or is closed', async () => {
  const { url, port, cookie, market, expectUnharmed } = await watchedServer();
  const steer = { x: 0, y: 0, click: 1, move: 1, take: 0 };
  const valid = {
    id: 'a',
    nonce: 'b',
    market,
    outcome: 0,
    stake: 5,
    ticket: 'c',
    ballot: 'd',
    option: 0,
    line: 'ring',
    name: 'Ann',
    face: '🙂',
    weapon: 'sword',
    ...steer,
    text: 'Hello',
    reaction: 0,
  };
  const types = fc.constantFrom(...Object.keys(HANDLERS));
  const calls = types.chain((type) => {
    const fields = Object.keys(HANDLERS[type].schema.shape ?? steer).map((key) => [
      key,
      valid[key],
    ]);
    return fc.tuple(fc.constant(type), fc.oneof(junk, spoiled(Object.fromEntries(fields))));
  });
  const inReason = fc.asyncProperty(
    fc.array(calls, { minLength: 20, maxLength: 20 }),
    async (all) => {
      const { room } = await viewer(url, { cookie, ...fromAnywhere() });
      const replies = await Promise.all(all.map(([type, payload]) => room.request(type, payload)));
      expect(['ok', ...Object.keys(REFUSALS)]).toEqual(expect.arrayContaining(replies));
      room.connection.close();
    },
  );
  await fc.assert(inReason, seeded(30));

  let bomb = [];
  for (let i = 0; i < 60; i++) bomb = [bomb, bomb];
  const bodies = fc.oneof(
    fc.uint8Array({ maxLength: 60 }),
    fc.constantFrom(
      new Packr({ structuredClone: true }).pack({ name: bomb }),
      Buffer.alloc(4000, 0x91),
      Buffer.alloc(4000, 'dd01ffffff', 'hex'),
    ),
  );
  const heads = fc.oneof(
    fc.nat(31).map((code) => Buffer.of(code)),
    types.map((type) => Buffer.of(Protocol.ROOM_DATA, ...pack(type))),
    types.map((type) => Buffer.of(Protocol.ROOM_REQUEST, 1, ...pack(type))),
  );
  const raw = fc.asyncProperty(fc.boolean(), heads, bodies, async (greet, head, body) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/socket/main?sessionId=a`, {
      headers: { cookie, ...fromAnywhere() },
    });
    await once(socket, 'message');
    if (greet) socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
    socket.send(Buffer.concat([head, body]));
    socket.close();
    await once(socket, 'close');
  });
  await fc.assert(raw, seeded(200));
  await expectUnharmed();
});

test("whatever a request holds, it is answered and is never the server's failure", async () => {
  const { url, port, cookie, match, expectUnharmed } = await watchedServer();
  const headers = { cookie, authorization: `Bearer ${TOKEN}` };
  const post = async (path, body) =>
    (await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) })).json();
  const { id: run } = await post('api/runs', { daily: false });
  const { id: room } = await post('api/host/rooms', { name: 'Target' });

  const routes = [
    ['GET', `r/${room}`],
    ['GET', `m/${match}`],
    ['GET', 'assets/a.js'],
    ['GET', 'api/matches'],
    ['GET', `api/matches/${match}`],
    ['GET', `api/matches/${match}/replay`],
    ['GET', `api/matches/${match}/proof`],
    ['GET', 'api/rooms/main/leaderboard'],
    ['GET', 'api/rooms/main/history'],
    ['GET', 'api/ratings/sword'],
    ['GET', 'api/runs'],
    ['GET', `api/runs/${run}/rounds/1/track`],
    ['GET', `api/host/rooms/${room}/guests`],
    ['POST', 'matchmake/joinById/main', { a: 1 }],
    ['POST', 'api/move', { code: 'a' }],
    ['PUT', 'api/move', { code: 'a' }],
    ['POST', 'api/runs', { daily: true }],
    ['POST', `api/runs/${run}/moves`, { version: 0, choice: { kind: 'draft', offer: 0 } }],
    [
      'POST',
      `api/runs/${run}/bets`,
      { id: 'a', market: 'b', bet: { outcome: 0, stake: 1, nonce: 'c' } },
    ],
    ['PUT', 'api/host/address', { address: 'example.org' }],
    [
      'PATCH',
      `api/host/rooms/${room}`,
      { name: 'A', startingCoins: 500, playlist: [{ mode: 'royale', fighters: 4 }] },
    ],
    [
      'POST',
      `api/host/rooms/${room}/stage`,
      { entry: { mode: 'duel' }, cast: [{ name: 'A', weapon: 'sword', items: [] }] },
    ],
    ['PUT', `api/host/rooms/${room}/screening`, { match, from: 0 }],
    ['POST', `api/host/rooms/${room}/entrants`, { names: 'A\nB\nC', mode: 'royale' }],
    ['PUT', `api/host/rooms/${room}/guests/nobody`, { status: 'muted' }],
  ];
  const asJson = (value) =>
    JSON.stringify(value, (_, v) => (typeof v === 'bigint' ? Number(v) : v));
  const word = fc.oneof(
    junk.map((value) =>
      encodeURIComponent((typeof value === 'string' ? value : asJson(value)).toWellFormed()),
    ),
    fc.constantFrom('%', '%ff', '%2e%2e%2f', '2147483648', '-1', '1e9'),
  );
  const name = fc.constantFrom(
    'limit',
    'before',
    'room',
    'season',
    'from',
    'find',
    'invite',
    't',
    'mode',
    'weapon',
    'entrant',
    'highlight',
  );
  const requests = fc.constantFrom(...routes).chain(([method, path, body]) =>
    fc.record({
      method: fc.constant(method),
      path: fc.tuple(fc.nat(12), word).map(([at, text]) =>
        path
          .split('/')
          .map((part, i) => (i === at ? text : part))
          .join('/'),
      ),
      query: fc.array(fc.tuple(name, word), { maxLength: 2 }),
      body: body
        ? fc.oneof(spoiled(body).map(asJson), spoiled(body).map(asJson), fc.string())
        : fc.constant(undefined),
      cookie: fc.oneof(
        fc.constant(cookie),
        fc.constant(cookie),
        word.map((text) => `arena_guest=${text}`),
      ),
    }),
  );

  const statuses = new Set();
  const answered = fc.asyncProperty(requests, async ({ method, path, query, body, ...own }) => {
    const target = `/${path}?${query.map((pair) => pair.join('=')).join('&')}`;
    const options = {
      host: '127.0.0.1',
      port,
      method,
      path: target,
      headers: { ...headers, ...own, ...fromAnywhere() },
    };
    const [response] = await once(request(options).end(body), 'response');
    await once(response.resume(), 'end');
    statuses.add(response.statusCode);
    expect(response.statusCode).toBeLessThan(500);
  });
  await fc.assert(answered, seeded(600));
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 404]));
  await expectUnharmed();
});
