import { expect, test } from 'vitest';
import { Thread } from '../../server/thread.ts';

test('a thread that cannot start fails each task, and ends nothing else', async () => {
  await using thread = new Thread('no-such-worker');
  await expect(thread.run({})).rejects.toThrow(/./);
  await expect(thread.run({})).rejects.toThrow(/./);
});
