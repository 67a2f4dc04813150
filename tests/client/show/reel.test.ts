import { expect, test } from 'vitest';
import { Reel } from '../../../client/show/reel.ts';
import { Transport } from '../../../client/show/transport.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { scriptedTrack, strike } from '../../fixtures/scripted-track.ts';

const track = scriptedTrack(
  20,
  [2, 4, 6, 8].map((at) => [at, strike()]),
);

function show(options = {}, runsUnseen = true) {
  let now = 0;
  const transport = new Transport({ nowSeconds: () => now, runsUnseen });
  const playhead = Playhead.of(track);
  const reel = new Reel(playhead, transport, options);
  const hits: number[] = [];
  const turn = (seconds = 0) => {
    now += seconds;
    return reel.turn(({ kind }) => kind === 'hit' && hits.push(now));
  };
  const run = (seconds: number) =>
    Array.from({ length: Math.round(seconds * 60) }, () => turn(1 / 60));
  turn();
  return { transport, playhead, hits, turn, run };
}

test('events are told once, as they are shown, and time stands still in a hit stop', () => {
  const { hits, run } = show();
  const frames = run(5);
  expect(hits.map((at) => Math.round(at * 10) / 10)).toEqual([2, 4]);
  expect(frames.filter(({ timeScale }) => timeScale < 0.01).length).toBeGreaterThanOrEqual(6);
  expect(frames.some(({ cut }) => cut)).toBe(false);
});

test('a steered match has no hit stop', () => {
  for (const { time, showTime } of show({ steered: true }).run(5)) expect(time).toBe(showTime);
});

test('after a long gap it cuts to the present and tells nothing', () => {
  const { hits, turn } = show();
  const { cut, time, scene, elapsed } = turn(15);
  expect({ cut, elapsed, hits }).toEqual({ cut: true, elapsed: 0, hits: [] });
  expect(time).toBeCloseTo(15);
  expect(scene.entities.get(0)!.hp).toBe(80);
});

test('a replay waits while its tab is hidden, and gives nothing away', () => {
  const { turn, run } = show({}, false);
  run(1);
  expect(turn(60)).toMatchObject({ cut: false, time: expect.closeTo(1.25) });
});

test('even a short seek is silent, either way', () => {
  const { transport, hits, turn, run } = show();
  run(1.9);
  transport.seek(2.3);
  expect(turn().scene.entities.get(0)!.hp).toBe(95);
  transport.seek(1.9);
  expect(turn().scene.entities.get(0)!.hp).toBe(100);
  expect(hits).toEqual([]);
});

test('track that comes late is made up for gently', () => {
  const { playhead, run } = show();
  playhead.end = 0.5;
  expect(run(1).at(-1)!.time).toBe(0.5);
  playhead.end = 20;
  const frames = run(0.95);
  expect(Math.max(...frames.map(({ timeScale }) => timeScale))).toBeLessThan(1.61);
  expect(frames.some(({ cut }) => cut)).toBe(false);
  expect(frames.at(-1)!.time).toBeCloseTo(1.95);
});

test('a pause holds the picture, and a step forward tells its events', () => {
  const { transport, hits, turn, run } = show();
  run(1.95);
  transport.pause();
  expect(turn(30)).toMatchObject({ cut: false, elapsed: 0, time: expect.closeTo(1.95) });
  transport.step(0.06);
  expect(turn().time).toBeCloseTo(2);
  expect(hits).toHaveLength(1);
});

test('slow frames at a high speed are not taken for a gap', () => {
  const { transport, hits, turn } = show();
  transport.setSpeed(8);
  for (let i = 0; i < 5; i++) turn(0.25);
  expect(hits).toHaveLength(4);
});

test('a held clock stands at its moment, however long the first picture takes', async () => {
  const { transport, turn } = show();
  const picture = Promise.withResolvers<void>();
  transport.seek(1);
  const released = transport.holdUntil(picture.promise);
  expect(turn(1.6).showTime).toBe(1);
  picture.resolve();
  await released;
  expect(turn(0.5).showTime).toBe(1.5);
});
