// What one room's heaviest moments do to its own sockets and to other rooms, on the built server.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PACK_LIMITS } from '../../shared/content/check.ts';
import { MAIN_ROOM } from '../../shared/room/protocol.ts';
import { catalog } from '../fixtures/matches.ts';
import { SWARM_PACK } from '../fixtures/swarm.ts';
import { placeBet } from './rig/activity.ts';
import { openDatabases } from './rig/databases.ts';
import { forkMeasured } from './rig/measured-process.ts';
import { observe } from './rig/observer.ts';
import { serveRooms } from './rig/our-server.ts';
import { seatCrowd } from './rig/spectator.ts';
import { atMost, type Case, progress, secondsFor, type Suite } from './suite.ts';

const BUDGET = { heldUpMs: 250, silenceSeconds: 6, payoutSeconds: 3, stopSeconds: 8.5 };
const TOKEN = 'the-token-of-the-benchmark';
const NEIGHBOURS = 60;
const LONGEST_WATCH_MS = 30_000;

/** A paused main room, a room that takes bets and a room of rallies, with their neighbours at work. */
async function openSite(crowd: number, databaseUrl = '') {
  await using parts = new AsyncDisposableStack();
  const rooms = [
    { paused: true, betSeconds: 0 },
    { betSeconds: 3600 },
    { playlist: [{ mode: 'rally' }], paused: true, betSeconds: 0 },
  ];
  const env = { DATABASE_URL: databaseUrl, ARENA_ADMIN_TOKEN: TOKEN, ARENA_TRUST_PROXY: 'on' };
  const server = parts.use(await serveRooms(rooms, crowd + NEIGHBOURS, env));
  const [, bettingRoom, rallyRoom] = server.roomIds;
  const args = [`${server.port}`, bettingRoom, rallyRoom, ...server.cookies.splice(crowd)];
  const neighbours = parts.use(forkMeasured(join(import.meta.dirname, 'rig/neighbours.ts'), args));
  const { child } = neighbours;
  await once(child, 'message');
  const main = await observe(server.port, MAIN_ROOM);

  async function host(method: string, path: string, body = {}) {
    const init = {
      method,
      headers: { authorization: `Bearer ${TOKEN}` },
      body: JSON.stringify(body),
    };
    const response = await fetch(`http://127.0.0.1:${server.port}/api/host/rooms/${path}`, init);
    if (!response.ok) throw new Error(await response.text());
  }
  const site = parts.move();
  return {
    server,
    main,
    host,
    savePack: (name: string, text: string) =>
      writeFileSync(join(server.dataDir, 'packs', name), text),
    async stage(mode: string, weapons: string[]) {
      await host('POST', `${MAIN_ROOM}/stage`, {
        entry: { mode },
        cast: weapons.map((weapon) => ({ weapon })),
      });
      await Promise.all([main.next('announce'), host('POST', `${MAIN_ROOM}/cancel`)]);
    },
    /** The first rally was announced before its player came. */
    async startRally() {
      await host('POST', `${rallyRoom}/cancel`);
      await host('PATCH', rallyRoom, { paused: false });
      await sleep(5000);
    },
    async stallsDuring(name: string, work: () => Promise<unknown>): Promise<Case[]> {
      child.send('start');
      await work();
      child.send('report');
      const [{ sampled, betMs, rallyMs, silenceMs }] = await once(child, 'message');
      if (!sampled) throw new Error(`The neighbours were not at work during ${name}`);
      return [
        atMost(BUDGET.heldUpMs, `${name}-bet`, betMs, "ms for another room's bet, at most"),
        atMost(BUDGET.heldUpMs, `${name}-rally`, rallyMs, "ms between a rally's steps, at most"),
        atMost(BUDGET.silenceSeconds, `${name}-silence`, silenceMs / 1000, 's, at most'),
      ];
    },
    dropNeighbours: () => neighbours.stop(),
    [Symbol.asyncDispose]: () => site.disposeAsync(),
  };
}

const weaponsLike = (count: number, change = {}) =>
  Array.from({ length: count }, (_, i) => {
    const weapon = catalog.weapons[i % catalog.weapons.length];
    return { ...weapon, id: `copy-${i}`, stats: { ...weapon.stats, ...change } };
  });

/** A full room bets on three markets, is locked and paid, bets again, and the server is stopped. */
async function payout(
  name: string,
  databaseUrl: string | undefined,
  size: number,
): Promise<Case[]> {
  await using site = await openSite(size, databaseUrl);
  const { server, main } = site;
  site.savePack('frail.json', JSON.stringify({ weapons: weaponsLike(2, { maxHealth: 4 }) }));
  await site.stage('duel', ['copy-0', 'copy-1']);
  using crowd = await seatCrowd({ ...server, roomIds: [MAIN_ROOM] }, size);
  async function betOnAll() {
    if (main.markets().length !== 3) throw new Error('The duel does not have three markets');
    for (const { id } of main.markets()) {
      const replies = await Promise.all(crowd.members.map((member, i) => placeBet(member, id, i)));
      if (replies.some((reply) => reply !== 'ok')) throw new Error('A bet was refused');
    }
  }
  await betOnAll();
  await site.startRally();

  let paying = 0;
  const stalls = await site.stallsDuring(name, async () => {
    const paid = Promise.all(crowd.members.map((member) => member.hears('verdict')));
    await Promise.all([main.next('lock'), site.host('PATCH', MAIN_ROOM, { paused: false })]);
    await Promise.all([main.next('result'), site.host('PATCH', MAIN_ROOM, { paused: true })]);
    paying = await secondsFor(() => paid);
  });
  await betOnAll();
  await crowd.callRoll();
  await site.dropNeighbours();
  const stopping = await secondsFor(async () => {
    if ((await server.stop()) !== 0) throw new Error('The server did not stop cleanly');
  });
  return [
    atMost(BUDGET.payoutSeconds, `${name}-paid`, paying, 's from the result until all have heard'),
    ...stalls,
    atMost(BUDGET.stopSeconds, `${name}-stop`, stopping, 's to refund them and stop'),
  ];
}

async function heavyPacks(fighters: number): Promise<Case[]> {
  await using site = await openSite(0);
  const { server, main } = site;
  site.savePack('swarm.yaml', SWARM_PACK);
  await site.stage('royale', Array(fighters).fill('swarm'));
  await site.startRally();
  const swarm = await site.stallsDuring('swarm', async () => {
    await site.host('PATCH', MAIN_ROOM, { paused: false });
    const called = main
      .next('cancel')
      .then(() => Promise.reject(new Error('The swarm was called off')));
    await Promise.race([called, main.next('result'), sleep(LONGEST_WATCH_MS)]);
  });
  const largePack = await site.stallsDuring('large-pack', async () => {
    site.savePack(
      'large.json',
      JSON.stringify({ weapons: weaponsLike(PACK_LIMITS.piecesPerSection) }),
    );
    await site.host('POST', `${MAIN_ROOM}/stage`, {
      entry: { mode: 'duel' },
      cast: [{ weapon: 'copy-0' }],
    });
    await site.host('POST', `${MAIN_ROOM}/cancel`);
    await Promise.all([
      main.next('announce'),
      fetch(`http://127.0.0.1:${server.port}/api/content`),
    ]);
  });
  return [...swarm, ...largePack];
}

export const measure: Suite['measure'] = async ({ quick, only }) => {
  await using databases = await openDatabases(quick ? 'sqlite' : only);
  const cases: Case[] = [];
  for (const [name, url] of databases.urls) {
    progress(`stalls ${name}…`);
    // A room seats 10,000, and two are the benchmark's own viewers.
    cases.push(...(await payout(name, url, quick ? 20 : 9998)));
  }
  if (!quick && (!only || only === 'packs')) cases.push(...(await heavyPacks(64)));
  return cases;
};
