import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp } from '../../../../server/store/backups.ts';
import { streamServer } from '../../../fixtures/stream-server.ts';
import { tempFolder } from '../../../fixtures/temp-folder.ts';
import { CHANNEL, REVOKED_TOKEN, TOKEN } from '../../../fixtures/twitch.ts';
import { PATIENTLY } from '../../../fixtures/viewer.ts';

async function connected(settings = {}) {
  const server = await streamServer();
  const report = () => server.room('GET', '/stream');
  /** `seconds` pass on the server's clock at each look. */
  const until = (wanted: object, seconds = 0) =>
    expect.poll(() => server.clock.runFor(seconds).then(report), PATIENTLY).toMatchObject(wanted);
  await server.room('PATCH', '/stream', { channel: CHANNEL, ...settings });
  const names = async () => (await server.room('GET', '/guests')).people.map(({ name }) => name);
  return { ...server, until, names };
}

test('it reads without a login, by the tags, and takes a line that comes twice once', async () => {
  const { twitch, until, names, room, clock } = await connected({
    channel: ' https://www.twitch.tv/Streamer/about ',
  });
  await until({ channel: CHANNEL, status: 'reading', hasToken: false });
  twitch.send('PING :tmi.twitch.tv');
  twitch.type(1, 'Ann', '!join', { id: 'same' });
  twitch.type(1, 'Ann', '!join', { id: 'same' });
  twitch.type(1, 'AnnRenamed', '!coins');
  twitch.type(2, 'Bo', '\u0001ACTION !join\u0001');
  twitch.type(3, 'Cy', '@Ann !join', { 'reply-parent-msg-id': 'same' });
  twitch.type(4, 'Stranger', '!join', { 'source-room-id': '777' });
  twitch.type(5, 'Lurker', 'hello');
  await until({ lines: 5, chatters: 3 });
  expect((await names()).toSorted()).toEqual(['Ann', 'Bo', 'Cy']);
  await expect
    .poll(() => twitch.received, PATIENTLY)
    .toContainEqual(expect.stringMatching(/^PONG :?tmi.twitch.tv/));

  twitch.ban(2);
  twitch.ban(3, 600);
  await until({ chatters: 1 });
  expect((await room('GET', '/guests')).people.map(({ name, status }) => [name, status])).toEqual([
    ['Ann', 'welcome'],
    ['Bo', 'banned'],
  ]);
  await clock.runFor(5);
  expect(twitch.received.filter((line) => /^(PASS|PRIVMSG)/.test(line))).toEqual([]);
});

test('it comes back after RECONNECT, a dropped line and a restart', async () => {
  const { twitch, until, restart } = await connected();
  await until({ status: 'reading' });
  for (const upset of [() => twitch.send(':tmi.twitch.tv RECONNECT'), twitch.dropLines]) {
    upset();
    await until({ status: 'connecting' });
    await until({ status: 'reading' }, 0.5);
  }
  await restart();
  await until({ status: 'reading' });
  await expect.poll(() => twitch.joined.size, PATIENTLY).toBe(1);
  twitch.type(1, 'Ann', '!join');
  await until({ lines: 1, chatters: 1 });
});

test('a channel that does not exist is said to be so', async () => {
  const { until, room } = await connected({ channel: 'nobody' });
  await until({ status: 'no-channel' });
  expect(await room('PATCH', '/stream', { channel: 'two words' })).toMatchObject({ status: 400 });
});

test.for(['expiredtoken123456789', REVOKED_TOKEN])(
  'with the refused token %s, it says so and still reads',
  async (token) => {
    const { until, twitch } = await connected({ token });
    await until({ status: 'reading', tokenRefused: true }, 0.5);
    expect(twitch.received.findLast((line) => line.startsWith('NICK'))).toMatch(/^NICK justinfan/);
  },
);

test('it answers in batches, within the limit, never with a command, and keeps its token to itself', async () => {
  const { twitch, until, clock, room, logged, dataDir } = await connected({
    token: `oauth:${TOKEN}`,
  });
  await until({ status: 'answering', hasToken: true });
  const hostile = ['/ban', '.timeout', '!title'];
  for (let i = 0; i < 200; i++) twitch.type(i + 1, hostile[i % 3], `!join /ban ${CHANNEL}`);
  await until({ chatters: 200 });
  await clock.runFor(30);
  // Twurple keeps its own 1.2 s between lines.
  await expect.poll(() => twitch.said().length, PATIENTLY).toBeGreaterThanOrEqual(2);
  for (const line of twitch.said()) {
    expect(line).toMatch(/^(@\S+ You are in\. There is no weapon of that name\. ?){2,}$/);
    expect(line.length).toBeLessThanOrEqual(500);
  }

  const backup = join(tempFolder(), 'backup.sqlite');
  await backUp({ dataDir }, backup);
  const shown = JSON.stringify([await room('GET'), await room('GET', '/stream'), logged]);
  expect(readFileSync(backup, 'latin1')).toContain(CHANNEL);
  expect([readFileSync(backup, 'latin1').includes(TOKEN), shown.includes(TOKEN)]).toEqual([
    false,
    false,
  ]);
});
