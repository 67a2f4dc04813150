import { Scenery } from '../../engine/scenery.ts';
import type { World } from '../../engine/world.ts';
import { toTicks } from '../../track/ticks.ts';
import { BOSSES, type BossName } from './bosses.ts';
import { BOX_RADIUS, SPOTS } from './spots.ts';
import type { Played } from './table.ts';

const FACE = { radius: 15, x: 0, y: -BOX_RADIUS + 8 };
const STRIKES_EVERY_TICKS = toTicks(1.2);

/** Sits the boss on top of the box. Gives the step in which it points out its victims, one at a time. */
export function seatBoss(world: World, boss: BossName, victims: readonly Played[]): () => void {
  const { radius, ...place } = FACE;
  const { emoji } = BOSSES[boss];
  world.scenery.push(
    Object.assign(new Scenery({ kind: 'ball', role: 'plain', radius, emoji }), place),
  );
  return () => {
    const { track, tick, balls } = world;
    const victim = victims[(tick / STRIKES_EVERY_TICKS) % victims.length];
    if (!track || !victim) return;
    const wearer = balls.find(({ kit }) => kit.charms?.some(({ card }) => card === victim.index));
    const { x: toX, y: toY } = wearer ?? SPOTS[victim.at];
    const look = track.look({ kind: 'effect', tint: 'purple' });
    track.emit({ kind: 'bolt', look, ...place, toX, toY });
  };
}
