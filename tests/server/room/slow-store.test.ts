import { expect, test } from 'vitest';
import { hashOf } from '../../../server/ids.ts';
import { HOST } from '../../../server/room/room.ts';
import { GUESTS_PAID_AT_ONCE } from '../../../server/store/betting/payouts.ts';
import { memoryStore } from '../../fixtures/memory-store.ts';
import { slipOn } from '../../fixtures/plain-match.ts';
import { quickDuels, riggedDuel } from '../../fixtures/quick-duels.ts';
import { betsIn } from '../../fixtures/stored-bets.ts';
import { testRoom } from '../../fixtures/test-room.ts';

const sideOneWins = () => quickDuels([riggedDuel(1)]);

async function setUp(guests?: string[]) {
  const fixture = await memoryStore(guests);
  return { ...fixture, room: await testRoom(fixture.store, sideOneWins()) };
}

function joinAs(room, guest: string) {
  const notices = [];
  const viewer = {
    outlet: { broadcast() {} },
    send: (told) => void notices.push(...told),
    close() {},
  };
  return {
    viewer,
    notices,
    joined: room.join(viewer, { secretHash: hashOf(`${guest}'s`), invitation: null }),
  };
}

test.each(['lockMatch', 'finishMatch', 'payBets'])(
  'while %s takes a minute, the room talks on',
  async (name) => {
    const { room, slowDown } = await setUp();
    await room.bet('ann', 1, 100);
    const slow = slowDown(name);
    let waiting = false;
    void slow.called.then(() => (waiting = true));
    await room.clock.runUntil(() => waiting);

    expect(await room.ask('bob', 'say', { text: 'Anybody there?' })).toBe('ok');
    for (let stretch = 0; stretch < 10; stretch++) {
      const before = room.heard.length;
      await room.clock.runFor(5.5);
      expect(room.heard.length).toBeGreaterThan(before);
    }
    expect(room.heard.findLast(({ kind }) => kind === 'chat').lines).toMatchObject([
      { text: 'Anybody there?' },
    ]);
    slow.goOn();
    await room.reach('payout');
    expect(room.whispered.at(-1).wallet.balance).toBe(1099);
  },
);

test.each(['goes on', 'crashes'])(
  'a crowd is paid in parts, and each bet once, if the room then %s',
  async (fate) => {
    const crowd = Array.from({ length: GUESTS_PAID_AT_ONCE * 2 + 5 }, (_, i) => `guest${i}`);
    const { room, store, db, failing, audit } = await setUp(['ann', 'bob', 'cat', ...crowd]);
    const market = room.view().markets[0].id;
    await Promise.all(crowd.map((guest, i) => store.takeSlip(slipOn(market, guest, 10, i % 2))));
    failing.add('payBets');
    await room.reach('payout');
    const unpaid = async () => (await betsIn(db)).filter(({ paid }) => paid === null).length;
    expect(await unpaid()).toBe(crowd.length - GUESTS_PAID_AT_ONCE);
    expect((await audit()).problems).toEqual([]);

    failing.clear();
    await (fate === 'crashes' ? testRoom(store, sideOneWins()) : room.clock.runFor(1));
    const paid = (await betsIn(db)).map((bet) => `${bet.outcome} ${bet.paid}`);
    expect([paid.length, new Set(paid)]).toEqual([crowd.length, new Set(['0 0', '1 20'])]);
    expect((await audit()).problems).toEqual([]);
  },
);

test('a payout that falls while a page is joining reaches it, after its welcome', async () => {
  const { room, slowDown } = await setUp();
  await room.bet('ann', 1, 100);
  const slow = slowDown('memberOf');
  const { notices, joined } = joinAs(room, 'ann');
  await room.reach('payout');
  slow.goOn();
  await joined;
  expect(notices.filter(({ wallet }) => wallet)).toMatchObject([
    { kind: 'welcome', wallet: { balance: 900 } },
    { kind: 'wallet', wallet: { balance: 1099 }, payouts: [{ paid: 199 }] },
  ]);
});

test('a guest who is muted just after their status was read is muted all the same', async () => {
  const { room, store } = await setUp();
  room.presence.leave('ann');
  const { memberOf } = store;
  store.memberOf = async (key) => {
    store.memberOf = memberOf;
    const stale = await memberOf(key);
    await room.handle(HOST, { type: 'setStatus', payload: { guest: 'ann', status: 'muted' } });
    return stale;
  };
  const { viewer, joined } = joinAs(room, 'ann');
  await joined;
  expect(await room.handle(viewer, { type: 'say', payload: { text: 'Hello' } })).toBe('muted');
});
