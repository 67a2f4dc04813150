import type { Side } from '../../content/side.ts';
import { castGame, BOT } from '../games/cast.ts';
import type { Mode } from '../mode.ts';
import { CLEARED, OUTCOME_SIDES } from '../run/terms.ts';
import { about } from './about.ts';
import { FIELD_RADIUS } from './controls.ts';
import { TargetsGame } from './game.ts';

const GRAVITY = 300;

/** Five timed rounds of clicking, with the card run's pay and a shop between them. */
export const targets: Mode = {
  fighters: about.fighters,
  cast: (spec, catalog) => castGame(spec, catalog, 'targets'),
  sides: ({ fighters }) =>
    OUTCOME_SIDES.map((side, index): Side => {
      const players = fighters.map(({ name, face: emoji, badge }) => ({
        name,
        emoji,
        look: { kind: 'ball', role: 'plain', radius: 10, emoji, ...(badge && { badge }) } as const,
      }));
      return index === CLEARED ? { ...side, fighters: players } : side;
    }),
  layOut: ({ fighters: [player = BOT] }) => ({
    plan: {
      arena: { kind: 'arena', sides: 4, radius: FIELD_RADIUS },
      gravity: GRAVITY,
      material: { restitution: 1, friction: 0 },
      energySystems: false,
      overtime: false,
    },
    begin: (world) => new TargetsGame(world, player),
  }),
};
