import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PHONE, startBrowser, startServer } from './harness.ts';
import { expectAccessible, expectNoSidewaysScroll } from './page-checks.ts';

const CLASS = [
  'Quillon',
  'Xanthe',
  'Ozymandias',
  'Thandiwe',
  '=Krzysztof',
  '<b>Yevgenia</b>',
  'Wilhelmina',
];
const SHEET = ['Name\tE-mail', ...CLASS.map((name, i) => `${name}\tpupil${i}@example.org`)].join(
  '\n',
);

test('a class list gives three winners, then three others, and no name leaves the page', async () => {
  const [server, browser] = await Promise.all([startServer(), startBrowser()]);
  const page = await browser.visitPlainly('about:blank', PHONE);
  const sent: string[] = [];
  page.on('request', (request) =>
    sent.push(
      `${request.method()} ${request.url()} ${request.postData()} ${JSON.stringify(request.headers())}`,
    ),
  );
  page.on('websocket', (socket) => sent.push(`SOCKET ${socket.url()}`));
  await page.goto(`${server.url}/draw`);
  const press = (name: string) => page.getByRole('button', { name }).click();
  const list = page.getByRole('list', { name: 'Winners' });
  async function winners() {
    await press('Skip to the result');
    await list.waitFor();
    return list.locator('bdi').allTextContents();
  }
  async function download(button: string) {
    const [file] = await Promise.all([page.waitForEvent('download'), press(button)]);
    return file.path();
  }

  await press('Start');
  await page.getByText('Paste at least one name.').waitFor();
  await page.getByLabel('One name a line').fill(SHEET);
  await page.getByLabel('Winners').selectOption({ label: '8' });
  await page.getByText('8 winners cannot be drawn from 7 names.').waitFor();
  await page.getByLabel('Winners').selectOption({ label: '3' });
  await expectAccessible(page);
  await press('Start');
  await page.getByRole('list', { name: 'Standings' }).waitFor();
  const first = await winners();
  expect(new Set(first).size).toBe(3);

  await page.reload();
  await expect.poll(() => list.locator('bdi').allTextContents()).toEqual(first);
  await expectNoSidewaysScroll(page);
  const rows = readFileSync(await download('Save all places'), 'utf8')
    .trim()
    .split('\r\n');
  expect(rows.slice(1).map((row) => row.split(',')[2])).toEqual([
    'yes',
    'yes',
    'yes',
    'no',
    'no',
    'no',
    'no',
  ]);
  expect(rows.join()).toContain(",'=Krzysztof,");
  const replay = await download('Save the replay');

  await press('Draw again');
  const second = await winners();
  expect(CLASS.filter((name) => [...first, ...second].includes(name))).toHaveLength(6);
  await page.getByText('too few names are left: 1.').waitFor();
  await page.getByRole('switch', { name: 'Leave out earlier winners' }).click();
  await page.reload();
  await page.getByRole('switch', { name: 'Leave out earlier winners', checked: false }).waitFor();

  await page.goto(`${server.url}/replays`);
  await page.locator('input[type=file]').setInputFiles(replay);
  await press('Verify this fight');
  await page.getByText('gives this very fight').waitFor();

  expect(sent.length).toBeGreaterThan(5);
  expect(
    sent.filter(
      (line) => !line.startsWith('GET') || /Quil|Xant|Ozym|Than|Krzy|Yevg|Wilh|pupil/.test(line),
    ),
  ).toEqual([]);
});

test("a winner's namesake is not left out of another list unless the teacher says that it is the winner", async () => {
  const [server, browser] = await Promise.all([startServer(), startBrowser()]);
  const page = await browser.visitPlainly(`${server.url}/draw`, PHONE);
  const press = (name: string) => page.getByRole('button', { name }).click();
  const paste = (names: string[]) => page.getByLabel('One name a line').fill(names.join('\n'));
  const question = page.getByRole('group', { name: 'The list has changed' });
  const leftOut = page.getByText('Not in this draw');
  async function draw(button: string, marbles: number) {
    await press(button);
    await page.getByText(`${marbles} marbles are in the draw.`).waitFor();
    await press('Skip to the result');
    return page.getByRole('list', { name: 'Winners' }).locator('bdi').textContent();
  }

  await paste(['Sam', 'Ann', 'Bo']);
  const first = await draw('Start', 3);
  await paste(['Sam', 'Ann', 'Bo', 'Latecomer']);
  await leftOut.waitFor();
  expect(await question.count()).toBe(0);

  await paste(['Cy', first, 'Di', 'Ed']);
  await question.waitFor();
  await press('Draw again');
  await page.getByText('First say whether').waitFor();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByLabel('No, keep them in').check();
  const second = await draw('Draw again', 4);
  await page.getByRole('switch', { name: 'Leave out earlier winners (1)' }).waitFor();

  await paste([second, 'Flo', 'Gus']);
  await page.getByLabel('Yes, leave them out').check();
  await leftOut.waitFor();
  expect(['Flo', 'Gus']).toContain(await draw('Draw again', 2));
});
