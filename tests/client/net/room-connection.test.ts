import { Room } from '@colyseus/sdk';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RoomConnection } from '../../../client/net/room-connection.ts';
import { badNetwork } from '../../fixtures/bad-network.ts';
import { quickDuels, riggedDuel } from '../../fixtures/quick-duels.ts';
import { testServer } from '../../fixtures/test-server.ts';
import { newGuest, PATIENTLY, viewer } from '../../fixtures/viewer.ts';

/** Node keeps no cookies, for fetch or for sockets. */
function keepCookies() {
  const plainFetch = fetch;
  let cookie = '';
  vi.stubGlobal('fetch', async (url, init) => {
    const response = await plainFetch(url, { ...init, headers: { cookie } });
    cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
    return response;
  });
  const plainConnect = Reflect.get(Room.prototype, 'connect');
  const connecting = vi
    .spyOn(Room.prototype, 'connect')
    .mockImplementation(function (url, options) {
      plainConnect.call(this, url, options, { cookie });
    });
  onTestFinished(() => {
    vi.unstubAllGlobals();
    connecting.mockRestore();
  });
}

async function connect(roomId = 'main') {
  keepCookies();
  const programme = quickDuels([riggedDuel(1, 4)]);
  const server = await testServer({ ARENA_BET_SECONDS: '2' }, { programme });
  const network = await badNetwork(server.port);
  const room = new RoomConnection(roomId, `http://127.0.0.1:${network.port}/`);
  onTestFinished(() => room.close());
  const openMarket = () => vi.waitUntil(() => room.marketOn(room.next.value), PATIENTLY);
  return { server, network, room, openMarket };
}

test('the first bet makes a guest, who can change it, withdraw it and rename', async () => {
  const { room, openMarket } = await connect();
  const market = await openMarket();
  expect([room.status.value, room.guestName.value]).toEqual(['live', undefined]);

  await Promise.all([room.bet(market.id, 0, 10), room.bet(market.id, 1, 250)]);
  expect(room.betIn(market)).toMatchObject({ outcome: 1, stake: 250 });
  expect(room.wallet.value.balance).toBe(750);
  await expect(room.bet(market.id, 1, 5000)).rejects.toThrow('You do not have that many coins.');
  await room.withdraw(market.id);
  expect(room.wallet.value).toMatchObject({ balance: 1000, bets: [] });
  await room.rename('Red Fox');
  expect(room.guestName.value).toBe('Red Fox');
});

test('it comes back by itself after a restart, paid, and a bet made meanwhile gets its answer', async () => {
  const { server, room, openMarket } = await connect();
  await room.bet((await openMarket()).id, 1, 100);
  await server.clock.runFor(6);
  await expect.poll(() => room.phase.value, PATIENTLY).toBe('fight');
  const { id } = room.current.value;
  const stale = await openMarket();

  await server.restart();
  await expect(room.bet(stale.id, 0, 5)).rejects.toThrow('Betting on that match has closed.');
  expect(room.wallet.value).toMatchObject({ balance: 1099, bets: [] });
  expect(room.recent.value).toMatchObject([{ id, winner: 1 }]);
  expect([room.status.value, room.fight.value]).toEqual(['live', undefined]);
});

test('a bet and a line whose answers were lost are both done, and done once', async () => {
  const { server, network, room, openMarket } = await connect();
  const market = await openMarket();
  await room.rename('Red Fox');
  const { notices } = await viewer(server.url);

  const say = (text) => ((room.crowd.draft.value = text), room.sendDraft());
  network.loseAnswerTo('');
  await Promise.all([room.bet(market.id, 0, 10), say('Hello'), room.sendDraft()]);
  await server.clock.runFor(1);
  await say('Goodbye');
  await server.clock.runFor(1);
  const said = () => notices.flatMap(({ lines = [] }) => lines).map(({ text }) => text);
  await expect.poll(said, PATIENTLY).toEqual(['Hello', 'Goodbye']);
  expect(room.wallet.value).toMatchObject({ balance: 990, bets: [{ stake: 10 }] });
});

test('a press on a page that has not heard of a bet from another tab does not replace it', async () => {
  const { server, room, openMarket } = await connect();
  const market = await openMarket();
  const { cookie } = await newGuest(server.url);
  const otherTab = await viewer(server.url, { cookie });
  await otherTab.room.request('bet', {
    id: 'a',
    nonce: 'b',
    market: market.id,
    outcome: 0,
    stake: 900,
  });

  await expect(room.bet(market.id, 1, 100)).rejects.toThrow('from another tab');
  expect(room.betIn(market)).toMatchObject({ outcome: 0, stake: 900 });
  await room.bet(market.id, 1, 100);
  expect(room.wallet.value.balance).toBe(900);
});

test('a room that does not exist is said to be missing', async () => {
  const { room } = await connect('no/where');
  await expect.poll(() => room.status.value, PATIENTLY).toBe('missing');
});
