import { describe, expect, it } from 'vitest';
import { houseSpec } from '../../../shared/modes/casting.ts';
import { lineupOf } from '../../../shared/modes/lineup.ts';
import { Match, playMatch } from '../../../shared/modes/match.ts';
import { catalog } from '../../fixtures/matches.ts';

const teamsOf = (count, options = {}, seed = 'teams') =>
  houseSpec(catalog, 'teams', seed, options, count);
const sizesIn = (spec) => lineupOf(spec).map(({ name, fighters }) => [name, fighters.length]);

describe('teams', () => {
  it('are dealt in the order given, as evenly as can be', () => {
    expect(teamsOf(4).fighters.map(({ side }) => side)).toEqual([0, 0, 1, 1]);
    expect(sizesIn(teamsOf(9, { teams: 4 }))).toEqual([
      ['Blue team', 3],
      ['Red team', 2],
      ['Green team', 2],
      ['Purple team', 2],
    ]);
  });

  it.each([
    [6, { teams: 5 }, /from 2 to 4/],
    [3, { teams: 4 }, /4 teams need 4 fighters/],
    [6, { teams: 3, boss: true }, /a boss fights one team/],
    [6, { team: 3 }, /did you mean "teams"/],
  ])('refuse %i fighters with %o', (count, options, message) => {
    expect(() => teamsOf(count, options)).toThrow(message);
  });

  it('win together, once every other team is out', () => {
    const { result, world } = playMatch(teamsOf(9, { teams: 3 }), 'three', { record: false });
    expect(new Set(world.balls.map(({ side }) => side))).toEqual(new Set([result.winner]));
    expect(result.placings.toSorted((a, b) => a - b)).toEqual([0, 1, 2]);
  });
});

describe('a boss', () => {
  it('stands alone under its own name, larger and with the health of the rest', () => {
    const spec = teamsOf(6, { boss: true });
    expect(sizesIn(spec)).toEqual([
      [spec.fighters[0].name, 1],
      ['The mob', 5],
    ]);
    const [boss] = new Match(spec, 'boss').world.balls;
    expect(boss.hp).toBeGreaterThan(450);
    expect(boss.radius).toBeGreaterThan(1.5 * boss.look.radius);
  });

  it('wins some and loses some', () => {
    const wins = Array.from({ length: 24 }, (_, i) => `boss ${i}`).filter((seed) => {
      const spec = teamsOf(5, { boss: true }, seed);
      return playMatch(spec, seed, { record: false }).result.winner === 0;
    });
    expect(wins.length).toBeGreaterThanOrEqual(4);
    expect(wins.length).toBeLessThanOrEqual(20);
  }, 60_000);
});
