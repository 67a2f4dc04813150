import type { Kit } from '../../engine/ball.ts';
import { unitKit } from '../../engine/kit.ts';
import { type Content, type Item, type Unit, itemsFor } from '../../engine/rules/content.ts';
import { InputError } from '../../input-error.ts';
import type { Random } from '../../math/random.ts';

/** A unit with this tag takes part, from the wave that its stat `firstWave` names. */
const INVADER_TAG = 'invader';

/** Each wave's invaders for each defender, and what their health and damage are multiplied by. */
export const WAVES = [
  { perDefender: 1, strength: 1.25 },
  { perDefender: 1.34, strength: 1.5 },
  { perDefender: 1.67, strength: 1.35 },
  { perDefender: 2, strength: 1.5 },
  { perDefender: 2.34, strength: 1.65 },
];

const ITEMS_OFFERED = 3;

const firstWaveOf = ({ stats }: Unit): number => stats?.firstWave ?? 1;

export const invadersIn = ({ units }: Content): Unit[] =>
  units.filter(({ tags }) => tags?.includes(INVADER_TAG));

/** The kinds that have arrived by this wave take turns, the newest first. Waves count from 1. */
export function waveOf(content: Content, wave: number, defenders: number): Kit[] {
  const kinds = invadersIn(content)
    .filter((unit) => firstWaveOf(unit) <= wave)
    .toSorted((a, b) => firstWaveOf(b) - firstWaveOf(a))
    .map(({ id }) => unitKit(content, id))
    .map((kit): Kit => ({ ...kit, look: { ...kit.look, role: 'fighter' } }));
  if (kinds.length === 0)
    throw new InputError(
      `wave ${wave} has no invaders: no unit tagged "${INVADER_TAG}" comes so soon`,
    );
  const length = Math.round(defenders * (WAVES[wave - 1]?.perDefender ?? 1));
  return Array.from({ length }, (_, i) => kinds[i % kinds.length] as Kit);
}

/** The choice after a wave. Every defender gets the one that is chosen. */
export const itemsOffered = (content: Content, random: Random): Item[] =>
  random.shuffled(itemsFor(content)).slice(0, ITEMS_OFFERED);
