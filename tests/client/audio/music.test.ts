import { expect, test } from 'vitest';
import { INSTRUMENTS } from '../../../client/audio/instruments.ts';
import { intensityOf, Music } from '../../../client/audio/music.ts';
import { SAMPLE_RATE, synthesise } from '../../../client/audio/synth.ts';
import { tonesAt } from '../../../client/audio/tune.ts';
import { Reel } from '../../../client/show/reel.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { scriptedTrack, strike } from '../../fixtures/scripted-track.ts';

const A_MINOR = [0, 2, 3, 5, 7, 8, 10];
const LOOP = Array.from({ length: 128 }, (_, step) => step);
const INTENSITIES = [0, 0.2, 0.4, 0.6, 0.8, 1];

/** One fighter loses a tenth of its health every 2 s, and is beaten at 20 s. */
const rout = () =>
  Playhead.of(
    scriptedTrack(23, [
      ...Array.from({ length: 10 }, (_, i) => [2 * i + 2, strike(0, 10)]),
      [20, { kind: 'end', winner: 1 }],
    ]),
  );

/** Gives the notes of `seconds` of frames, in which the show runs at `rate`. */
function listener() {
  const clock = { time: 0, showTime: () => clock.time };
  const [reel, music] = [new Reel(rout(), clock), new Music()];
  let now = 0;
  return (seconds: number, rate = 1) =>
    Array.from({ length: Math.round(seconds * 60) }, () => {
      clock.time += rate / 60;
      now += 1 / 60;
      const frame = reel.turn(() => {});
      return music.notesFor(frame, now);
    }).flat();
}

test('every note is in A minor, and the pitched instruments are tuned to A', () => {
  const tones = INTENSITIES.flatMap((intensity) => LOOP.flatMap((at) => tonesAt(at, intensity)));
  const classes = new Set(tones.map(({ semitones }) => (semitones + 24) % 12));
  expect([...classes].sort((a, b) => a - b)).toEqual(A_MINOR);

  for (const name of ['bass', 'pluck', 'lead']) {
    const samples = synthesise(INSTRUMENTS[name]).subarray(0, SAMPLE_RATE / 6);
    const strengthAt = (semitones: number) => {
      const step = (2 * Math.PI * 440 * 2 ** (semitones / 12)) / SAMPLE_RATE;
      const along = (wave) => samples.reduce((sum, sample, i) => sum + sample * wave(i * step), 0);
      return Math.hypot(along(Math.sin), along(Math.cos));
    };
    const strengths = Array.from({ length: 43 }, (_, i) => strengthAt(i - 30));
    expect(Math.abs((strengths.indexOf(Math.max(...strengths)) - 30) % 12), name).toBe(0);
  }
});

test('each rise in intensity adds notes', () => {
  const counts = INTENSITIES.map((level) => LOOP.flatMap((step) => tonesAt(step, level)).length);
  counts.slice(1).forEach((count, i) => expect(count).toBeGreaterThan(counts[i]));
});

test('intensity follows the health that is lost, and is full before the end', () => {
  const playhead = rout();
  const levels = [0, 5, 11, 17].map((time) => {
    playhead.seek(time);
    return intensityOf(playhead.scene, time);
  });
  expect(levels).toEqual([0, 0.25, 0.625, 1].map((level) => expect.closeTo(level)));
});

test('the music grows busier through a fight, and stops at the verdict', () => {
  const hear = listener();
  const [early, , late] = [hear(4), hear(12), hear(4)];
  expect(late.length).toBeGreaterThan(3 * early.length);
  hear(0.5);
  expect(hear(2)).toEqual([]);
});

test('a cut starts the tune again, unless it is to the same moment, as after a nudge', () => {
  const notesAfter = (cutTo?: number) => {
    const { scene } = new Reel(rout(), { showTime: () => 0 }).turn(() => {});
    const music = new Music();
    const frames = Array.from({ length: 240 }, (_, frame) => {
      const cut = frame === 100 && cutTo !== undefined;
      const time = frame / 60 + (frame >= 100 && cutTo !== undefined ? cutTo - 100 / 60 : 0);
      return music.notesFor({ scene, time, cut, elapsed: frame === 100 ? 0 : 1 / 60 }, frame / 60);
    });
    return frames.slice(100).flat();
  };
  expect(notesAfter(100 / 60)).toEqual(notesAfter());
  expect(notesAfter(0)).not.toEqual(notesAfter());
});

test('it rests in a pause and through a single step, and then makes up for nothing', () => {
  const hear = listener();
  hear(1);
  expect([...hear(5, 0), ...hear(1 / 60), ...hear(1, 0)]).toEqual([]);
  const resumed = hear(2);
  expect(resumed).not.toEqual([]);
  expect(Math.min(...resumed.map(({ at }) => at))).toBeGreaterThan(7);
});
