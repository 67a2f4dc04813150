import { describe, expect, it } from 'vitest';
import { houseSpec } from '../../../shared/modes/casting.ts';
import { Match, playMatch } from '../../../shared/modes/match.ts';
import { gaugeIn } from '../../../shared/track/gauges.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { toTicks } from '../../../shared/track/ticks.ts';
import { contentOf, weaponWith } from '../../fixtures/matches.ts';

const armedWith = (damage) =>
  contentOf({ weapons: [weaponWith('club', { rules: [{ when: 'touch', do: [{ damage }] }] })] });
const royaleOf = (count, damage, options = {}) =>
  houseSpec(armedWith(damage), 'royale', '', options, count);

/** Pearson's statistic against equal shares. */
function chiSquared(counts) {
  const expected = counts.reduce((a, b) => a + b) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

describe('a royale', () => {
  it.each([2, 65])('refuses %i fighters', (count) => {
    expect(() => new Match(royaleOf(count, 1), '')).toThrow(/64 fighters/);
  });

  it('has a box sized to its field, with everyone apart at the start', () => {
    const worlds = [3, 8, 20, 64].map((count) => new Match(royaleOf(count, 1), 'size').world);
    expect(worlds.map(({ arena }) => 2 * arena.radius)).toEqual([246, 344, 492, 600]);
    for (const { balls } of worlds) {
      const gaps = balls.flatMap((a) => balls.filter((b) => b !== a).map((b) => a.distanceTo(b)));
      expect(Math.min(...gaps)).toBeGreaterThan(60);
    }
  });

  it.each([
    ['box', {}],
    ['turning heptagon', { sides: 7 }],
  ])('closes its %s in, with nobody left outside, and ends though no blow hurts', (_, options) => {
    const match = new Match(royaleOf(5, 0, options), 'closing', { record: false });
    const { arena } = match.world;
    while (match.tick < toTicks(10)) match.step();
    expect(arena.radius).toBe(arena.look.radius);
    let shallowest = Infinity;
    while (!match.over) {
      match.step();
      for (const ball of match.world.balls) shallowest = Math.min(shallowest, arena.depthOf(ball));
    }
    expect(arena.radius).toBeCloseTo(80, -0.5);
    expect(shallowest).toBeGreaterThan(3);
    expect(match.result.seconds).toBeLessThanOrEqual(120);
  });

  it('places all 64 in the order that they went out, and tells viewers the same', () => {
    const { result, track } = playMatch(royaleOf(64, 200), 'placings');
    const playhead = Playhead.of(track.whole());
    playhead.seek(playhead.end);
    expect(result.placings[0]).toBe(result.winner);
    expect(new Set(result.placings).size).toBe(64);
    expect(gaugeIn(playhead.scene, 'out')).toEqual(result.placings.slice(1).toReversed());
    expect(playhead.scene.fallen[0].side).toBe(result.placings.at(-1));
  });

  it('favours no side and no starting place', () => {
    const spec = royaleOf(4, 34);
    const bySide = [0, 0, 0, 0];
    const byPlace = [0, 0, 0, 0];
    for (let seed = 0; seed < 240; seed++) {
      const match = new Match(spec, `fair ${seed}`, { record: false });
      const places = match.world.balls.map(({ x, y }) => Number(x > 0) + 2 * Number(y > 0));
      while (!match.over) match.step();
      const { winner } = match.result;
      if (winner === null) continue;
      bySide[winner]++;
      byPlace[places[winner]]++;
    }
    // With three degrees of freedom, chance alone passes this one time in a hundred.
    expect(chiSquared(bySide)).toBeLessThan(11.3);
    expect(chiSquared(byPlace)).toBeLessThan(11.3);
  }, 60_000);
});
