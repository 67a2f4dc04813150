import { expect, test } from 'vitest';
import { houseSpec } from '../../shared/modes/casting.ts';
import { replayOf } from '../../shared/replay/record.ts';
import { writeReplay } from '../../shared/replay/replay-file.ts';
import { lineupOf } from '../../shared/sim/lineup.ts';
import { playMatch } from '../../shared/sim/match.ts';
import { catalog } from '../fixtures/matches.ts';
import { testServer } from '../fixtures/test-server.ts';
import { HOST_NAME, PHONE, startBrowser } from './harness.ts';
import { expectAccessible, expectNoSidewaysScroll, takeAwayWebGl } from './page-checks.ts';

/** What each mode's board says at the start, and given the result, at the end. */
const BOARDS = {
  royale: ['8 left', () => /[01] left/],
  teams: ['Blue team', () => /Red team\s+\d+/],
  heptagon: ['20 left', () => /\b1 left/],
  rally: ['Blue bot', ({ points }) => new RegExp(`${points[0]}\\s+Red bot\\s+${points[1]}`)],
  invasion: ['Wave 1', ({ points }) => new RegExp(`Wave ${Math.min(5, points[0] + 1)}`)],
};

test('each mode has its scoreboard and its winner, and the toy resets', async () => {
  const { port } = await testServer();
  const site = `http://${HOST_NAME}:${port}`;
  const page = await (
    await startBrowser()
  ).visit('about:blank', { ...PHONE, reducedMotion: 'reduce' });
  await takeAwayWebGl(page);
  const textOf = (selector) => () => page.locator(selector).innerText();
  const shows = (selector, text) =>
    expect.poll(textOf(selector), { timeout: 30_000 }).toMatch(text);

  for (const [mode, [opening, closing]] of Object.entries(BOARDS)) {
    const spec = houseSpec(catalog, mode, 'boards');
    const replay = replayOf(playMatch(spec, 'boards'));
    const { result } = replay;
    const body = Buffer.from(writeReplay(replay));
    await page.route(`**/${mode}/replay`, (route) => route.fulfill({ body }));
    await page.goto(`${site}/m/${mode}`);
    await page.getByRole('button', { name: 'Pause' }).tap();
    const seek = page.getByRole('slider', { name: 'Seek' });
    await seek.fill('0');
    await shows('.scoreboard', opening);
    expect(await textOf('.winner')()).toBe('');

    await seek.press('End');
    await shows('.scoreboard', closing(result));
    const winner = lineupOf(spec)[result.winner]?.name;
    await page.getByRole('heading', { name: winner ? `${winner} wins!` : 'A draw!' }).waitFor();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }

  await page.goto(`${site}/lab#heptagon`);
  await shows('[role=timer]', /^(?!0\.0)\d/);
  await page.getByRole('button', { name: 'Pause' }).tap();
  await page.getByRole('button', { name: 'Reset' }).tap();
  await shows('[role=timer]', /^0\.0 /);
  await page.getByRole('button', { name: 'Resume' }).tap();
  await shows('[role=timer]', /^(?!0\.0)\d/);
});
