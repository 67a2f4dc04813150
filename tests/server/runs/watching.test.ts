import { expect, onTestFinished, test } from 'vitest';
import { PATIENTLY } from '../../fixtures/viewer.ts';
import { cardRoom } from './card-room.ts';

/** The events of a run, as they come. */
async function watch(url: string, id: string, cookie = '') {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const response = await fetch(`${url}api/runs/${id}/events`, {
    headers: { cookie },
    signal: stop.signal,
  });
  let text = '';
  const collect = new WritableStream({ write: (part) => void (text += part) });
  response.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(collect)
    .catch(() => {});
  const events = () =>
    text
      .split('\n\n')
      .slice(0, -1)
      .map((event) => JSON.parse(event.replace('data: ', '')));
  return {
    status: response.status,
    events,
    latest: () => expect.poll(() => events().at(-1), PATIENTLY),
  };
}

test("a run's moves, pools and payouts are pushed, and each watcher gets only their own wallet", async () => {
  const { server, ann, bob, cat } = await cardRoom();
  const id = await ann.start();
  const [own, anonymous] = [await watch(server.url, id, bob.cookie), await watch(server.url, id)];
  await anonymous.latest().toMatchObject({ own: false, view: { phase: 'draft' } });

  await bob.bet(id, 1, 0, 100);
  await cat.bet(id, 1, 1, 300);
  await own
    .latest()
    .toMatchObject({ betting: { market: { pools: [100, 300] }, wallet: { balance: 900 } } });
  expect(own.events().at(-1).view).toBeUndefined();

  await ann.reach(id, 'shop');
  await own
    .latest()
    .toMatchObject({ betting: { wallet: { balance: 1300 }, settled: [{ paid: 400 }] } });
  await expect
    .poll(() => anonymous.events().findLast(({ view }) => view).view.phase, PATIENTLY)
    .toBe('shop');
  expect(new Set(anonymous.events().map(({ betting }) => betting.wallet.balance))).toEqual(
    new Set([1000]),
  );
});

test("today's daily run is pushed to nobody else", async () => {
  const { server, ann, bob } = await cardRoom();
  expect((await watch(server.url, await ann.start(true), bob.cookie)).status).toBe(403);
});
