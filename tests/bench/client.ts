// The page under software GL. Each baseline is the project's budget for that figure.
import type { Browser, Page, Request } from 'playwright-core';
import { playMatch } from '../../shared/modes/match.ts';
import { serveRig } from '../fixtures/serve-rig.ts';
import { fightCases } from './fights.ts';
import { raceOn } from './race.ts';
import { launchChromium, nextDrawing } from './rig/chromium.ts';
import { serveRooms } from './rig/our-server.ts';
import { atLeast, atMost, type Case, progress } from './suite.ts';
import { wildestDuel } from './wildest-duel.ts';

const SCREEN = { width: 1280, height: 720 };
/** Memory does not depend on the size, and a small canvas gets through the fights sooner. */
const THUMBNAIL = { width: 160, height: 120 };
/** What the heap may gain between the end of the warm-up and the last fight. */
const HEAP_ALLOWANCE = 1.1;

export async function measure({ quick }: { quick: boolean }): Promise<Case[]> {
  const tracks = Object.fromEntries(
    fightCases(quick).map(({ name, fights }) => [
      name,
      fights.map(({ spec, seed }) =>
        Buffer.from(playMatch(spec, seed).track.whole()).toString('base64'),
      ),
    ]),
  ) as Record<'duel' | 'royale-64', [string, ...string[]]>;
  progress('Looking for the wildest duel…');
  const wildest = wildestDuel(quick);
  progress(`It is ${wildest.title}.`);
  const served = await serveRig('stage-rig');
  const browser = await launchChromium();

  async function onRig<T>(viewport: typeof SCREEN, use: (page: Page) => Promise<T>): Promise<T> {
    const page = await browser.newPage({ viewport });
    await page.addInitScript(countTextures);
    await page.goto(served.url);
    await page.evaluate(() => rig.mount());
    return use(page).finally(() => page.close());
  }

  try {
    progress('Timing frames…');
    const duel = await onRig(SCREEN, (page) => timeFrames(page, tracks.duel[0], quick ? 1 : 20));
    const wild = await onRig(SCREEN, (page) =>
      timeFrames(page, wildest.track, quick ? 1 : wildest.seconds, wildest.from),
    );
    const crowd = await onRig(SCREEN, (page) =>
      timeFrames(page, tracks['royale-64'][0], quick ? 1 : 6),
    );
    const course = Buffer.from(raceOn('pachinko', quick ? 8 : 256).track.whole()).toString(
      'base64',
    );
    const marbles = await onRig(SCREEN, (page) => timeFrames(page, course, quick ? 0.3 : 20));
    progress('Playing fight after fight…');
    const { warm, last } = await onRig(THUMBNAIL, (page) =>
      wearIn(page, tracks.duel, quick ? 2 : 200),
    );
    const kilobytes = (await bytesBeforeFirstFrame(browser)) / 1000;
    return [
      {
        name: 'script-duel',
        unit: 'ms a frame, p95',
        ours: duel.p95,
        baseline: 3,
        better: 'lower',
      },
      {
        name: 'script-wildest',
        unit: 'ms a frame, p95',
        ours: wild.p95,
        baseline: 8,
        better: 'lower',
      },
      { name: 'script-64', unit: 'ms a frame, p95', ours: crowd.p95, baseline: 8, better: 'lower' },
      atMost(8, 'script-256', marbles.p95, 'ms a frame, p95'),
      atLeast(60, 'frame-rate-256', marbles.rate, 'frames/s'),
      {
        name: 'frame-rate-duel',
        unit: 'frames/s',
        ours: duel.rate,
        baseline: 60,
        better: 'higher',
      },
      {
        name: 'frame-rate-wildest',
        unit: 'frames/s',
        ours: wild.rate,
        baseline: 60,
        better: 'higher',
      },
      {
        name: 'heap',
        unit: 'MB',
        ours: last.megabytes,
        baseline: warm.megabytes * HEAP_ALLOWANCE,
        better: 'lower',
      },
      {
        name: 'textures',
        unit: 'textures',
        ours: last.textures,
        baseline: warm.textures,
        better: 'lower',
      },
      { name: 'first-frame', unit: 'kB', ours: kilobytes, baseline: 300, better: 'lower' },
    ];
  } finally {
    await browser.close();
    await served.close();
  }
}

/** Plays a fight in real time, on the browser's own frames. */
const timeFrames = (page: Page, track: string, seconds: number, from = 0) =>
  page.evaluate(
    async ([track, seconds, from]) => {
      rig.play(track, from);
      await rig.settle();
      // Reading a pixel waits for the shaders, which are compiled once and are no frame's cost.
      await rig.picture();
      const costs: number[] = [];
      const start = await new Promise(rig.realFrame);
      let last = start;
      while (last - start < seconds * 1000) {
        const now = await new Promise(rig.realFrame);
        const before = performance.now();
        rig.frame((now - last) / 1000);
        costs.push(performance.now() - before);
        last = now;
      }
      const p95 = costs.sort((a, b) => a - b)[Math.floor(costs.length * 0.95)]!;
      return { p95, rate: (costs.length * 1000) / (last - start) };
    },
    [track, seconds, from] as const,
  );

/** Memory after a warm-up of a tenth as many fights, and after these. Each adds 500 damage numbers. */
async function wearIn(page: Page, tracks: string[], fights: number) {
  const devtools = await page.context().newCDPSession(page);
  async function memoryAfter(count: number) {
    for (let i = 0; i < count; i++) await page.evaluate(rushThrough, tracks[i % tracks.length]!);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    return { megabytes: usedSize / 1e6, textures: await page.evaluate(() => globalThis.textures) };
  }
  return { warm: await memoryAfter(Math.ceil(fights / 10)), last: await memoryAfter(fights) };
}

/** In steps just short enough for every event to be shown. */
async function rushThrough(track: string) {
  rig.play(track);
  for (let numbers = 0; numbers < 500 || rig.playhead().time < rig.playhead().end; rig.frame(0.6)) {
    for (let i = 0; i < 25 && numbers < 500; i++, numbers++) rig.projector.rehearse('damage');
  }
  rig.projector.idle(rig.playhead().scene.looks.filter((look) => look.kind === 'ball'));
  rig.run(2, 0.25);
  rig.heard.length = 0;
  await rig.picture();
}

declare global {
  var textures: number;
}

function countTextures() {
  const gl = WebGL2RenderingContext.prototype;
  globalThis.textures = 0;
  for (const [method, change] of [
    ['createTexture', 1],
    ['deleteTexture', -1],
  ] as const) {
    const native = gl[method] as (...args: unknown[]) => WebGLTexture;
    gl[method] = function (this: unknown, ...args: unknown[]) {
      globalThis.textures += change;
      return native.apply(this, args);
    };
  }
}

/** All that the real room page has asked for when it first draws, as it crosses the network. */
async function bytesBeforeFirstFrame(browser: Browser): Promise<number> {
  await using server = await serveRooms([]);
  const origin = `http://127.0.0.1:${server.port}/`;
  const page = await browser.newPage({ viewport: SCREEN });
  const requests: Request[] = [];
  page.on('request', (request) => requests.push(request));
  await nextDrawing(page, origin);

  let bytes = 0;
  for (const request of requests.splice(0)) {
    if (!request.url().startsWith(origin)) throw new Error(`The page fetched ${request.url()}`);
    const body = await (await request.response())?.text();
    if (body?.includes('velocityThreshold')) throw new Error(`planck is in ${request.url()}`);
    const { responseHeadersSize, responseBodySize } = await request.sizes();
    bytes += responseHeadersSize + responseBodySize;
  }
  await page.close();
  return bytes;
}
