import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { EVENT_KINDS, NOBODY, readEvent, writeEvent } from '../../../shared/track/events.ts';
import { readLiveBatch, writeLiveBatch } from '../../../shared/track/live/live-batch.ts';
import { pack, unpack } from '../../../shared/track/packing.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { motionLength, readRecords } from '../../../shared/track/records.ts';
import { TICK_SECONDS, toSeconds } from '../../../shared/track/ticks.ts';
import { TrackWriter } from '../../../shared/track/writer.ts';
import { writeRecords } from '../../fixtures/records.ts';

const within = (limit: number) => fc.double({ min: -limit, max: limit, noNaN: true });

test('any motion at all, jumps included, reads back within 1 px', async () => {
  const spell = fc.record(
    {
      ticks: fc.integer({ min: 1, max: 200 }),
      x: within(2000),
      vx: within(5000),
      vy: within(5000),
      ax: within(3000),
      ay: within(3000),
      spin: within(60),
      spinUp: within(40),
    },
    { requiredKeys: ['ticks'] },
  );
  const readsBack = fc.property(fc.array(spell, { minLength: 1 }), (spells) => {
    const writer = new TrackWriter();
    const seen = writer.spawn(0, { kind: 'shot', radius: 1, tint: 'red' }, NOBODY);
    const real = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0, ax: 0, ay: 0, spinUp: 0 };
    const path = spells.flatMap(({ ticks, ...change }) => {
      Object.assign(real, change);
      return Array.from({ length: ticks }, () => {
        real.x += (real.vx += real.ax * TICK_SECONDS) * TICK_SECONDS;
        real.y += (real.vy += real.ay * TICK_SECONDS) * TICK_SECONDS;
        real.angle += (real.spin += real.spinUp * TICK_SECONDS) * TICK_SECONDS;
        writer.follow(seen, real);
        writer.endTick();
        return { ...real };
      });
    });

    const playhead = Playhead.of(writer.whole());
    const errors = path.map(({ x, y, angle }, tick) => {
      playhead.advance(toSeconds(tick));
      const [shown] = playhead.scene.entities.values();
      return Math.max(Math.hypot(shown.x - x, shown.y - y), Math.abs(shown.angle - angle) * 40);
    });
    expect(Math.max(...errors)).toBeLessThan(1);
  });
  await fc.assert(readsBack, { seed: 1, numRuns: 200 });
});

test('every kind of event survives being written and read', async () => {
  const kind = fc.nat(EVENT_KINDS.length - 1);
  const survives = fc.property(kind, fc.array(fc.nat(300), { minLength: 8 }), (code, fields) => {
    const event = readEvent([code, ...fields]);
    expect(event?.kind).toBe(EVENT_KINDS[code]);
    expect(event && readEvent(writeEvent(event))).toEqual(event);
  });
  await fc.assert(survives, { seed: 1, numRuns: 1000 });
});

test('event kinds keep the numbers that stored replays use', () => {
  const stored = `wall spawn remove set hit windup bump parry look statuses gauge hop heal block
    knockout revive dash teleport area beam bolt score overtime end`.split(/\s+/);
  expect(EVENT_KINDS.slice(0, stored.length)).toEqual(stored);
});

test('any records come back from their bytes as they were', async () => {
  const size = fc.oneof(fc.nat(20), fc.nat(), fc.integer({ min: 0, max: 2 ** 50 }));
  const field = fc.oneof(fc.integer({ min: -300, max: 300 }), fc.maxSafeInteger(), fc.string());
  const record = fc.oneof(
    size.map((ticks) => [-1 - ticks]),
    fc.tuple(fc.nat(99), fc.array(field)).map(([kind, fields]) => [[kind, ...fields]]),
    fc
      .tuple(
        fc.nat(9),
        fc.array(
          fc.oneof(
            fc.integer({ min: -1, max: 3 }),
            size.map((n) => -(n >>> 1) + 0),
          ),
        ),
      )
      .map(([kind, fields]) => [[kind, ...fields]]),
    fc
      .tuple(fc.nat(63), fc.array(size, { minLength: 10 }))
      .map((motion) => motion.flat().slice(0, motionLength(motion[0]))),
  );
  const comeBack = fc.property(fc.nat(), fc.array(record), (endTick, some) => {
    const records = some.flat();
    expect(readRecords(writeRecords(endTick, records))).toEqual({ endTick, records });
    expect(readLiveBatch(writeLiveBatch({ endTick, records }))).toEqual({ endTick, records });
  });
  await fc.assert(comeBack, { seed: 1, numRuns: 500 });
});

test('records keep the bits that stored replays use', () => {
  const bytes = writeRecords(9, [-3, [0, 1, -14], 0b11_01_10, 1, 2, 3, 4, 5, 6, 7, 8, [8, 'x']]);
  expect(Buffer.from(bytes).toString('hex')).toBe('9309c4096bba7d6dd4f2bd78829208a178');
});

test('a batch that stops in the middle of a record is refused', () => {
  const [endTick, bits] = unpack(writeRecords(9, [1, 0, 4, 4]));
  expect(() => readRecords(pack([endTick, bits.subarray(0, -1)]))).toThrow('middle of a record');
  const [, spelled] = unpack(writeRecords(9, [[8, 'x']]));
  expect(() => readRecords(pack([endTick, spelled]))).toThrow('An event is missing');
});
