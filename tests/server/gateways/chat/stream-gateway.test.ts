import { expect, onTestFinished, test, vi } from 'vitest';
import { PRESENT_SECONDS } from '../../../../server/gateways/chat/chatters.ts';
import { StreamGateway } from '../../../../server/gateways/chat/stream-gateway.ts';
import { TwitchLine } from '../../../../server/gateways/chat/twitch.ts';
import { sturdyTeam } from '../../../fixtures/quick-content.ts';
import { streamServer } from '../../../fixtures/stream-server.ts';
import { playlistRoom } from '../../../fixtures/test-room.ts';
import { CHANNEL, standInForTwitch } from '../../../fixtures/twitch.ts';

/** A room with nobody in it but those who type. */
async function chatRoom(
  playlist = [{ mode: 'royale', fighters: 3 }],
  twitchAt?: string,
  services?,
) {
  const room = await playlistRoom(playlist, services);
  room.arena.presence.leaveAll();
  const gateway = new StreamGateway(room.arena, twitchAt);
  onTestFinished(() => gateway.close());
  const type = async (name: string, text: string) =>
    (await gateway.post({ line: { platform: 'kick', user: name, name, text } })).reply;
  const guestCalled = (name: string) =>
    room.arena.crowd.people.find((person) => person.name === name).id;
  const shown = () =>
    room.arena.heard.filter(({ kind }) => kind === 'stream-answers').flatMap(({ lines }) => lines);
  return { ...room, gateway, type, guestCalled, shown };
}

test('a room with only chatters plays on, takes their bets and ranks their fighters, until they fall silent', async () => {
  const { arena, type, audit, gateway } = await chatRoom();
  expect(await type('Dee', 'nice')).toBeNull();
  expect(await type('Dee', '!JOIN  bow 🦊')).toBe('@Dee You are in with the Bow.');
  expect(await type('Dee', '!rank')).toBe('@Dee You have no rank in this season yet.');
  await arena.clock.runUntil(() => arena.view().phase === 'payout' && arena.view().next);

  expect(await type('Eli', '!bet dee 50%')).toBe('@Eli 500 coins on Dee.');
  expect(await type('Eli', '!coins')).toBe('@Eli You have 500 coins, and 500 staked.');
  expect(await type('Eli', '!bet 1 all\u{e0000}')).toBe('@Eli 1,000 coins on Dee.');
  expect(await type('Eli', '!bet 9 lots')).toBe(
    '@Eli Give a side from 1 to 3, or its name, and then a stake.',
  );
  await arena.reach('locked');
  expect(await type('Eli', '!bet 2 10')).toBe('@Eli Betting on that match has closed.');
  await arena.reach('fight');
  expect(await type('Eli', '!bet 2 10')).toBe('@Eli Betting on that match has closed.');
  await arena.reach('payout');
  expect(await type('Dee', '!rank')).toMatch(
    /^@Dee You are no\. 1 of the fighters, with (100|55|10) points\.$/,
  );
  expect(await type('Eli', '!rank')).toBe('@Eli You are no. 1 of the bettors.');
  expect((await audit()).problems).toEqual([]);

  await arena.host('configure', { change: { paused: true }, seen: {} });
  await arena.clock.runFor(PRESENT_SECONDS - 10);
  await type('Eli', 'still here');
  await arena.clock.runFor(20);
  expect([gateway.report().chatters, arena.queue.waiting('ring')]).toEqual([1, []]);
  await type('Dee', 'back');
  expect(arena.queue.waiting('ring')).toMatchObject([{ name: 'Dee', face: '🦊', weapon: 'bow' }]);
  expect(await type('Dee', '!leave')).toBe('@Dee Your fighter is out of the queue.');
});

test('chatters vote', async () => {
  const { arena, type } = await chatRoom([{ mode: 'invasion' }], undefined, sturdyTeam());
  expect(await type('Dee', '!vote 1')).toBe('@Dee There is no vote just now.');
  await arena.clock.runUntil(() => arena.view().ballot);
  const { options } = arena.view().ballot;
  expect(await type('Dee', '!vote 99')).toBe(`@Dee Give a number from 1 to ${options.length}.`);
  expect(await type('Dee', '!vote 2')).toBe(`@Dee One vote for ${options[1].name}.`);
  await arena.clock.runUntil(() => arena.view().ballot?.chosen !== undefined);
  expect(arena.view().ballot.chosen).toBe(1);
});

test('mutes, bans, approval and the word filter hold, and the overlay is shown no name that they stop', async () => {
  const { arena, gateway, type, guestCalled, shown } = await chatRoom();
  await arena.presence.join('ann');
  expect(await type('sh1thead', '!join')).toBe('@you This room does not allow that name.');
  await type('Muted', '!coins');
  await arena.clock.runFor(3);
  await type('Banned', '!coins');
  await arena.host('setStatus', { guest: guestCalled('Muted'), status: 'muted' });
  await arena.host('setStatus', { guest: guestCalled('Banned'), status: 'banned' });
  expect(await type('Muted', '!join')).toBe('@Muted The host has muted you.');
  expect(await type('Banned', '!bet 1 10')).toBeNull();

  await arena.host('configure', { change: { approveEntrants: true }, seen: {} });
  expect(await type('Dee', '!join 🦊')).toBe('@Dee You are in once the host approves.');
  await arena.clock.runFor(3);
  await arena.host('approve', { guest: guestCalled('Dee'), name: 'Dee', face: '🦊' });
  expect(await type('Dee', '!join')).toBe('@Dee You are in.');
  await gateway.post({ line: { platform: 'kick', user: 'Dee', name: 'Unseen', text: '!coins' } });
  await arena.clock.runFor(3);
  expect(shown()).toEqual(['@Muted You have 1,000 coins.', '@Dee You are in.']);
});

test('however busy the chat, no more than 20 lines go to Twitch in 30 s', async () => {
  await using twitch = await standInForTwitch();
  const { arena, gateway } = await chatRoom(undefined, twitch.at);
  const times = [];
  const say = vi
    .spyOn(TwitchLine.prototype, 'say')
    .mockImplementation(() => void times.push(arena.clock.now()));
  onTestFinished(() => say.mockRestore());
  await gateway.configure({ channel: CHANNEL });
  await vi.waitUntil(() => twitch.joined.size === 1, 60_000);
  for (let second = 1; second <= 40; second++) {
    for (let user = 1; user <= 20; user++) twitch.type(user, `Viewer${user}`, '!coins');
    await vi.waitUntil(() => gateway.report().lines === 20 * second, {
      timeout: 60_000,
      interval: 2,
    });
    await arena.clock.runFor(1);
  }
  const busiest = Math.max(
    ...times.map((from) => times.filter((at) => at >= from && at < from + 30).length),
  );
  expect(busiest).toSatisfy((lines) => lines >= 10 && lines <= 20);
});

test("a room's chat key opens its chat route and nothing else, until it is replaced", async () => {
  const { ask, host, room, type } = await streamServer();
  const other = (await host('POST', '/rooms', { name: 'Other' })).id;
  const { key } = await room('POST', '/stream/key');
  const line = { platform: 'YouTube', user: 42, name: 'Dee', text: '!coins' };
  const post = (bearer: string, path = 'main/chat', body = line) =>
    ask('POST', `api/host/rooms/${path}`, { authorization: `Bearer ${bearer}` }, body);

  const answers = await Promise.all(
    Array.from({ length: 70 }, (_, user) => post(key, undefined, { ...line, user })),
  );
  expect(answers).toEqual(Array(70).fill({ status: 200, reply: '@Dee You have 1,000 coins.' }));
  expect(await post(key, undefined, { ...line, text: 'hello' })).toEqual({
    status: 200,
    reply: null,
  });
  expect(await post(key, undefined, { ...line, user: '' })).toMatchObject({ status: 400 });
  for (const path of [`${other}/chat`, 'none/chat', 'main/cancel', 'main/stream/key'])
    expect((await post(key, path)).status, path).toBe(401);
  expect((await post('guess')).status).toBe(401);
  expect([
    await type('Eli', '!coins', { id: 'x' }),
    await type('Eli', '!coins', { id: 'x' }),
  ]).toEqual([expect.any(String), null]);

  await room('POST', '/stream/key');
  expect((await post(key)).status).toBe(401);
});
