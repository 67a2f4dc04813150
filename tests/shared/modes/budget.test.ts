import { expect, test } from 'vitest';
import { WORK } from '../../../shared/engine/rules/allowance.ts';
import { Match, playMatch } from '../../../shared/modes/match.ts';
import { replayOf } from '../../../shared/replay/record.ts';
import {
  LARGEST_REPLAY_BYTES,
  readReplay,
  writeReplay,
} from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { TrackBudget } from '../../../shared/track/budget.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { toTicks } from '../../../shared/track/ticks.ts';
import { TrackWriter } from '../../../shared/track/writer.ts';
import { houseSpec } from '../../fixtures/matches.ts';
import { swarmSpec } from '../../fixtures/swarm.ts';

const LONGEST_FIGHT_TICKS = toTicks(122);

test('a swarm of 64 is held to its share of work, and its replay opens, verifies and is true', () => {
  const spec = swarmSpec(64, 'sandbox', { seconds: 12 });
  const match = new Match(spec, 'swarm');
  while (!match.over) match.step();
  const replay = readReplay(writeReplay(replayOf(match)));
  const playhead = Playhead.of(replay.track);
  const spawns = playhead.frames.flatMap(({ events }) =>
    events.filter(({ kind }) => kind === 'spawn'),
  );
  expect(spawns.length * WORK.perBody).toBeLessThan(64 * WORK.atOnce + match.tick * WORK.perStep);
  expect(Math.max(...match.world.balls.map(({ allowance }) => allowance.work))).toBeLessThan(
    WORK.atOnce / 2,
  );

  playhead.seek(playhead.end);
  for (const { id, hp } of match.world.balls)
    expect(playhead.scene.entities.get(id).hp).toBe(Math.ceil(hp - 1e-9));
  expect(verifyReplay(replay).ok).toBe(true);
  expect(playMatch(spec, 'swarm', { record: false }).result).toEqual(match.result);
});

test('the fullest arena, with every body astray on every tick, gives a track that fits in a replay', () => {
  const writer = new TrackWriter(new TrackBudget());
  const bodies = Array.from({ length: 640 }, (_, id) =>
    writer.spawn(id, { kind: id < 128 ? 'ball' : 'shot', radius: 5 }, -1),
  );
  for (let tick = 0; tick < LONGEST_FIGHT_TICKS; tick++) {
    const far = ((tick * 7919) % 601) - 300;
    const real = {
      x: far,
      y: -far,
      angle: far / 100,
      vx: far,
      vy: far,
      spin: far / 20,
      ax: far,
      ay: far,
      spinUp: far,
    };
    for (let a = 0; a < 100; a++) writer.emit({ kind: 'parry', a, b: a + 1, x: far, y: far });
    for (const body of bodies) writer.follow(body, real);
    writer.endTick();
  }
  expect(writer.full).toBe(false);
  expect(writer.whole().length).toBeLessThan(LARGEST_REPLAY_BYTES * 0.75);
});

test('a match whose track can hold no more is stopped as a draw', () => {
  const match = new Match(houseSpec('duel', ['sword', 'bow']), 'full');
  for (let radius = 0; radius < 3100; radius++)
    match.track.look({ kind: 'zone', radius, tint: 'red' });
  while (!match.over) match.step();
  expect(match.result).toMatchObject({ winner: null, seconds: expect.closeTo(0, 1) });
  expect(Playhead.of(match.track.whole()).end).toBeGreaterThan(2);
});

test.each([
  ['duel', ['wrench', 'bow']],
  ['royale', ['wrench', 'bow', 'fang', 'grimoire', 'hammer', 'guitar', 'dart', 'planet']],
])('the budget leaves an ordinary %s just as it was', (mode, weapons) => {
  const spec = houseSpec(mode, weapons);
  // The first edition has no budget. Its track says less of weapons and blows, and the same of all else.
  const [now, first] = [spec, { ...spec, edition: undefined }].map((each) => {
    const { result, track } = playMatch(each, 'same');
    const playhead = Playhead.of(track.whole());
    const kinds = playhead.frames.flatMap(({ events }) => events.map(({ kind }) => kind));
    playhead.seek(playhead.end);
    const places = [...playhead.scene.entities.values()].map(({ x, y }) => [x, y]);
    return { result, places, kinds: kinds.filter((kind) => kind !== 'set' && kind !== 'look') };
  });
  expect(now).toEqual(first);
});
