import type { Ball, Kit } from '../sim/ball.ts';
import { fighterKit } from '../sim/kit.ts';
import { LONGEST_FIGHT_SECONDS } from '../sim/overtime.ts';
import type { MatchSpec } from '../sim/spec.ts';
import type { World } from '../sim/world.ts';
import { toTicks } from '../track/ticks.ts';
import type { Entrant } from './box.ts';
import type { Referee } from './mode.ts';

export const entrantsOf = ({ fighters, content }: MatchSpec): Entrant[] =>
  fighters.map((fighter) => ({ kit: fighterKit(content, fighter), side: fighter.side }));

export function kitsBySide(entrants: readonly Entrant[]): Kit[][] {
  const length = Math.max(0, ...entrants.map(({ side }) => side + 1));
  return Array.from({ length }, (_, side) =>
    entrants.filter((entrant) => entrant.side === side).map(({ kit }) => kit),
  );
}

const isOut = (ball: Ball): boolean => !ball.alive;

/** A side is out when its last fighter is. If the last sides go out together, it is a draw. */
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
      const winner = sides.length === 1 ? (sides[0] ?? null) : null;
      return { winner, placings: [...sides, ...out] };
    },
  };
}
