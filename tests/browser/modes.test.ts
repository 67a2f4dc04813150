import { expect, test } from 'vitest';
import { houseSpec } from '../../shared/modes/casting.ts';
import { lineupOf } from '../../shared/modes/lineup.ts';
import { winnerWords } from '../../shared/modes/winner-words.ts';
import { readReplay } from '../../shared/replay/replay-file.ts';
import { catalog } from '../fixtures/matches.ts';
import { storeMatch, withStoredMatches } from '../fixtures/stored-match.ts';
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
  const { dataDir, stored } = await withStoredMatches(async (store) => {
    const records = {};
    for (const mode of Object.keys(BOARDS)) {
      records[mode] = await storeMatch(store, houseSpec(catalog, mode, 'boards'));
    }
    return records;
  });
  const { port } = await testServer({ ARENA_DATA_DIR: dataDir });
  const site = `http://${HOST_NAME}:${port}`;
  const page = await (
    await startBrowser()
  ).visit('about:blank', { ...PHONE, reducedMotion: 'reduce' });
  await takeAwayWebGl(page);
  const textOf = (selector) => () => page.locator(selector).innerText();
  const shows = (selector, text) =>
    expect.poll(textOf(selector), { timeout: 30_000 }).toMatch(text);

  for (const [mode, [opening, closing]] of Object.entries(BOARDS)) {
    const { spec, result } = readReplay(stored[mode].replay);
    await page.goto(`${site}/m/${stored[mode].id}`);
    await page.getByRole('button', { name: 'Pause' }).tap();
    const seek = page.getByRole('slider', { name: 'Seek' });
    await seek.fill('0');
    await shows('.scoreboard', opening);
    expect(await textOf('.winner')()).toBe('');

    await seek.press('End');
    await shows('.scoreboard', closing(result));
    const { sentence } = winnerWords(mode, lineupOf(spec), result.winner);
    await page.getByRole('heading', { name: `${sentence}!` }).waitFor();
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
