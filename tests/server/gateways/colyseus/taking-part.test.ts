import { expect, test } from 'vitest';
import { quickServices } from '../../../fixtures/quick-content.ts';
import { testServer } from '../../../fixtures/test-server.ts';
import { newGuest, PATIENTLY, viewer } from '../../../fixtures/viewer.ts';

const FIGHTER = { line: 'ring', name: ' Ann  Lee ', face: '🐸', weapon: 'bow' };

async function openRoom() {
  const playlist = [{ mode: 'royale' }];
  const server = await testServer(
    {},
    { ...quickServices(), programme: undefined, mainRoom: { playlist } },
  );
  const { cookie } = await newGuest(server.url);
  return { ...server, cookie, guest: await viewer(server.url, { cookie }) };
}

test('what is wrong with an entry, a vote or an aim is named, and changes nothing', async () => {
  const { guest, url } = await openRoom();
  const refusals = [
    ['enter', { ...FIGHTER, name: '\u200b' }, 'bad-name'],
    ['enter', { ...FIGHTER, face: 'x' }, 'bad-face'],
    ['enter', { ...FIGHTER, face: '🐸🐸' }, 'bad-face'],
    ['enter', { ...FIGHTER, weapon: 'constructor' }, 'no-weapon'],
    ['enter', { ...FIGHTER, line: 'paddles' }, 'line-closed'],
    ['enter', { ...FIGHTER, line: 'stage' }, 'malformed'],
    ['vote', { ballot: 'none', option: 0 }, 'vote-closed'],
    ['steer', { y: 10, seat: 1 }, 'no-seat'],
    ['steer', { y: Number.NaN }, 'malformed'],
  ];
  for (const [type, payload, reply] of refusals) {
    expect([type, payload, await guest.room.request(type, payload)]).toEqual([
      type,
      payload,
      reply,
    ]);
  }
  expect((await guest.hears('entry')).entry).toBeUndefined();
  expect(await (await viewer(url)).room.request('enter', FIGHTER)).toBe('anonymous');
});

test("a place in the queue is the guest's: another tab sees it, and the room hears only that it was taken", async () => {
  const { guest, url, cookie, clock } = await openRoom();
  const onlooker = await viewer(url);
  expect(await guest.room.request('enter', FIGHTER)).toBe('ok');
  const tab = await viewer(url, { cookie });
  expect((await tab.hears('entry')).entry).toEqual({ ...FIGHTER, name: 'Ann Lee', held: false });

  const counted = () => onlooker.notices.findLast(({ kind }) => kind === 'queue')?.lengths;
  await clock.runFor(1);
  await expect.poll(counted, PATIENTLY).toEqual({ ring: 1 });
  expect(await tab.room.request('leave', {})).toBe('ok');
  await clock.runFor(1);
  await expect.poll(counted, PATIENTLY).toEqual({ ring: 0 });
  expect(onlooker.notices.filter((notice) => JSON.stringify(notice).includes('Ann'))).toEqual([
    { kind: 'joined', fighter: { name: 'Ann Lee', face: FIGHTER.face, badge: expect.any(String) } },
  ]);
});
