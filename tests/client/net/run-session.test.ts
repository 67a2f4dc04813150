import { expect, onTestFinished, test, vi } from 'vitest';
import { RunSession } from '../../../client/net/run-session.ts';
import { testServer } from '../../fixtures/test-server.ts';
import { newGuest } from '../../fixtures/viewer.ts';

/** Two devices of one player, at the start of a run on a real server. */
async function twoDevices() {
  const { url } = await testServer();
  const { cookie } = await newGuest(url);
  const plainFetch = fetch;
  onTestFinished(() => vi.unstubAllGlobals());
  vi.stubGlobal('document', { baseURI: url });
  vi.stubGlobal('fetch', (to, init) => plainFetch(to, { ...init, headers: { cookie } }));
  const started = await fetch(`${url}api/runs`, { method: 'POST', body: '{"daily":false}' });
  const page = await (await fetch(`${url}api/runs/${(await started.json()).id}`)).json();
  return [new RunSession(page), new RunSession(page)];
}

test('a second tap, made before the first is answered, takes no card that was never seen', async () => {
  const [session] = await twoDevices();
  const secondCard = () => session.page.value.view.offers[1].id;
  const seen = secondCard();
  const [first, second] = [0, 1].map((offer) => session.choose({ kind: 'draft', offer }));
  await first;
  // By chance, the next deal may have the same card in that place.
  const isStillThere = secondCard() === seen;
  const [{ status }] = await Promise.allSettled([second]);
  expect([status, session.page.value.view.version]).toEqual(
    isStillThere ? ['fulfilled', 2] : ['rejected', 1],
  );
});

test('a move that another device has forestalled is refused, and the page catches up', async () => {
  const [phone, laptop] = await twoDevices();
  await phone.choose({ kind: 'draft', offer: 0 });
  await expect(laptop.choose({ kind: 'retire' })).rejects.toThrow('The run has moved on');
  expect(laptop.page.value.view).toEqual(phone.page.value.view);
});

test('an arrow that is turned there and back faster than the server answers ends where it was left', async () => {
  const [session] = await twoDevices();
  const view = () => session.page.value.view;
  while (view().phase === 'draft') await session.choose({ kind: 'draft', offer: 0 });
  const { key } = view().hand.find(({ kind, cost }) => kind === 'ball' && cost <= view().mana);
  await session.choose({ kind: 'place', key, at: 'centre' });
  const { version } = view();
  await Promise.all(
    [15, 30, 45, 30, 15].map((degrees) => session.choose({ kind: 'aim', key, degrees })),
  );
  expect(view()).toMatchObject({ version: version + 1, table: [{ aim: 15 }] });
});
