import { sideOf } from '../../content/introduce.ts';
import { castGame } from '../games/cast.ts';
import { invadersIn, waveOf } from '../invasion/waves.ts';
import type { Mode } from '../mode.ts';
import { about } from './about.ts';
import { HeroGame, WAVES } from './game.ts';
import { GROUND } from './ground.ts';
import { heroKit } from './player.ts';

/** Of the invaders' shots and of what they summon. A hero has its own. */
const GRAVITY = 300;

/** One to four hopping gunners against five waves, with a prize and a shop after each. */
export const hero: Mode = {
  fighters: about.fighters,
  cast: (spec, catalog) => castGame(spec, catalog, 'hero', invadersIn(catalog)),
  sides({ content, fighters }) {
    const heroes = fighters.map((fighter) => heroKit(content, fighter));
    const kinds = new Set(waveOf(content, WAVES.length, about.fighters.most));
    return [
      sideOf(content, heroes, heroes.length > 1 ? 'The team' : undefined),
      sideOf(content, [...kinds], 'The invasion'),
    ];
  },
  layOut: ({ fighters }) => ({
    plan: {
      arena: {
        kind: 'arena',
        sides: 4,
        radius: GROUND.halfHeight,
        aspect: GROUND.halfWidth / GROUND.halfHeight,
        planted: true,
      },
      gravity: GRAVITY,
      material: { restitution: 1, friction: 0 },
      energySystems: false,
      overtime: false,
    },
    begin: (world) => new HeroGame(world, fighters),
  }),
};
