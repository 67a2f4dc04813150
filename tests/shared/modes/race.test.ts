import { expect, test } from 'vitest';
import { castSpec, houseSpec } from '../../../shared/modes/casting.ts';
import { lineupOf } from '../../../shared/modes/lineup.ts';
import { playMatch } from '../../../shared/modes/match.ts';
import { chartOf } from '../../../shared/replay/chart.ts';
import { highlightsIn } from '../../../shared/replay/highlights.ts';
import { placesIn } from '../../../shared/replay/places.ts';
import { replayOf } from '../../../shared/replay/record.ts';
import {
  LARGEST_REPLAY_BYTES,
  readReplay,
  writeReplay,
} from '../../../shared/replay/replay-file.ts';
import { raceNote } from '../../../shared/replay/standings.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { DASH, withYaml } from '../../fixtures/layouts.ts';
import { catalog } from '../../fixtures/matches.ts';

const COURSES = catalog.courses.map(({ id }) => id);
/** A race of 256 takes seconds to play, so it is run on every course only with `RUNS` set. */
const CROWDED = process.env.RUNS ? COURSES : ['deep-sea'];
const marblesIn = ({ world }) => world.scenery.filter(({ look }) => look.kind === 'ball');
const named = (names: string[]) => names.map((name, side) => ({ name, face: '🐸', side }));

test('there are eight courses', () => {
  expect(COURSES).toHaveLength(8);
});

// Where the last wins, nobody is placed as they stand: all but one must cross the line.
test.for(COURSES)('on %s, small and large fields all get home in time', (course) => {
  for (const balls of CROWDED.includes(course) ? [2, 30, 256] : [2, 30]) {
    const spec = houseSpec(catalog, 'race', 's', { course, balls, wins: 'last' });
    const match = playMatch(spec, `${course} ${balls}`, { record: balls === 256 });
    const { seconds, placings } = match.result;
    expect(seconds, `${balls}`).toBeLessThan(118);
    expect(placings.toSorted((a, b) => a - b)).toEqual([...Array(balls).keys()]);
    expect(marblesIn(match).filter(({ x }) => Math.abs(x) > 160)).toEqual([]);
    expect(match.track.whole().length).toBeLessThan(
      Math.min(12_000 * seconds, LARGEST_REPLAY_BYTES),
    );
  }
});

test("the deep sea's last paddle holds no straggler back for long", () => {
  const spec = houseSpec(catalog, 'race', 's', { course: 'deep-sea', balls: 12, wins: 'last' });
  for (const seed of ['a', 'b', 'c', 'd'])
    expect(playMatch(spec, seed, { record: false }).result.seconds).toBeLessThan(60);
});

test.for(COURSES)(
  'on %s, 30 marbles take 40 to 75 s, and the leader at half-way mostly loses',
  (course) => {
    const races = Array.from({ length: 7 }, (_, i) => {
      let leader;
      function watch(match) {
        if (leader !== undefined || match.tick % 12 !== 0) return;
        leader = marblesIn(match).find(({ y }) => y > match.world.arena.look.finish / 2)?.side;
      }
      const spec = houseSpec(catalog, 'race', 's', { course, balls: 30 });
      const { seconds, winner } = playMatch(spec, `${course} ${i}`, {
        record: false,
        watch,
      }).result;
      return { seconds, held: winner === leader };
    });
    expect(races.map(({ seconds }) => seconds).sort((a, b) => a - b)[3]).toSatisfy(
      (s) => s > 40 && s < 75,
    );
    expect(races.filter(({ held }) => held).length).toBeLessThan(4);
  },
);

test.for(['first', 'last'])(
  'where the %s wins, the track gives the places of the result, and verifies',
  (wins) => {
    const spec = castSpec(catalog, 'race', named(['Ann', 'Bo', 'Cy']), {
      course: 'candy-land',
      balls: 12,
      wins,
    });
    const replay = readReplay(writeReplay(replayOf(playMatch(spec, wins))));
    const playhead = Playhead.of(replay.track);
    expect(highlightsIn(chartOf(playhead))).toEqual([]);
    playhead.seek(playhead.end);
    const places = placesIn(playhead.scene, 12);
    expect(replay.result.placings.map((side) => places[side])).toEqual(
      [...places.keys()].map((i) => i + 1),
    );
    expect(verifyReplay(replay).ok).toBe(true);
    expect(playMatch(spec, wins, { record: false }).result).toEqual(replay.result);
  },
);

test('an entrant with several marbles has one place, by the best of them', () => {
  const spec = castSpec(withYaml(DASH), 'race', named(['Ann', 'Ann', 'Ann', 'Bo']), {
    course: 'dash',
  });
  const playhead = Playhead.of(playMatch(spec, 's').track.whole());
  playhead.seek(playhead.end);
  expect(
    placesIn(playhead.scene, 4)
      .filter(Boolean)
      .toSorted((a, b) => a - b),
  ).toEqual([1, 2]);
});

test('viewers see each marble within two pixels of where it is, in slow motion too', () => {
  const truth = [];
  const spec = houseSpec(catalog, 'race', 's', { course: 'sorting-office', balls: 8 });
  const watch = (match) => truth.push(marblesIn(match).map(({ id, x, y }) => ({ id, x, y })));
  const playhead = Playhead.of(playMatch(spec, 's', { watch }).track.whole());
  let worst = 0;
  for (let tick = 2; tick <= truth.length; tick += 2) {
    playhead.advance(tick / 120);
    for (const { id, x, y } of truth[tick - 1]) {
      const seen = playhead.scene.entities.get(id);
      worst = Math.max(worst, Math.hypot(seen.x - x, seen.y - y));
    }
  }
  expect(worst).toBeLessThan(2);
});

test('a course that nobody can finish still places everyone', () => {
  const stuck = DASH.replace(
    'parts: [',
    'parts: [{ kind: zone, at: [0, 0], size: [320, 60], wind: [0, -2000], drag: 8 }, ',
  );
  const { seconds, placings } = playMatch(
    houseSpec(withYaml(stuck), 'race', 's', { course: 'dash', balls: 3 }),
    's',
  ).result;
  expect([seconds, placings.length]).toEqual([118, 3]);
});

test.for(['race', 'heptagon'])('a %s takes names, and numbers any others', (mode) => {
  const namesIn = (fighters, options) =>
    lineupOf(castSpec(catalog, mode, named(fighters), options)).map(({ name }) => name);
  expect(namesIn(['Ann', 'Bo'], {})).toEqual(['Ann', 'Bo']);
  expect(namesIn(['Ann', 'Bo'], { balls: 3 })).toEqual(['Ann', 'Bo', 'Ball 3']);
  expect(() => namesIn(['Ann', 'Bo', 'Cy'], { balls: 2 })).toThrow('3 fighters do not fit');
});

// A change to this is a change to how stored races play: see "Determinism" in docs/sim.md.
test('a race plays as it always has', () => {
  const spec = houseSpec(withYaml(DASH), 'race', 's', { course: 'dash', balls: 40 });
  expect(playMatch(spec, 'pinned').result.hash).toMatchInlineSnapshot(`"9456bb05a996e71d"`);
});

test.for([
  [{}, undefined],
  [{ winners: 3 }, 'The best 3 win the draw'],
  [{ winners: 3, heat: true }, 'The best 3 go through to the final'],
])('with %j, the track says what the race decides', ([options, note]) => {
  const spec = houseSpec(withYaml(DASH), 'race', 's', { course: 'dash', ...options });
  const playhead = Playhead.of(playMatch(spec, 's').track.whole());
  playhead.seek(playhead.end);
  expect(raceNote(playhead.scene)).toBe(note);
});
