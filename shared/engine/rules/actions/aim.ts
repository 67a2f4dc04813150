import { z } from 'zod';
import { atan2, TAU } from '../../../math/trig.ts';
import type { Point } from '../../arena.ts';
import type { Body } from '../../body.ts';
import type { Context } from '../context.ts';

interface Aim {
  phrase: (whom: string) => string;
  /** `spot` is where it starts, if not at what carries the rule. */
  angle(context: Context, target: Body, spot?: Point): number;
}

/** With nothing to aim at, it goes the way that it faces. */
const bearing = (self: Body, from: Point, to: Point): number =>
  from === to ? self.angle : atan2(to.y - from.y, to.x - from.x);

/** The directions in which a rule can shoot, beam, dash or push. */
export const AIMS = {
  weapon: {
    phrase: () => '',
    angle: ({ self, source }) => self.angle + ((source.hand ?? 0) * TAU) / self.holder.arms,
  },
  target: {
    phrase: (whom) => ` at ${whom}`,
    angle: ({ self }, target, spot) => bearing(self, spot ?? self, target),
  },
  away: {
    phrase: (whom) => ` away from ${whom}`,
    angle: ({ self }, target, spot) => bearing(self, target, spot ?? self),
  },
  heading: { phrase: () => ' ahead', angle: ({ self }) => atan2(self.vy, self.vx) },
  diagonal: {
    phrase: () => ' along a diagonal',
    angle: ({ world }) => ((world.random.below(4) + 0.5) * TAU) / 4,
  },
  random: { phrase: () => ' at random', angle: ({ world }) => world.random.between(0, TAU) },
  up: { phrase: () => ' upwards', angle: () => -TAU / 4 },
  down: { phrase: () => ' downwards', angle: () => TAU / 4 },
  across: {
    phrase: () => ' across the arena',
    angle: ({ self }, _, spot) => ((spot ?? self).x < 0 ? 0 : TAU / 2),
  },
  inward: {
    phrase: () => ' towards the centre',
    angle: ({ self }, _, spot) => bearing(self, spot ?? self, { x: 0, y: 0 }),
  },
} satisfies Record<string, Aim>;
export type AimName = keyof typeof AIMS;

export const angleOf = (aim: AimName, context: Context, target: Body, spot?: Point): number =>
  (AIMS[aim] as Aim).angle(context, target, spot);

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
