import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { TrackEvent } from '../../../shared/track/events.ts';
import type { Frame } from '../../../shared/track/frames.ts';
import {
  MAX_LAG_SECONDS,
  MEMORY_SECONDS,
  showTimeAt,
  trackTimeAt,
} from '../../../shared/track/warp.ts';
import { strike } from '../../fixtures/scripted-track.ts';

const END: TrackEvent = { kind: 'end', winner: 0 };
const frame = (tick: number, ...events: TrackEvent[]): Frame => ({ tick, events, moves: [] });

/** Hits at any spacing, thick round the one that stops time most often, then the final blow. */
const fights = fc
  .array(fc.oneof(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 46, max: 60 })), {
    minLength: 1,
    maxLength: 40,
    size: 'max',
  })
  .map((gaps) => {
    let tick = 0;
    const frames = gaps.map((gap) => frame((tick += gap), strike()));
    frames.at(-1)!.events.push(END);
    return frames;
  });

const moments = (frames: Frame[]) =>
  Array.from({ length: frames.at(-1)!.tick / 4 + 150 }, (_, i) => i / 30);

test('a hit after a lull stops time for a moment, which is then paid back', () => {
  const frames = [frame(240, strike())];
  expect(trackTimeAt(frames, 1.99)).toBeCloseTo(1.99, 6);
  expect(trackTimeAt(frames, 2.01)).toBeCloseTo(2, 6);
  expect(trackTimeAt(frames, 2.079)).toBeCloseTo(2, 6);
  expect(trackTimeAt(frames, 2.11)).toBeGreaterThan(2.005);
  expect(trackTimeAt(frames, 3.3)).toBeCloseTo(3.3, 6);
});

test('a flurry and damage over time do not stop it', () => {
  const flurry = Array.from({ length: 100 }, (_, i) => frame(i * 12, strike()));
  expect(trackTimeAt(flurry, 8)).toBeCloseTo(8, 6);
  const poison = frame(240, { kind: 'hit', id: 0, by: 1, amount: 1, cause: 'status' });
  expect(trackTimeAt([poison], 2.05)).toBeCloseTo(2.05, 6);
});

test('the final blow plays at a third of the speed for half a second', () => {
  const frames = [frame(240, strike(), END)];
  expect(trackTimeAt(frames, 2.25)).toBeCloseTo(2 + 0.25 * 0.33, 4);
  expect(trackTimeAt(frames, 2.5)).toBeCloseTo(2 + 0.5 * 0.33, 4);
  expect(trackTimeAt(frames, 6)).toBeCloseTo(6, 6);
});

test('the picture never runs backwards, races, leads the clock or lags past the bound', async () => {
  const holds = (frames: Frame[]) => {
    let last = 0;
    return moments(frames).every((showTime) => {
      const time = trackTimeAt(frames, showTime);
      const rate = (time - last) * 30;
      last = time;
      return (
        rate > -1e-6 && rate < 1.5 && time <= showTime && showTime - time < MAX_LAG_SECONDS - 1e-3
      );
    });
  };
  await fc.assert(fc.property(fights, holds), { seed: 1, numRuns: 60 });
});

test('a late joiner, who has only the track so far and not its start, sees the same moment', async () => {
  const agrees = (frames: Frame[]) =>
    moments(frames).every((showTime) => {
      const from = showTime - MEMORY_SECONDS - MAX_LAG_SECONDS;
      const known = frames.filter(({ tick }) => tick / 120 >= from && tick / 120 <= showTime);
      return trackTimeAt(known, showTime) === trackTimeAt(frames, showTime);
    });
  await fc.assert(fc.property(fights, agrees), { seed: 2, numRuns: 30 });
});

test('a seek to any moment of the track lands on it', async () => {
  const lands = (frames: Frame[]) =>
    moments(frames).every(
      (time) => Math.abs(trackTimeAt(frames, showTimeAt(frames, time)) - time) < 1e-6,
    );
  await fc.assert(fc.property(fights, lands), { seed: 3, numRuns: 30 });
});
