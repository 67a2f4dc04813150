import type { Ball } from '../../engine/ball.ts';
import type { Body } from '../../engine/body.ts';
import type { World } from '../../engine/world.ts';
import { toTicks } from '../../track/ticks.ts';
import { type Intent, NEAREST } from './controls.ts';
import { GROUND } from './ground.ts';

export const BOT_LOOKS_EVERY_TICKS = toTicks(0.2);
/** It runs from whatever is this near, and jumps over what is nearer still. */
const WARY_PX = { run: 90, jump: 55 };
const TURNS_AT_PX = GROUND.halfWidth - 45;
const WHIM = { turn: 0.08, jump: 0.1 };

/** Plays an empty seat. It never stops firing or moving, and runs from the nearest danger. */
export function botIntent(world: World, hero: Ball, before: Intent): Intent {
  const { random, balls, shots } = world;
  const [danger] = [...balls, ...shots]
    .filter((body: Body) => body.side !== hero.side && hero.distanceTo(body) < WARY_PX.run)
    .sort((a, b) => hero.distanceTo(a) - hero.distanceTo(b));
  let way = before.way || random.sign();
  if (Math.abs(hero.x) > TURNS_AT_PX) way = -Math.sign(hero.x);
  else if (danger) way = Math.sign(hero.x - danger.x) || way;
  else if (random.chance(WHIM.turn)) way = -way;
  const isLevel =
    danger && hero.distanceTo(danger) < WARY_PX.jump && danger.y > hero.y - hero.radius * 2;
  return { way, jump: Number(isLevel || random.chance(WHIM.jump)), fire: 1, aim: NEAREST };
}
