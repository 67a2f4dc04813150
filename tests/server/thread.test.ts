import { expect, test } from 'vitest';
import { Thread, ThreadClosed } from '../../server/thread.ts';

test('a thread that cannot start fails each task, and ends nothing else', async () => {
  await using thread = new Thread('no-such-worker');
  await expect(thread.run({})).rejects.toThrow(/./);
  await expect(thread.run({})).rejects.toThrow(/./);
});

const FICKLE = '../tests/fixtures/fickle-worker';

test('callers who each ask again at once take equal turns', async () => {
  await using thread = new Thread(FICKLE);
  const turns = [];
  const ask = async (name: string) => {
    for (let i = 0; i < 5; i++) turns.push(await thread.run(name));
  };
  await Promise.all(['a', 'b', 'c', 'd'].map(ask));
  expect(turns.join('')).toBe('abcd'.repeat(5));
});

test('a task that kills the thread fails alone, and those left at the close are told so', async () => {
  const thread = new Thread(FICKLE);
  const fates = await Promise.allSettled(['a', 'die', 'b'].map((task) => thread.run(task)));
  expect(fates.map(({ status, value }) => value ?? status)).toEqual(['a', 'rejected', 'b']);
  const left = Promise.allSettled([thread.run('c'), thread.run('d')]);
  await thread[Symbol.asyncDispose]();
  expect((await left).map(({ reason }) => reason instanceof ThreadClosed)).toEqual([true, true]);
});
