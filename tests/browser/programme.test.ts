import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { winnerWords } from '../../shared/modes/winner-words.ts';
import { readReplay } from '../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../shared/replay/verify.ts';
import type { Playlist } from '../../shared/room/playlist.ts';
import { sturdyTeam } from '../fixtures/quick-content.ts';
import { slowLine } from '../fixtures/slow-line.ts';
import { testServer } from '../fixtures/test-server.ts';
import { PATIENTLY, viewer } from '../fixtures/viewer.ts';
import { DESKTOP, HOST_NAME, PHONE, startBrowser } from './harness.ts';
import { betOn, expectAccessible, expectNoSidewaysScroll, settlementOn } from './page-checks.ts';

const ROUND_TRIP_MS = 150;
const PLAYLIST: Playlist = [
  { mode: 'heptagon' },
  { mode: 'royale', fighters: 64 },
  { mode: 'teams', boss: true },
  { mode: 'tournament' },
  { mode: 'invasion', fighters: 1 },
  { mode: 'rally' },
];

/** A room whose clock stands still while the pages are looked at, and then jumps ahead. */
async function openNight() {
  const overrides = { ...sturdyTeam(), programme: undefined, mainRoom: { playlist: PLAYLIST } };
  const server = await testServer({}, overrides);
  const { notices, welcome } = await viewer(server.url);
  const browser = await startBrowser();
  const line = await slowLine(server.port, ROUND_TRIP_MS);
  onTestFinished(line.close);
  const url = `http://${HOST_NAME}:${line.port}`;
  const visit = (size) => browser.visitPlainly(url, size);
  const [desk, phone] = await Promise.all([visit(DESKTOP), visit(PHONE)]);

  const phase = () => notices.findLast(({ kind }) => kind === 'phase')?.phase ?? welcome.view.phase;
  const reach = (wanted: string) => server.clock.runUntil(() => phase() === wanted);

  const played = new Set<string>();

  /** Plays the announced match until both pages show its end, and gives its verified replay. */
  async function playOut(mode: string) {
    await reach('payout');
    for (const page of [desk, phone]) await page.locator('.winner > h2').waitFor();
    const { matches } = await (await fetch(`${server.url}api/matches?limit=1`)).json();
    const [{ id, winner, lineup }] = matches;
    const file = await fetch(`${server.url}api/matches/${id}/replay`);
    const replay = readReplay(new Uint8Array(await file.arrayBuffer()));
    expect([replay.spec.mode, verifyReplay(replay).ok]).toEqual([mode, true]);
    const verdict = `${winnerWords(mode, lineup, winner).sentence}!`;
    await expect
      .poll(() => desk.locator('.winner > h2').textContent(), PATIENTLY)
      .toContain(verdict);
    await expectNoSidewaysScroll(phone);
    played.add(replay.spec.mode);
    return replay;
  }
  return { desk, phone, clock: server.clock, browser, url, reach, playOut, played };
}
type Night = Awaited<ReturnType<typeof openNight>>;

async function enter(page: Page, name: string, ...choices: string[]) {
  await page.getByRole('button', { name: /^(Enter the ring|In the queue)/ }).click();
  await page.getByLabel("Fighter's name").fill(name);
  for (const choice of choices)
    await page.getByRole('radio', { name: choice, exact: true }).click();
  await page.getByRole('button', { name: /^(Join the queue|Save)$/ }).click();
  await page.getByRole('button', { name: /^In the queue/ }).waitFor();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

async function race({ phone, playOut }: Night) {
  await betOn(phone, 'Ball 20');
  await enter(phone, '<b>Ann</b>', '🐸', 'Bow');
  await playOut('heptagon');
  await phone.getByText('Winner: 100 on Ball 20').waitFor();
}

async function royale({ desk, phone, reach, playOut }: Night) {
  await reach('betting');
  const first = phone.locator('.outcome').first();
  await first.getByText('You', { exact: true }).waitFor();
  expect(await phone.locator('.outcome').count()).toBe(64);
  expect(await desk.locator('.you').count()).toBe(0);
  await betOn(phone, '<b>Ann</b>');
  await reach('fight');
  await phone.locator('.field [data-own=true]').waitFor();
  const { spec, result } = await playOut('royale');
  const place = phone.locator('.placings [data-own=true] b');
  expect(Number.parseInt(await place.innerText())).toBe(result.placings.indexOf(0) + 1);
  expect(await place.isVisible()).toBe(true);
  expect(spec.fighters[0]).toMatchObject({ name: '<b>Ann</b>', face: '🐸', weapon: 'bow' });
}

async function tournament({ desk, phone, reach, playOut }: Night) {
  await reach('betting');
  await betOn(desk, 'Bob');
  await enter(phone, 'Ann');
  await desk.getByRole('button', { name: /^In the queue/ }).click();
  await desk.getByRole('button', { name: 'Leave the queue' }).click();
  for (let tie = 0; tie < 3; tie++) {
    await reach('betting');
    await playOut('duel');
  }
  await desk.getByText('is the champion').first().waitFor();
  await desk.getByText('Champion: 100 on Bob').waitFor();
  await desk.getByRole('button', { name: 'Bracket' }).click();
  expect(await desk.locator('dialog .tie-place[data-out=true]').count()).toBe(3);
  await desk.getByRole('button', { name: 'Done' }).click();
}

async function invasion({ desk, phone, browser, url, clock, reach, playOut }: Night) {
  await reach('betting');
  await desk.getByRole('radio', { name: 'How far?' }).click();
  await betOn(desk, 'All 5');
  await playOut('invasion');
  await reach('vote');
  const cutOff = await browser.visitPlainly(url, PHONE);
  await cutOff.route('**/api/guest', (route) => route.abort());
  await cutOff
    .getByRole('button', { name: /^Vote for/ })
    .first()
    .tap();
  expect(await cutOff.locator('.ballot-refusal .chip').innerText()).toContain('not answering');
  await cutOff.close();

  const option = phone.getByRole('button', { name: /^Vote for/ }).last();
  const item = await option.locator('.ballot-name').innerText();
  await option.tap();
  await option.and(phone.locator('[aria-pressed=true]')).waitFor();
  await clock.runFor(1);
  await desk.getByText('1 vote').waitFor();
  await expectAccessible(phone);
  await enter(desk, 'Bob', 'Play rally');
  await enter(phone, 'Ann', 'Play rally');

  for (let wave = 2; wave <= 5; wave++) {
    await reach('betting');
    const { spec } = await playOut('invasion');
    const first = spec.content.items.find(({ id }) => id === spec.fighters[0].items[0]);
    expect([spec.options.wave, first.name]).toEqual([wave, item]);
  }
  await phone.getByText('5 of 5 waves cleared').waitFor();
  await expect.poll(() => settlementOn(phone)).toContain('Prize: 5 waves cleared +900');
}

async function rally({ desk, phone, clock, browser, url, reach, playOut }: Night) {
  await reach('betting');
  await desk.getByText('you cannot bet on it').waitFor();
  await reach('fight');

  // The server stands still, so only the page's own prediction can say where the paddle stopped.
  await desk.getByText('Your paddle!').waitFor();
  await desk.locator('.rally-name .you').waitFor();
  await desk.keyboard.down('ArrowDown');
  await desk.getByText('Your paddle!').waitFor({ state: 'detached' });
  for (let frame = 0; frame < 5; frame++) await desk.evaluate('new Promise(requestAnimationFrame)');
  await desk.keyboard.up('ArrowDown');

  // A finger needs the picture, to know where the court is. The seat is the guest's, in any tab.
  const storageState = await phone.context().storageState();
  const tab = await browser.visit(url, { ...PHONE, storageState });
  await tab.locator('.picture canvas').waitFor();
  const surface = tab.locator('.surface');
  const { height } = await surface.boundingBox();
  await expect
    .poll(async () => {
      await surface.tap({ position: { x: 300, y: height / 2 - 50 } });
      return tab.getByText('Your paddle!').count();
    }, PATIENTLY)
    .toBe(0);
  // A request follows the aim down the same line, so its answer says that the aim has arrived.
  for (const page of [desk, tab]) await enter(page, 'Next time');
  await clock.runFor(1);
  await tab.close();

  const { inputs } = await playOut('rally');
  const [[, , keyed], [, , touched]] = inputs;
  expect(inputs.map(([, seat]) => seat)).toEqual([0, 1]);
  expect(keyed).toBeGreaterThan(0);
  // The court's 800 px take up most of the phone's 390.
  expect(touched).toSatisfy((y) => y < -100 && y > -125);
}

test('a night of every mode, watched and played over a slow line', async () => {
  const night = await openNight();
  await race(night);
  await royale(night);
  await night.reach('betting');
  await enter(night.desk, 'Bob');
  await night.playOut('teams');
  await tournament(night);
  await invasion(night);
  await rally(night);
  expect(night.played).toEqual(new Set('heptagon royale teams duel invasion rally'.split(' ')));
});
