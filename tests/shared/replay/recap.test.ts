import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { recapWords } from '../../../client/widgets/recap-words.ts';
import { Match, playMatch } from '../../../shared/modes/match.ts';
import { placesIn } from '../../../shared/replay/places.ts';
import { recapOf } from '../../../shared/replay/recap.ts';
import { readReplay } from '../../../shared/replay/replay-file.ts';
import { lineupIn } from '../../../shared/replay/track-lineup.ts';
import { NOBODY } from '../../../shared/track/events.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { houseSpec } from '../../fixtures/matches.ts';
import { quickDuel, riggedDuel } from '../../fixtures/quick-duels.ts';
import { scriptedTrack, strike } from '../../fixtures/scripted-track.ts';

const total = (sources) => sources.reduce((sum, { amount }) => sum + amount, 0);
const recapOfScript = (script) => recapOf(Playhead.of(scriptedTrack(10, script)), 2);
const finish = (at: number, loser: number) => [
  [at, { kind: 'knockout', id: loser, by: 1 - loser }],
  [at, { kind: 'end', winner: 1 - loser }],
];

function released(name: string) {
  const file = new URL(`../../fixtures/stored/format-1/${name}.replay`, import.meta.url);
  const playhead = Playhead.of(readReplay(readFileSync(file)).track);
  return { playhead, sides: lineupIn(playhead.scene).length };
}

test('damage goes to its source and its side, and only what enemy fighters lost counts', () => {
  // The scripted track has looks 0 to 2 already.
  const [poison, bee] = [3, 4];
  const recap = recapOfScript([
    [0, { kind: 'look', look: { kind: 'source', name: 'poison', emoji: '🤢' } }],
    [0, { kind: 'look', look: { kind: 'ball', role: 'summon', name: 'Bee', radius: 3 } }],
    [1, { kind: 'spawn', id: 7, look: bee, parent: 0 }],
    [2, { ...strike(1, 20), by: 7, via: poison + 1 }],
    [2, { ...strike(7, 50), by: 1 }],
    [3, { ...strike(1, 5), by: 1 }],
    [3, { ...strike(1, 6), by: NOBODY, cause: 'overtime' }],
    [4, strike(0, 9)],
    [5, { ...strike(1, 40), cause: 'status', via: poison + 1 }],
    [6, { ...strike(1, 29), by: NOBODY, cause: 'status', via: poison + 1 }],
    ...finish(6, 1),
    [7, strike(0, 1)],
  ]);
  expect(recap.dealt).toMatchObject([
    [
      { name: 'Poison', emoji: '🤢', amount: 69 },
      { name: 'Bee', amount: 20 },
    ],
    [{ amount: 9 }],
  ]);
  expect(recap.finalBlow).toMatchObject({ name: 'Poison', amount: 29, victim: 1, seconds: 6 });
  expect(recapWords(recap)).toMatchObject({
    turn: 'Never behind',
    finalBlow: 'Final blow: Poison, for 29',
  });
});

test('the turning point is the worst deficit, and the last time that the lead was taken', () => {
  const blows = [strike(1, 10), strike(0, 70), strike(1, 65), strike(0, 5), strike(1, 1)];
  const script = blows.map((blow, i) => [i + 1, blow]);
  const recap = recapOfScript([...script, [8, strike(1, 24)], ...finish(8, 1)]);
  expect(recapWords(recap).turn).toBe('Trailed 30 to 90, and led from 0:05');

  const late = recapOfScript([[1, strike(0, 99)], [2, strike(1, 100)], ...finish(2, 1)]);
  expect(recapWords(late).turn).toBe('Trailed 1 to 100, and led only at the end');
});

test('a match that ends on time has no final blow, and a draw no turning point', () => {
  const timedOut = recapOfScript([
    [1, strike(0)],
    [9, { kind: 'end', winner: NOBODY }],
  ]);
  expect(timedOut).toMatchObject({ finalBlow: undefined, turn: undefined });
  const drawn = recapOf(Playhead.of(playMatch(riggedDuel(null), 'draw').track.whole()), 2);
  expect(drawn).toMatchObject({ winner: null, dealt: [[], []], turn: undefined });
});

test('rows that do not fit are folded together, and still add up', () => {
  const sources = (...amounts) => amounts.map((amount) => ({ name: `of ${amount}`, amount }));
  const { rows } = recapWords({ winner: 1, dealt: [sources(9, 8), sources(50, 30, 15, 5)] });
  expect(rows.map(({ side, name, amount }) => [side, name, amount])).toEqual([
    [1, 'of 50', 50],
    [1, 'of 30', 30],
    [1, '2 others', 20],
    [0, '2 sources', 17],
  ]);
});

test('in a field, the rows are the winner’s and the viewer’s own', () => {
  const dealt = [40, 90, 10, 20].map((amount) => [{ name: 'Stick', amount }]);
  const sidesFor = (own?: number) =>
    recapWords({ winner: 0, dealt }, own).rows.map(({ side }) => side);
  expect([sidesFor(), sidesFor(0), sidesFor(2)]).toEqual([[0], [0], [0, 2]]);
});

test('a late joiner is told only of what came after, and a hidden tab misses nothing', () => {
  const match = new Match(quickDuel(40), 'late');
  while (match.world.balls.every(({ hp }) => hp === 40)) match.step();
  match.track.takeBatch();
  const [late, joinedAt] = [new Playhead(match.track.keyframe()), match.tick / 120];
  const before = 80 - total(match.world.balls.map(({ hp }) => ({ amount: Math.ceil(hp) })));
  while (!match.over) match.step();
  late.append(match.track.takeBatch());

  const hidden = Playhead.of(match.track.whole());
  const whole = recapOf(hidden, 2);
  hidden.seek(hidden.end);
  expect(recapOf(hidden, 2)).toEqual(whole);
  expect(hidden.time).toBe(hidden.end);

  const partial = recapOf(late, 2);
  expect(partial).toMatchObject({ turn: undefined, finalBlow: whole.finalBlow });
  expect(partial.since).toBeCloseTo(joinedAt, 1);
  expect(total(partial.dealt.flat())).toBe(total(whole.dealt.flat()) - before);
  expect(recapWords(partial).title).toMatch(/^Damage since 0:\d\d$/);
});

test('in a released duel, the figures are the health that each side lost to the other', () => {
  const { playhead, sides } = released('duel');
  const { dealt, winner, finalBlow } = recapOf(playhead, sides);
  const lost = [0, 0];
  playhead.advance(playhead.end, (event, { entities, outcome }) => {
    if (event.kind !== 'hit' || event.cause === 'overtime' || event.by === event.id) return;
    if (event.id < 2 && (!outcome || entities.has(finalBlow.victim)))
      lost[event.id] += event.amount;
  });
  expect(dealt.map(total)).toEqual(lost.toReversed());
  expect(finalBlow.victim).toBe(1 - winner);
});

test.each(['heptagon', 'rally', 'run-round'])('a released %s is not won by damage', (name) => {
  const { playhead, sides } = released(name);
  expect(recapOf(playhead, sides)).toBeUndefined();
});

test('every side of a royale has the place that the result gives it', () => {
  const spec = houseSpec('royale', ['sword', 'dagger', 'bow', 'sword', 'dagger'], { health: 10 });
  const { track, result } = playMatch(spec, 'places');
  const playhead = Playhead.of(track.whole());
  expect(placesIn(playhead.scene, 5).filter(Boolean)).toEqual([]);
  playhead.seek(playhead.end);
  const places = placesIn(playhead.scene, 5);
  expect(result.placings.map((side) => places[side])).toEqual([1, 2, 3, 4, 5]);
});
