import { expect, test } from 'vitest';
import { hostedServer } from '../../fixtures/hosted-server.ts';
import { PATIENTLY } from '../../fixtures/viewer.ts';

test('a second Sam is Sam 2 to themselves, to the chat and to the host', async () => {
  const { guest, host } = await hostedServer();
  const [sam, other] = [await guest('Sam'), await guest('Other')];
  expect(await other.request('rename', { name: '\u2800' })).toBe('bad-name');
  expect(await other.request('rename', { name: 'Sam\u2060' })).toBe('ok');
  expect(other.latest('guest').name).toBe('Sam 2');

  await other.request('say', { text: 'bet 455 on red' });
  const lines = () => sam.latest('chat').lines;
  await expect.poll(lines, PATIENTLY).toMatchObject([{ name: 'Sam 2', text: 'bet 455 on red' }]);
  const { people } = await host('GET', '/rooms/main/guests');
  expect(people.map(({ name }) => name).toSorted()).toEqual(['Sam', 'Sam 2']);
});

test('a name that the filter refuses is taken and shown once the host allows it', async () => {
  const { guest, host } = await hostedServer();
  const harshit = await guest('Harshit');
  expect(await harshit.request('rename', { name: 'Dick' })).toBe('rude-name');
  await host('PATCH', '/rooms/main', { allowedNames: ['Dick'] });
  expect(await harshit.request('rename', { name: 'Dick' })).toBe('ok');
  await harshit.request('say', { text: 'hello' });
  await expect
    .poll(() => harshit.latest('chat').lines, PATIENTLY)
    .toMatchObject([{ name: 'Dick' }]);
});
