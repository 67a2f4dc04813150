import { expect, test } from 'vitest';
import { auditLedger } from '../../../../../server/store/betting/audit.ts';
import { databaseFile, openSqlite } from '../../../../../server/store/connections/sqlite.ts';
import { hostedServer } from '../../../../fixtures/hosted-server.ts';
import { betsIn } from '../../../../fixtures/stored-bets.ts';
import { newGuest, PATIENTLY } from '../../../../fixtures/viewer.ts';

const balanceOf = (guest) => () => guest.latest('wallet')?.wallet.balance;

test('settings take effect at once and survive a restart, and a closed room owes nothing', async () => {
  const { ask, host, join, guest, restart, dataDir } = await hostedServer();
  const { id } = await host('POST', '/rooms', { name: 'Den', startingCoins: 5000, paused: true });
  const ann = await guest('Ann', id);
  expect(ann.welcome.wallet.balance).toBe(5000);

  const change = { name: 'Lair', betting: false, betSeconds: 40, playlist: [{ mode: 'rally' }] };
  await host('PATCH', `/rooms/${id}`, change);
  expect((await ann.hears('rename')).name).toBe('Lair');
  expect(await ann.bet(0, 10)).toBe('betting-off');
  for (const [bad, reason] of [
    [{ startingCoins: 5 }, 'Starting coins must be a whole number from 100'],
    [{ name: ' ' }, 'A name has'],
    [{ playlist: [] }, 'needs an entry'],
    [{ colour: 'red' }, 'colour'],
  ]) {
    const refusal = { status: 400, error: expect.stringContaining(reason) };
    expect(await host('PATCH', `/rooms/${id}`, bad)).toEqual(refusal);
  }
  await host('PUT', '/address', { address: ' 192.168.1.20:2567 ' });

  await restart();
  expect((await host('GET', `/rooms/${id}`)).settings).toMatchObject({ ...change, paused: true });
  expect((await ask('GET', `api/rooms/${id}/link`)).address).toBe('http://192.168.1.20:2567/');

  await host('PATCH', `/rooms/${id}`, { betting: true });
  const back = await join(id, ann.cookie);
  expect(await back.bet(0, 4000)).toBe('ok');
  expect((await host('DELETE', '/rooms/main')).status).toBe(400);
  expect((await host('DELETE', `/rooms/${id}`)).status).toBe(200);
  await back.left;
  await using db = openSqlite(databaseFile(dataDir));
  expect(await betsIn(db)).toMatchObject([{ paid: 4000 }]);
  await restart();
  await expect(join(id)).rejects.toMatchObject({ code: 404 });
  expect(await auditLedger(db)).toMatchObject({ ok: true, coins: 5000 });
});

test('a cancellation refunds, a staged match follows it, and a season starts wallets afresh', async () => {
  const { ask, host, guest } = await hostedServer();
  const ann = await guest('Ann');
  await ann.bet(0, 300);
  await host('PATCH', '/rooms/main', { paused: false });
  await expect.poll(balanceOf(ann), PATIENTLY).toBeGreaterThan(1000);
  expect((await ann.hears('big-bets')).bets).toEqual([{ name: 'Ann', outcome: 0, stake: 300 }]);
  await host('PATCH', '/rooms/main', { paused: true });
  const names = async () => (await host('GET', '/rooms/main')).upNext;

  const stage = (weapon) =>
    host('POST', '/rooms/main/stage', {
      entry: { mode: 'duel' },
      cast: [{ weapon, name: 'Red' }, { name: 'Blue' }],
    });
  expect((await stage('swrod')).error).toContain('swrod');
  await host('POST', '/rooms/main/cancel');
  await expect.poll(names, PATIENTLY).toHaveLength(2);
  await stage('sword');
  await host('POST', '/rooms/main/cancel');
  await expect.poll(names, PATIENTLY).toEqual(['Red', 'Blue']);

  const pasted = '\uFEFFSam\r\n\r\n=1+1\r\n<b>x</b>\r\nSam\r\nשלום 🙂\r\n';
  expect((await host('POST', '/rooms/main/entrants', { names: pasted })).count).toBe(5);
  const won = balanceOf(ann)();
  await expect.poll(() => ann.latest('announce').match.lineup[0].name, PATIENTLY).toBe('Red');
  expect(await ann.bet(1, won)).toBe('ok');
  await host('POST', '/rooms/main/cancel');
  await expect.poll(balanceOf(ann), PATIENTLY).toBe(won);
  await expect.poll(names, PATIENTLY).toEqual(['Sam', '=1+1', '<b>x</b>', 'Sam 2', 'שלום 🙂']);

  await host('POST', '/rooms/main/season');
  await expect.poll(balanceOf(ann), PATIENTLY).toBe(1000);
  expect(await ask('GET', 'api/rooms/main/leaderboard')).toMatchObject({
    season: 2,
    standings: [],
  });
  const past = await ask('GET', 'api/rooms/main/leaderboard?season=1');
  expect(past.standings).toMatchObject([{ name: 'Ann', score: won - 1000 }]);
});

test('the host mutes, kicks, bans, slows, filters, approves and locks', async () => {
  const { url, host, join, guest } = await hostedServer();
  const [ann, bob] = [await guest('Ann'), await guest('Bob')];
  const set = (change) => host('PATCH', '/rooms/main', change);
  const judge = (who, status) => host('PUT', `/rooms/main/guests/${who.id}`, { status });

  await set({ slowSeconds: 600 });
  expect(await ann.request('say', { text: 'oh shit,\n<i>wow</i>' })).toBe('ok');
  expect(await ann.request('say', { text: 'again' })).toBe('too-soon');
  const lines = () => bob.latest('chat').lines;
  await expect.poll(lines, PATIENTLY).toMatchObject([{ name: 'Ann', text: 'oh ****, <i>wow</i>' }]);
  expect(await ann.request('rename', { name: 'sh1t' })).toBe('rude-name');

  await set({ approveEntrants: true });
  const fighter = { name: 'Bobby', face: '🙂' };
  const enter = (who, name) => who.request('enter', { line: 'ring', ...fighter, name });
  expect([await enter(bob, 'shit'), await enter(bob, 'Bobby')]).toEqual(['rude-name', 'ok']);
  expect((await host('GET', '/rooms/main')).entrants).toEqual([{ guest: bob.id, ...fighter }]);
  const approve = (seen) => host('PUT', `/rooms/main/entrants/${bob.id}`, seen);
  expect((await approve({ ...fighter, name: 'Earlier' })).status).toBe(400);
  await approve(fighter);
  await expect.poll(() => bob.latest('entry').entry.held, PATIENTLY).toBe(false);

  await judge(ann, 'muted');
  expect((await bob.hears('unsay')).guest).toBe(ann.id);
  const again = await join('main', ann.cookie);
  expect((await again.hears('chat')).lines).toEqual([]);
  expect(await again.request('say', { text: 'hi' })).toBe('muted');
  expect(await again.request('react', { reaction: 0 })).toBe('muted');
  expect([await enter(again, 'Annie'), await again.bet(0, 5)]).toEqual(['muted', 'ok']);

  await host('POST', `/rooms/main/guests/${bob.id}/kick`);
  await bob.left;
  expect(bob.latest('removed').why).toBe('kicked');
  await judge(ann, 'banned');
  await Promise.all([ann.left, again.left]);
  const anonymous = await join();
  const { ticket } = await (
    await fetch(`${url}api/guest`, { method: 'POST', headers: { cookie: ann.cookie } })
  ).json();
  void anonymous.request('identify', { ticket }).catch(() => {});
  expect((await anonymous.hears('removed')).why).toBe('banned');

  await set({ newGuestsLocked: true, wordFilter: false });
  const newcomer = await join('main', (await newGuest(url)).cookie);
  expect(await newcomer.bet(0, 5)).toBe('newcomer');
  const regular = await join('main', bob.cookie);
  expect(await regular.request('say', { text: 'shit' })).toBe('ok');
  await expect
    .poll(() => newcomer.latest('chat').lines, PATIENTLY)
    .toMatchObject([{ text: 'shit' }]);
});

test('a guest moves to another device by a code that works once', async () => {
  const { url, ask, join, guest } = await hostedServer();
  const ann = await guest('Ann');
  await ann.bet(0, 250);
  expect((await ask('POST', 'api/move')).status).toBe(403);
  const offer = async () => (await ask('POST', 'api/move', { cookie: ann.cookie })).code;
  const accept = (code) =>
    fetch(`${url}api/move`, { method: 'PUT', body: JSON.stringify({ code }) });
  const [withdrawn, code] = [await offer(), await offer()];
  expect((await accept(withdrawn)).status).toBe(410);

  const [cookie] = (await accept(code)).headers.getSetCookie()[0].split(';');
  for (const device of [cookie, ann.cookie]) {
    const { welcome } = await join('main', device);
    expect(welcome).toMatchObject({ guestName: 'Ann', wallet: { balance: 750 } });
  }
  expect((await accept(code)).status).toBe(410);
});
