import { z } from 'zod';
import type { Ball, Kit } from '../engine/ball.ts';
import { fighterKit } from '../engine/kit.ts';
import { LONGEST_FIGHT_SECONDS } from '../engine/overtime.ts';
import type { World, WorldPlan } from '../engine/world.ts';
import { toTicks } from '../track/ticks.ts';
import type { Entrant } from './box.ts';
import { healthOption } from './health-option.ts';
import { furnished, layoutOption } from './layouts.ts';
import { optionsOf, type Referee } from './mode.ts';
import { polygonOptions, reshaped } from './polygon.ts';
import type { MatchSpec } from './spec.ts';

/** For the modes in which every fighter is a side. */
export const freeForAllOptions = polygonOptions.extend({
  /** The match cannot be drawn. */
  decisive: z.boolean().optional(),
  health: healthOption,
  arena: layoutOption,
});

export function freeForAllPlan(box: WorldPlan, spec: MatchSpec): WorldPlan {
  const { decisive, health, ...shape } = optionsOf(spec, freeForAllOptions);
  return { ...furnished(reshaped(box, shape), spec), decisive, health };
}

export const entrantsOf = ({ fighters, content }: MatchSpec): Entrant[] =>
  fighters.map((fighter) => ({ kit: fighterKit(content, fighter), side: fighter.side }));

export function kitsBySide(entrants: readonly Entrant[]): Kit[][] {
  const length = Math.max(0, ...entrants.map(({ side }) => side + 1));
  return Array.from({ length }, (_, side) =>
    entrants.filter((entrant) => entrant.side === side).map(({ kit }) => kit),
  );
}

const isOut = (ball: Ball): boolean => !ball.alive;

/**
 * A side is out when its last fighter is. It is a draw if the last sides go out together or time
 * runs out, unless the world is decisive: then the healthiest wins on time.
 */
export function lastSideStanding(world: World, fighters: readonly Ball[]): Referee {
  const sidesOf = (balls: readonly Ball[]) => [...new Set(balls.map(({ side }) => side))];
  let standing = fighters;
  let sides = sidesOf(standing);
  const ranked = sides.length > 2;
  const out: number[] = [];

  return {
    step() {
      if (standing.some(isOut)) {
        standing = standing.filter(({ alive }) => alive);
        const left = sidesOf(standing);
        out.unshift(...world.random.shuffled(sides.filter((side) => !left.includes(side))));
        if (ranked && left.length < sides.length) world.track?.gauge('out', out.toReversed());
        sides = left;
      }
      if (sides.length > 1 && world.tick < toTicks(LONGEST_FIGHT_SECONDS)) return undefined;
      const { decisive } = world.plan;
      if (decisive && sides.length > 1)
        sides = sidesOf(world.random.shuffled(standing).toSorted((a, b) => b.hp - a.hp));
      const winner = decisive || sides.length === 1 ? (sides[0] ?? null) : null;
      return { winner, placings: [...sides, ...out] };
    },
  };
}
