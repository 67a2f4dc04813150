import { describe, expect, it } from 'vitest';
import { addBall } from '../../../shared/engine/equip.ts';
import { harm } from '../../../shared/engine/health.ts';
import { unitKit } from '../../../shared/engine/kit.ts';
import { Random } from '../../../shared/math/random.ts';
import { castSpec, houseSpec } from '../../../shared/modes/casting.ts';
import { invadersIn, itemsOffered, waveOf } from '../../../shared/modes/invasion/waves.ts';
import { Match, playMatch } from '../../../shared/modes/match.ts';
import { houseFighters } from '../../../shared/modes/spec.ts';
import { catalog, contentOf, stillWorld, weaponWith } from '../../fixtures/matches.ts';

const dummy = { id: 'dummy', name: 'Dummy', emoji: '🎯', tags: ['invader'], moves: 'still' };
const smiting = (damage) =>
  contentOf({
    weapons: [
      weaponWith('smite', { rules: [{ when: { every: 1 }, do: [{ damage, to: 'enemies' }] }] }),
    ],
    items: [{ id: 'charm', name: 'Charm', emoji: '🍀' }],
    units: [dummy],
  });

it("never gives a house defender an invader's face", () => {
  const invaders = invadersIn(catalog).map(({ emoji }) => emoji);
  for (const { id } of catalog.weapons) {
    const [{ face }] = castSpec(catalog, 'invasion', houseFighters(catalog, [id])).fighters;
    expect(invaders).not.toContain(face);
  }
});

describe('the waves', () => {
  it('grow, and bring in every invader by the last', () => {
    const waves = [1, 2, 3, 4, 5].map((wave) => waveOf(catalog, wave, 3));
    expect(waves.map(({ length }) => length)).toEqual([3, 4, 5, 6, 7]);
    expect(waves.map((kits) => new Set(kits).size)).toEqual([1, 2, 3, 4, 4]);
    expect(new Set(waves[4].map(({ unit }) => unit))).toEqual(new Set(invadersIn(catalog)));
  });

  it('come from whatever units are tagged, and say so if none is', () => {
    expect(waveOf(smiting(1), 1, 2).map(({ look }) => look.name)).toEqual(['Dummy', 'Dummy']);
    const spec = houseSpec({ ...smiting(1), units: [] }, 'invasion', '');
    expect(() => new Match(spec, '')).toThrow(/no unit tagged "invader"/);
  });

  it('are followed by a choice of three different items', () => {
    expect(new Set(itemsOffered(catalog, new Random('offer'))).size).toBe(3);
  });
});

describe('an invasion', () => {
  it('as one match gives the team an item after each wave, and is won after the fifth', () => {
    const { result, world } = playMatch(houseSpec(smiting(500), 'invasion', ''), 'all five');
    expect(result).toMatchObject({ winner: 0, points: [5, 0] });
    expect(world.balls.map(({ kit }) => kit.items.length)).toEqual([4, 4, 4]);
  });

  it('as one wave ends with that wave', () => {
    const { result } = playMatch(houseSpec(smiting(500), 'invasion', '', { wave: 3 }), 'third');
    expect(result).toMatchObject({ winner: 0, points: [3, 0], seconds: 1 });
  });

  it('is lost by a team that cannot finish a wave', () => {
    const { result } = playMatch(houseSpec(smiting(0), 'invasion', ''), 'stuck', { record: false });
    expect(result).toMatchObject({ winner: 1, points: [0, 1] });
    expect(result.seconds).toBeLessThanOrEqual(70);
  });

  it('may stop a house team almost anywhere', () => {
    const cleared = Array.from({ length: 24 }, (_, i) => {
      const spec = houseSpec(catalog, 'invasion', `team ${i}`);
      return playMatch(spec, `far ${i}`, { record: false }).result.points[0];
    });
    const commonest = Math.max(...cleared.map((n) => cleared.filter((m) => m === n).length));
    expect(new Set(cleared).size).toBeGreaterThanOrEqual(4);
    expect(commonest).toBeLessThanOrEqual(16);
  }, 60_000);
});

describe('the invaders', () => {
  /** One invader, held still at the top, over a harmless ball. */
  function facing(id, at) {
    const { world, balls, run } = stillWorld([{ at }]);
    const invader = addBall(world, unitKit(catalog, id), { side: 1, x: 0, y: -60 });
    invader.stats.setBase('cruise', 0);
    const wound = (amount) => harm(world, invader, { amount, by: balls[0], blow: true });
    return { world, invader, target: balls[0], run, wound };
  }

  it('alien shoots at its enemy', () => {
    const { target, run } = facing('alien', [60, 40]);
    run(3);
    expect(target.hp).toBeLessThan(100);
  });

  it('clown teleports 40 to 80 away when hurt', () => {
    const { invader, run, wound } = facing('clown', [80, 80]);
    invader.y = 0;
    wound(1);
    run(0.01);
    expect(Math.hypot(invader.x, invader.y)).toBeGreaterThanOrEqual(40);
    expect(Math.hypot(invader.x, invader.y)).toBeLessThanOrEqual(80);
  });

  it('storm cloud strikes only what is below it, and splits once at half health', () => {
    const { world, invader, target, run, wound } = facing('storm-cloud', [60, 40]);
    run(2);
    expect(target.hp).toBe(100);
    target.x = 0;
    run(0.4);
    expect(target.hp).toBeLessThan(100);
    for (const amount of [invader.hp / 2, 1]) wound(amount);
    run(0.01);
    expect(world.balls.filter(({ summoner }) => summoner === invader)).toHaveLength(1);
  });

  it.each([
    [60, true],
    [85, false],
  ])("lightning cloud's bolt splashing a ball %i px along the ground is %s", (x, hurts) => {
    const { target, run } = facing('lightning-cloud', [x, 88]);
    run(3.8);
    expect(target.hp < 100).toBe(hurts);
  });
});
