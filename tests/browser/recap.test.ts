import { expect, test } from 'vitest';
import { quickDuel, quickDuels } from '../fixtures/quick-duels.ts';
import { testServer } from '../fixtures/test-server.ts';
import { viewer } from '../fixtures/viewer.ts';
import { HOST_NAME, PHONE, startBrowser } from './harness.ts';
import { betOn } from './page-checks.ts';

test('a late joiner reads the same figures as a bettor, or else says how much it saw', async () => {
  const server = await testServer({}, { programme: quickDuels([quickDuel(300)]) });
  const { notices } = await viewer(server.url);
  const reach = (wanted: string) =>
    server.clock.runUntil(() => notices.findLast(({ kind }) => kind === 'phase')?.phase === wanted);
  const browser = await startBrowser();
  const visit = () => browser.visitPlainly(`http://${HOST_NAME}:${server.port}`, PHONE);

  const bettor = await visit();
  await betOn(bettor, 'Sword');
  await reach('fight');
  await server.clock.runFor(12);
  const [late, unlucky] = await Promise.all([visit(), visit()]);
  await unlucky.route('**/replay', (route) => route.fulfill({ status: 404 }));
  for (const page of [late, unlucky]) await page.locator('.health-bars').waitFor();
  await reach('payout');

  const recapOn = (page) => page.locator('.recap').innerText();
  expect(await recapOn(bettor)).toMatch(/^Damage dealt/);
  await expect.poll(() => recapOn(late)).toBe(await recapOn(bettor));
  expect(await recapOn(unlucky)).toMatch(/^Damage since 0:\d\d/);
  expect(await recapOn(unlucky)).not.toMatch(/Trailed|Never behind/);

  const payout = await bettor.locator('.winner .card').boundingBox();
  const recap = await bettor.locator('.recap').boundingBox();
  expect(payout.y + payout.height).toBeLessThanOrEqual(recap.y);
});
