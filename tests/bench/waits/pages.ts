import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';
import type { Playlist } from '../../../shared/room/playlist.ts';
import { MAIN_ROOM } from '../../../shared/room/protocol.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { launchChromium, nextDrawing } from '../rig/chromium.ts';
import { observe } from '../rig/observer.ts';
import { serveRooms } from '../rig/our-server.ts';
import { atMost, type Case, secondsFor } from '../suite.ts';

const PHONE = { viewport: { width: 390, height: 740 }, isMobile: true, hasTouch: true };
/** Lighthouse's slow 4G: 1.6 Mbit/s down and a round trip of 150 ms. */
const SLOW_LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};
const PLAYLISTS: Playlist[] = [[{ mode: 'duel' }], [{ mode: 'royale', fighters: 64 }]];

/** From asking for a seat in mid-fight until a playhead is at the moment on show. */
async function joinLate(port: number, roomId: string): Promise<void> {
  const { showings, next, leave } = await observe(port, roomId);
  while (!showings[0]?.batches.length) await next('batch');
  const [{ keyframe, batches, atMs }] = showings;
  const playhead = new Playhead(keyframe);
  for (const batch of batches) playhead.append(batch);
  playhead.seek((performance.now() - atMs) / 1000);
  leave();
}

async function firstFrames(browser: Browser, url: string): Promise<Case[]> {
  const page = await browser.newPage(PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_LINK);
  const visit = () => secondsFor(() => nextDrawing(page, url));
  const cases = [atMost(5, 'first-frame-slow-link', await visit(), 's')];
  await page.goto('about:blank');
  cases.push(atMost(2, 'first-frame-again', await visit(), 's'));
  await page.close();
  return cases;
}

/** Gives the seconds that it took for each second of the clip, at 720p. */
async function exportClip(page: Page, seconds: number): Promise<number> {
  await page.getByRole('radio', { name: '720p' }).check();
  await page.getByRole('slider', { name: 'From' }).fill('0');
  await page.getByRole('slider', { name: 'To' }).fill(String(seconds));
  const start = page.getByRole('button', { name: /^Export \d/ });
  const length = Number(/[\d.]+/.exec(await start.innerText()));
  const took = await secondsFor(async () => {
    await start.click();
    await page.getByRole('link', { name: /^Save the clip/ }).waitFor({ timeout: 600_000 });
  });
  await page.getByRole('button', { name: 'Make another' }).click();
  return took / length;
}

export async function pageWaits(quick: boolean): Promise<Case[]> {
  await using browser = await launchChromium();
  await using server = await serveRooms(PLAYLISTS.map((playlist) => ({ playlist, betSeconds: 1 })));
  const { port, roomIds } = server;
  const url = `http://127.0.0.1:${port}/`;
  const [duel, royale] = await Promise.all(roomIds.map((id) => observe(port, id)));
  await Promise.all([duel!.next('track'), royale!.next('track')]);
  await sleep(6000);
  const cases = [
    atMost(0.25, 'join-late-duel', await secondsFor(() => joinLate(port, MAIN_ROOM)), 's'),
    atMost(0.25, 'join-late-64', await secondsFor(() => joinLate(port, roomIds[1]!)), 's'),
    ...(await firstFrames(browser, url)),
  ];
  if (quick) return cases;

  if (!duel!.heard.some(({ kind }) => kind === 'result')) await duel!.next('result');
  const { matches } = await (await fetch(`${url}api/matches?mode=duel`)).json();
  const page = await browser.newPage();
  await page.goto(`${url}m/${matches[0].id}`);
  await page.getByRole('button', { name: 'Export a clip' }).click();
  for (const seconds of [1, 8]) {
    cases.push(atMost(1, `export-${seconds}s`, await exportClip(page, seconds), 's per s of clip'));
  }
  return cases;
}
