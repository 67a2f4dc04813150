import { beforeEach, expect, test, vi } from 'vitest';
import {
  PendingRequests,
  SENT_PATIENCE_MS,
  UNSENT_PATIENCE_MS,
} from '../../../client/net/pending-requests.ts';

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

const never = () => new Promise<never>(() => {});

test('a request that a frozen server carried out is done, once the next connection says so', async () => {
  const requests = new PendingRequests();
  requests.connect(never);
  const reply = requests.add('bet', { id: 'a' });
  await vi.advanceTimersByTimeAsync(15_000);
  requests.disconnect();
  await vi.advanceTimersByTimeAsync(4000);
  const send = vi.fn<() => Promise<'repeated'>>(async () => 'repeated');
  requests.connect(send);
  expect(await reply).toBe('ok');
  expect(send.mock.calls).toEqual([['bet', { id: 'a' }]]);
});

test('a bet whose second copy comes too late is not said to have been refused', async () => {
  const requests = new PendingRequests();
  requests.connect(never);
  const failure = requests.add('bet', { id: 'a' }).catch(String);
  requests.connect(async () => 'late');
  expect(await failure).toContain('may or may not have gone through');
  expect(await requests.add('bet', { id: 'b' })).toBe('late');
});

test.each([
  ['never sent', undefined, UNSENT_PATIENCE_MS, 'is not answering'],
  ['sent', never, SENT_PATIENCE_MS, 'may or may not have gone through'],
])('one that was %s is given up in true words, and not sent later', async (_, line, ms, words) => {
  const requests = new PendingRequests();
  if (line) requests.connect(line);
  const failure = requests.add('say', {}).catch(String);
  await vi.advanceTimersByTimeAsync(ms);
  expect(await failure).toContain(words);
  const send = vi.fn<typeof never>(never);
  requests.connect(send);
  expect(send).not.toHaveBeenCalled();
});
