import { sideOf } from '../../content/introduce.ts';
import type { Kit } from '../../engine/ball.ts';
import { BUILT_IN_STATS } from '../../engine/stats.ts';
import type { PaddleLook } from '../../track/look.ts';
import type { Mode } from '../mode.ts';
import type { MatchSpec } from '../spec.ts';
import { about } from './about.ts';
import { COURT, PADDLE } from './court.ts';
import { RallyGame } from './game.ts';

const BOTS = [
  { name: 'Blue bot', face: '🤖' },
  { name: 'Red bot', face: '👾' },
] as const;

/** The spec's fighters name the players, each in the seat of its side. */
function playerIn(
  { fighters }: MatchSpec,
  seat: number,
): Pick<PaddleLook, 'name' | 'emoji' | 'badge'> {
  const player = fighters.find(({ side }) => side === seat);
  const { name, face } = player ?? BOTS[seat === 0 ? 0 : 1];
  return { name, emoji: face, ...(player?.badge && { badge: player.badge }) };
}

/** Two paddles and a ball. First to seven. */
export const rally: Mode = {
  fighters: about.fighters,
  sides: (spec) =>
    BOTS.map((_, seat) => {
      const radius = BUILT_IN_STATS.size.start;
      const kit: Kit = { look: { kind: 'ball', role: 'fighter', radius, ...playerIn(spec, seat) } };
      return sideOf(spec.content, [kit]);
    }),
  layOut: (spec) => ({
    plan: {
      arena: {
        kind: 'arena',
        sides: 4,
        radius: COURT.halfHeight,
        aspect: COURT.halfWidth / COURT.halfHeight,
      },
      gravity: 0,
      material: { restitution: 1, friction: 0 },
      energySystems: false,
      overtime: false,
    },
    begin: (world) =>
      new RallyGame(world, (seat): PaddleLook => {
        const { thickness, length } = PADDLE;
        return { kind: 'paddle', radius: thickness / 2, length, ...playerIn(spec, seat) };
      }),
  }),
};
