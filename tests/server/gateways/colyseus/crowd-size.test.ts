import { expect, test } from 'vitest';
import { Playhead } from '../../../../shared/track/playhead.ts';
import { quickDuels, riggedDuel } from '../../../fixtures/quick-duels.ts';
import { testServer } from '../../../fixtures/test-server.ts';
import { PATIENTLY, viewer } from '../../../fixtures/viewer.ts';

test('500 people join at once in mid-fight, and each can play the fight from there', async () => {
  const programme = quickDuels([riggedDuel(0, 20)]);
  const { url, clock } = await testServer({ ARENA_BET_SECONDS: '0' }, { programme });
  const first = await viewer(url);
  if (!first.welcome.view.next) await first.hears('announce');
  await clock.runUntil(() => first.notices.some(({ phase }) => phase === 'fight'));
  await clock.runFor(8);

  const crowd = await Promise.all(Array.from({ length: 500 }, () => viewer(url)));
  await clock.runFor(1);
  for (const { welcome, hears, batches } of crowd) {
    expect(welcome.view.phase).toBe('fight');
    await hears('viewers');
    const playhead = new Playhead((await hears('track')).keyframe);
    for (const batch of batches) playhead.append(batch);
    playhead.advance(Infinity);
    expect(playhead.scene.entities.size).toBeGreaterThan(2);
  }
  await expect.poll(async () => (await first.hears('viewers')).count, PATIENTLY).toBe(501);
});
