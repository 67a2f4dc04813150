// A busy stream's chat, through Twitch's library and through the keyed route. Each baseline is a budget.
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { readUpToDate } from '../../server/store/backups.ts';
import { auditLedger } from '../../server/store/betting/audit.ts';
import { Random } from '../../shared/math/random.ts';
import { CHANNEL, standInForTwitch } from '../fixtures/twitch.ts';
import { forkMeasured } from './rig/measured-process.ts';
import { scratchFolder } from './rig/our-server.ts';
import { atLeast, atMost, progress, type Suite } from './suite.ts';

const TOKEN = 'the-token-of-the-host';
const LINES_A_SECOND = 500;
const COMMAND_SHARE = 0.2;
const COMMANDS = [
  '!join',
  '!join bow 🦊',
  '!bet 1 100',
  '!bet red 10%',
  '!bet 2 half',
  '!bet blue 50',
  '!coins',
  '!rank',
];
const TICK_MS = 20;

/** A room of duels has no odds to work out and no royale of 64 to play, so it shows what chat itself costs. */
const RUNS = [
  { name: 'twitch', way: 'twitch' },
  { name: 'route', way: 'route' },
  { name: 'twitch-duels', way: 'twitch', playlist: [{ mode: 'duel' }] },
  { name: 'route-duels', way: 'route', playlist: [{ mode: 'duel' }] },
];

async function measureRun({ name, way, playlist }, chatters: number, seconds: number) {
  progress(`chat ${name}…`);
  await using twitch = await standInForTwitch();
  await using data = await scratchFolder();
  const env = {
    ARENA_DATA_DIR: data.path,
    ARENA_ADMIN_TOKEN: TOKEN,
    PORT: '0',
    ARENA_LOG_LEVEL: 'error',
  };
  await using server = forkMeasured(
    join(import.meta.dirname, 'rig/stream-server.js'),
    [twitch.at],
    env,
  );
  const port = Number(await once(server.child.stdout!, 'data'));
  const agent = new Agent({ keepAlive: true });
  const ask = (method: string, path: string, body?: object, bearer = TOKEN) =>
    new Promise((resolve, reject) => {
      const headers = { authorization: `Bearer ${bearer}` };
      request(
        { host: '127.0.0.1', port, method, path: `/api/host/rooms/main${path}`, headers, agent },
        (response) => resolve(json(response)),
      )
        .on('error', reject)
        .end(JSON.stringify(body));
    });
  if (playlist) await ask('PATCH', '', { playlist });
  const { key } = await ask('POST', '/stream/key');
  await ask('PATCH', '/stream', { channel: CHANNEL });
  while (twitch.joined.size === 0) await setTimeout(50);

  const random = new Random(way);
  const answers: Promise<unknown>[] = [];
  let sent = 0;
  async function chatFor(duration: number) {
    const [start, before] = [performance.now(), sent];
    for (let passed = 0; passed < duration; passed = (performance.now() - start) / 1000) {
      for (; sent - before < passed * LINES_A_SECOND; sent++) {
        const user = 1 + random.below(chatters);
        const text =
          random.between(0, 1) < COMMAND_SHARE ? random.pick(COMMANDS) : 'that was close! LUL';
        if (way === 'twitch') twitch.type(user, `Viewer_${user}`, text);
        else
          answers.push(
            ask('POST', '/chat', { platform: 'other', user, name: `Viewer_${user}`, text }, key),
          );
      }
      await setTimeout(TICK_MS);
    }
    await Promise.all(answers);
  }
  await chatFor(seconds / 4);
  const { cores } = await server.loadDuring(() => chatFor(seconds));
  await setTimeout(500);
  const { lines } = await ask('GET', '/stream');
  agent.destroy();
  const { problems } = await readUpToDate({ dataDir: data.path }, auditLedger);
  if (problems.length > 0) throw new Error(`The audit failed: ${problems.join('; ')}`);
  return [
    atMost(1 / 3, `${name}-cpu`, cores, 'cores'),
    atLeast(1, `${name}-heard`, lines / sent, 'share of lines'),
  ];
}

export const measure: Suite['measure'] = async ({ quick, only }) => {
  const cases = [];
  for (const run of quick ? RUNS.slice(0, 2) : RUNS)
    if (!only || only === run.name)
      cases.push(...(await measureRun(run, quick ? 100 : 10_000, quick ? 0.5 : 60)));
  return cases;
};
