import { describe, expect, test } from 'vitest';
import { shownHealth } from '../../../shared/engine/health.ts';
import { Random } from '../../../shared/math/random.ts';
import { Match } from '../../../shared/modes/match.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { readRecords } from '../../../shared/track/records.ts';
import { toSeconds } from '../../../shared/track/ticks.ts';
import { houseSpec, weaponIds } from '../../fixtures/matches.ts';
import { writeRecords } from '../../fixtures/records.ts';

const BATCH_TICKS = 60;

/** Plays a match as a room does, noting where everything really was on each tick. */
function broadcast(spec, seed: string) {
  const match = new Match(spec, seed);
  const { world, track } = match;
  const snapshot = () =>
    [...world.balls, ...world.shots, ...world.zones].map((body) => {
      const { id, angle, radius, side, ends } = body;
      const { x, y } = ends?.start ?? body;
      return {
        id,
        x,
        y,
        angle,
        radius,
        side,
        tiedTo: ends?.end.id ?? -1,
        hp: body === body.holder ? shownHealth(body.holder) : 0,
      };
    });
  const truth = [snapshot()];
  const batches = [];
  while (!match.over) {
    match.step();
    truth.push(snapshot());
    if (match.tick % BATCH_TICKS === 0 || match.over) {
      batches.push({ tick: match.tick, bytes: track.takeBatch(), keyframe: track.keyframe() });
    }
  }
  return { match, truth, batches };
}

/** The worst error in pixels; Infinity if anything is missing, extra, or otherwise wrong. */
function errorOf({ scene }: Playhead, bodies) {
  if (scene.entities.size !== bodies.length + 1) return Infinity;
  const errors = bodies.map((body) => {
    const seen = scene.entities.get(body.id);
    if (!seen || seen.hp !== body.hp || seen.side !== body.side) return Infinity;
    if (seen.to - 1 !== body.tiedTo) return Infinity;
    // A line that is tied to a body starts wherever that body is seen.
    const { x, y } = scene.entities.get(seen.from - 1) ?? seen;
    const tipError = Math.abs(seen.angle - body.angle) * 40;
    return Math.max(
      Math.hypot(x - body.x, y - body.y),
      tipError,
      Math.abs(seen.radius - body.radius),
    );
  });
  return Math.max(0, ...errors);
}

describe.for([
  ['a duel', houseSpec('duel', ['sword', 'bow'])],
  ['a royale with half of the weapons', houseSpec('royale', weaponIds.slice(0, 40))],
  ['a royale with the other half', houseSpec('royale', weaponIds.slice(40))],
  ['nine unarmed balls', houseSpec('sandbox', [], { balls: 9, seconds: 20 })],
] as const)('in %s', ([name, spec]) => {
  const { match, truth, batches } = broadcast(spec, name);

  function worstErrorLive(playhead: Playhead, firstBatch: number) {
    let [worst, tick] = [0, batches[firstBatch - 1]?.tick ?? 0];
    for (const batch of batches.slice(firstBatch)) {
      playhead.append(batch.bytes);
      for (; tick <= batch.tick; tick++) {
        playhead.advance(toSeconds(tick));
        worst = Math.max(worst, errorOf(playhead, truth[tick]));
      }
    }
    expect(tick).toBe(truth.length);
    return worst;
  }

  test('a live viewer is within 1 px on every step', () => {
    expect(worstErrorLive(new Playhead(), 0)).toBeLessThan(1);
  });

  test('so is a late joiner, who also learns the result and who has fallen', () => {
    for (const joined of [1, batches.length >> 1, batches.length - 1]) {
      const playhead = new Playhead(batches[joined - 1].keyframe);
      expect(worstErrorLive(playhead, joined)).toBeLessThan(1);
      expect(match.result).toMatchObject(playhead.scene.outcome ?? { missing: true });
      const standing = match.world.balls.filter(({ look }) => look.role === 'fighter');
      expect(playhead.scene.fallen).toHaveLength(spec.fighters.length - standing.length);
    }
  });

  test('so is a seek, forwards or backwards', () => {
    const playhead = Playhead.of(match.track.whole());
    const random = new Random(name);
    for (const tick of [...Array.from({ length: 200 }, () => random.below(truth.length)), 0]) {
      playhead.seek(toSeconds(tick));
      expect(errorOf(playhead, truth[tick]), `tick ${tick}`).toBeLessThan(1);
    }
  });
});

describe('events', () => {
  const { match, batches } = broadcast(houseSpec('duel', ['gun', 'bow']), 'events');
  const eventsIn = (playhead: Playhead) => {
    const heard = [];
    playhead.advance(Infinity, (event, scene) => {
      heard.push({ ...event, present: !('id' in event) || scene.entities.has(event.id) });
    });
    return heard;
  };
  const whole = eventsIn(Playhead.of(match.track.whole()));

  test('are told while what they are about is still on stage', () => {
    expect(whole.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['hit', 'remove', 'knockout', 'end']),
    );
    expect(whole.filter(({ present }) => !present)).toEqual([]);
  });

  test('are the same live as in the stored track', () => {
    const live = new Playhead();
    for (const { bytes } of batches) live.append(bytes);
    live.seek(0);
    expect(eventsIn(live)).toEqual(whole);
  });

  test('add up to the health that the loser had', () => {
    const hits = whole.filter(({ kind, id }) => kind === 'hit' && id !== match.result?.winner);
    expect(hits.reduce((sum, { amount }) => sum + amount, 0)).toBe(100);
  });

  test('of a kind from a later release are skipped, as are fields added to a known one', () => {
    const { endTick, records } = readRecords(match.track.whole());
    const later = records.flatMap((record) =>
      Array.isArray(record)
        ? [
            [99, 'new'],
            [98, 1, 2],
            [...record, ...Array(8).fill(0), 7],
          ]
        : [record],
    );
    expect(eventsIn(Playhead.of(writeRecords(endTick, later)))).toEqual(whole);
  });

  test('that have not arrived are waited for', () => {
    const playhead = new Playhead();
    playhead.append(batches[0].bytes);
    playhead.advance(10);
    expect(playhead.time).toBe(0.5);
  });
});
