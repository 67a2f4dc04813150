import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { EVENT_KINDS, NOBODY, readEvent, writeEvent } from '../../../shared/track/events.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { TICK_SECONDS, toSeconds } from '../../../shared/track/ticks.ts';
import { TrackWriter } from '../../../shared/track/writer.ts';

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
  const stored = `look spawn remove set statuses gauge wall bump hop windup parry hit heal block
    knockout revive dash teleport area beam bolt score overtime end`.split(/\s+/);
  expect(EVENT_KINDS.slice(0, stored.length)).toEqual(stored);
});
