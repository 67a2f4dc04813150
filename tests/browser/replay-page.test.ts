import { expect, test } from 'vitest';
import { loadCatalog } from '../../server/content/catalog.ts';
import { replayOf } from '../../shared/replay/record.ts';
import { writeReplay } from '../../shared/replay/replay-file.ts';
import { playMatch } from '../../shared/sim/match.ts';
import { houseFighters, specOf } from '../../shared/sim/spec.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { testServer } from '../fixtures/test-server.ts';
import { HOST_NAME, PHONE, startBrowser } from './harness.ts';
import { expectAccessible, expectNoSidewaysScroll, takeAwayWebGl } from './page-checks.ts';

test('a replay opens at its moment, pauses, seeks, and keeps the result for the end', async () => {
  const catalog = loadCatalog();
  const name = '<i>A name that goes on and on</i>';
  const fighters = houseFighters(catalog, ['sword', 'bow']).map((each) => ({ ...each, name }));
  const replay = replayOf(playMatch(specOf(catalog, 'duel', fighters), 'replay page'));
  function healthAt(seconds: number) {
    const playhead = Playhead.of(replay.track);
    playhead.seek(seconds);
    return [0, 1].map((id) => String(playhead.scene.entities.get(id)?.hp));
  }

  const { port } = await testServer();
  const page = await (
    await startBrowser()
  ).visit('about:blank', { ...PHONE, reducedMotion: 'reduce' });
  await takeAwayWebGl(page);
  await page.route('**/replay', (route) =>
    route.fulfill({ body: Buffer.from(writeReplay(replay)) }),
  );
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(`http://${HOST_NAME}:${port}/m/chosen?t=7.5`);

  const seek = page.getByRole('slider', { name: 'Seek' });
  const health = () => page.getByRole('meter').allInnerTexts();
  async function positionAfter(ms: number) {
    await page.clock.runFor(ms);
    return Number(await seek.inputValue());
  }
  await expect.poll(() => page.clock.runFor(10).then(() => seek.count())).toBe(1);
  expect(await positionAfter(50)).toBeCloseTo(7.5, 0);

  await page.getByRole('radio', { name: '4×' }).check();
  const sped = await positionAfter(500);
  expect(sped).toBeCloseTo(9.5, 0);
  await page.getByRole('button', { name: 'Pause' }).tap();
  expect(await positionAfter(100)).toBe(await positionAfter(1000));

  await seek.fill('6');
  expect(await positionAfter(1000)).toBe(6);
  expect(await health()).toEqual(healthAt(6));
  expect(page.url()).toMatch(/\/m\/chosen\?t=6$/);
  expect(await page.locator('.winner').innerText()).toBe('');

  await seek.press('End');
  await page.clock.resume();
  await page.getByRole('heading', { name: `${name} wins!` }).waitFor();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Watch again' }).tap();
  await page.getByRole('button', { name: 'Pause' }).waitFor();
});
