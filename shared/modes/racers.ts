// Those who take part in a race of any kind: the spec's fighters by name, and numbered balls for the rest.
import { sideOf } from '../content/introduce.ts';
import type { Side } from '../content/side.ts';
import { InputError } from '../input-error.ts';
import type { BallLook } from '../track/look.ts';
import type { MatchSpec } from './spec.ts';

/** Without a number of `balls`, two or more fighters race by themselves. */
export function fieldSize(
  { mode, fighters: { length } }: MatchSpec,
  balls: number | undefined,
  usual: number,
): number {
  if (balls !== undefined && balls < length)
    throw new InputError(
      `mode ${mode}: ${length} fighters do not fit in a field of ${balls} balls`,
    );
  return balls ?? (length > 1 ? length : usual);
}

/** By side. */
export function racerLooks({ fighters }: MatchSpec, size: number, radius: number): BallLook[] {
  return Array.from({ length: size }, (_, side) => {
    const ball = { kind: 'ball', role: 'plain', radius } as const;
    const { name, face, badge } = fighters[side] ?? {};
    if (face !== undefined) return { ...ball, emoji: face, name, ...(badge && { badge }) };
    const label = String(side + 1);
    return { ...ball, emoji: '🎱', name: `Ball ${label}`, label };
  });
}

export const sidesOf = ({ content }: MatchSpec, looks: readonly BallLook[]): Side[] =>
  looks.map((look) => sideOf(content, [{ look }]));
