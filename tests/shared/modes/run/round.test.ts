import { describe, expect, it } from 'vitest';
import { HIGHEST_SCORE, tierOf, totalOf } from '../../../../shared/engine/score.ts';
import { Match, playMatch } from '../../../../shared/modes/match.ts';
import { readScoreboard } from '../../../../shared/modes/run/gauges.ts';
import { roundInputs } from '../../../../shared/modes/run/round-spec.ts';
import { SPOT_NAMES } from '../../../../shared/modes/run/spots.ts';
import { CLEARED, FELL_SHORT, targetOf } from '../../../../shared/modes/run/terms.ts';
import { replayOf } from '../../../../shared/replay/record.ts';
import { readReplay, writeReplay } from '../../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../../shared/replay/verify.ts';
import { Playhead } from '../../../../shared/track/playhead.ts';
import { toTicks } from '../../../../shared/track/ticks.ts';
import { builtInCards, cardWith, packOf, roundOf } from '../../../fixtures/card-run.ts';

const each = (seconds, step) => [{ when: { every: seconds }, do: [step] }];
const content = packOf([
  cardWith('plain'),
  cardWith('clock', each(1, { chips: '10 * level' })),
  cardWith('charm', each(5, { mult: 0.25 }), { kind: 'item' }),
  cardWith('finale', [{ when: 'round-end', do: [{ xmult: 3 }, { gold: 2 }] }], { kind: 'spell' }),
  cardWith('thief', each(1, { chips: -5 }).concat(each(1, { xmult: 0 }))),
  cardWith('rocket', each(0.05, { xmult: 1000 }).concat(each(0.05, { chips: 1e12 }))),
  cardWith('pad', [{ when: 'touch', do: [{ chips: 1 }] }], { kind: 'improvement' }),
  cardWith('counter', [{ when: 'wall', do: [{ chips: 1 }] }]),
  cardWith('drummer', [
    { when: { every: 1 }, if: { test: 'time < 6' }, do: [{ combo: 5 }] },
    { when: 'tier-up', do: [{ mult: 1 }] },
    { when: 'combo-break', do: [{ chips: 'combo' }, { gold: 'time' }] },
  ]),
  ...builtInCards.cards
    .filter(({ chamber }) => chamber)
    .map(({ id, chamber }) => cardWith(id, [], { kind: 'chamber', chamber })),
]);
const play = (cards, options = {}, inputs = []) =>
  playMatch(roundOf(cards, options, content), 'round', { inputs });
const scoreOf = (cards) => totalOf(play(cards).result.earnings).score;

describe('a round', () => {
  it('scores 0 with no cards, and with balls that have no rules', () => {
    expect(play([]).result).toMatchObject({ winner: FELL_SHORT, earnings: [], seconds: 20 });
    expect(scoreOf(['plain@left', 'plain@right'])).toBe(0);
  });

  it('credits each card with its own, and multiplies at the end', () => {
    const { result } = play(['clock@left@2', 'charm@left', 'finale@top'], { target: 2400 });
    expect(result.earnings).toEqual([
      { chips: 400, mult: 0, xmult: 1, gold: 0 },
      { chips: 0, mult: 1, xmult: 1, gold: 0 },
      { chips: 0, mult: 0, xmult: 3, gold: 2 },
    ]);
    expect(totalOf(result.earnings).score).toBe(400 * 2 * 3);
    expect(result.winner).toBe(CLEARED);
  });

  it('never takes from a score, and never lets one grow past counting', () => {
    expect(scoreOf(['clock@left', 'thief@right'])).toBe(200);
    expect(scoreOf(['rocket@left', 'rocket@right'])).toBe(HIGHEST_SCORE);
    expect(targetOf(10_000)).toBeGreaterThan(HIGHEST_SCORE);
    expect(targetOf(10_000)).toBeLessThan(Number.MAX_SAFE_INTEGER);
  });

  it('gives each bounce on a wall to exactly one of its zones', () => {
    const walls = SPOT_NAMES.filter((name) => /floor|wall|ceiling/.test(name));
    const [ball, ...pads] = play(['counter@top', ...walls.map((at) => `pad@${at}`)], {
      seconds: 60,
    }).result.earnings;
    expect(totalOf(pads).chips).toBe(ball.chips);
    expect(pads.every(({ chips }) => chips > 0)).toBe(true);
  });

  it('climbs a tier every ten hits, and breaks the combo 1.5 s after the last', () => {
    // The last of 25 hits comes at 5 s, so the break comes at 6.5 s.
    expect(play(['drummer@top']).result.earnings).toEqual([
      { chips: 25, mult: 2, xmult: 1, gold: 7 },
    ]);
    expect([0, 1, 9, 10, 89, 90, 500].map(tierOf)).toEqual([0, 1, 1, 2, 9, 10, 10]);
  });

  it('is cashed out only once it is past its target', () => {
    const secondsWith = (at) =>
      play(['clock@left'], { target: 50 }, roundInputs({}, toTicks(at))).result.seconds;
    expect(secondsWith(4.9)).toBe(20);
    expect(secondsWith(5.5)).toBeCloseTo(5.5, 1);
    expect(play(['clock@left'], { target: 50, eager: true }).result.seconds).toBe(5);
  });

  it('has a replay that verifies, with the cash-out in it and the breakdown on its track', () => {
    const picked = ['ball', 'item', 'improvement', 'spell', 'unit', 'chamber'].map((kind) =>
      builtInCards.cards.find((card) => card.kind === kind),
    );
    const spots = ['top', 'top', 'left floor', 'left', 'right', 'around the centre'];
    const spec = roundOf(picked.map(({ id }, i) => `${id}@${spots[i]}`));
    const match = playMatch(spec, 'replay', { inputs: roundInputs({}, toTicks(9)) });
    const replay = readReplay(writeReplay(replayOf(match)));
    expect(verifyReplay(replay).ok).toBe(true);
    expect(verifyReplay({ ...replay, inputs: [] }).ok).toBe(false);

    const playhead = Playhead.of(replay.track);
    let chipsShown = 0;
    playhead.advance(
      Infinity,
      (event) => (chipsShown += event.what === 'chips' ? event.amount : 0),
    );
    expect(readScoreboard(playhead.scene.gauges).lines).toMatchObject(match.result.earnings);
    expect(chipsShown).toBeCloseTo(totalOf(match.result.earnings).chips);
  });

  it.each([
    [['plain@left floor'], 'no place for this ball'],
    [['charm@left'], 'An item goes on a ball'],
    [['plain@left', 'plain@left'], 'That spot is taken'],
  ])('refuses the table %j', (cards, reason) => {
    expect(() => play(cards)).toThrow(reason);
  });
});

describe("a round's energy", () => {
  const balls = (count) => SPOT_NAMES.slice(0, count).map((at) => `plain@${at}`);
  it.each([
    ['one ball', balls(1)],
    ['nine balls', balls(9)],
    ...content.cards
      .filter(({ chamber }) => chamber)
      .map(({ id }) => [`a ball in the ${id}`, [...balls(3), `${id}@around the centre`]]),
  ])('stays in its envelope for 5 minutes with %s', (_, cards) => {
    const match = new Match(roundOf(cards, { seconds: 300 }, content), 'energy', { record: false });
    const { balls: all, arena, chambers } = match.world;
    const watched = chambers.length > 0 ? all.filter((ball) => chambers[0].contains(ball)) : all;
    const samples = toTicks(300) * watched.length;
    const seen = { speed: 0, upper: 0, lowSeconds: 0, escapes: 0 };
    while (!match.over) {
      match.step();
      for (const ball of watched) {
        seen.speed += ball.speed / samples;
        seen.upper += Number(ball.y < 0) / samples;
        seen.lowSeconds = Math.max(seen.lowSeconds, ball.lowSeconds);
        seen.escapes += Number(arena.depthOf(ball) < 0);
      }
    }
    expect(seen.speed).toBeGreaterThan(260);
    expect(seen.speed).toBeLessThan(370);
    expect(seen.upper).toBeGreaterThan(0.35);
    expect(seen.upper).toBeLessThan(0.65);
    expect(seen.lowSeconds).toBeLessThan(20);
    expect(seen.escapes).toBe(0);
  });
});
