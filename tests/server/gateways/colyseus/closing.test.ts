import { matchMaker } from '@colyseus/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { testServer } from '../../../fixtures/test-server.ts';
import { PATIENTLY, viewer } from '../../../fixtures/viewer.ts';

test('a viewer whose seat is confirmed just after a room has closed does not keep it alive', async () => {
  const { url } = await testServer();
  const watcher = await viewer(url);
  // In a cluster, this is a wait for Redis.
  const answer = Promise.withResolvers();
  const counting = vi.spyOn(matchMaker.driver, 'update').mockReturnValueOnce(answer.promise);
  onTestFinished(() => counting.mockRestore());
  viewer(url).catch(() => {});
  await expect.poll(() => counting.mock.calls, PATIENTLY).toHaveLength(1);

  void matchMaker.getLocalRoomById('main').room.close();
  await watcher.left;
  answer.resolve(true);
  await expect.poll(() => matchMaker.getLocalRoomById('main') === undefined, PATIENTLY).toBe(true);
});
