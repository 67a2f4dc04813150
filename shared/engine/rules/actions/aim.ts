import { z } from 'zod';
import { atan2, TAU } from '../../../math/trig.ts';
import type { Body } from '../../body.ts';
import type { Context } from '../context.ts';

interface Aim {
  phrase: (whom: string) => string;
  angle(context: Context, target: Body): number;
}

/** With nothing to aim at, it goes the way that it faces. */
const bearing = (from: Body, to: Body): number =>
  from === to ? from.angle : atan2(to.y - from.y, to.x - from.x);

/** The directions in which a rule can shoot, beam, dash or push. */
export const AIMS = {
  weapon: { phrase: () => '', angle: ({ self }) => self.angle },
  target: { phrase: (whom) => ` at ${whom}`, angle: ({ self }, target) => bearing(self, target) },
  away: {
    phrase: (whom) => ` away from ${whom}`,
    angle: ({ self }, target) => bearing(target, self),
  },
  heading: { phrase: () => ' ahead', angle: ({ self }) => atan2(self.vy, self.vx) },
  diagonal: {
    phrase: () => ' along a diagonal',
    angle: ({ world }) => ((world.random.below(4) + 0.5) * TAU) / 4,
  },
  random: { phrase: () => ' at random', angle: ({ world }) => world.random.between(0, TAU) },
  up: { phrase: () => ' upwards', angle: () => -TAU / 4 },
  down: { phrase: () => ' downwards', angle: () => TAU / 4 },
} satisfies Record<string, Aim>;
export type AimName = keyof typeof AIMS;

export const aimField = (usual: AimName) =>
  z
    .enum(Object.keys(AIMS) as [AimName, ...AimName[]])
    .optional()
    .describe(`Which way; \`${usual}\` unless given.`);

/** A step happens once for each target, even when it is not aimed at them. */
export function describeAim(aim: AimName, whom?: string): string {
  const phrase = AIMS[aim].phrase(whom ?? 'the enemy');
  return whom === undefined || phrase.endsWith(whom) ? phrase : `${phrase} for ${whom}`;
}
