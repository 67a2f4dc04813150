import { InputError } from '../input-error.ts';
import { SIDE_COLOURS, usualColourOf } from '../track/colours.ts';
import { type Tint } from '../track/look.ts';
import { aboutMode } from './about.ts';
import type { MatchSpec } from './spec.ts';

/**
 * What each side wears, if any fighter's colour has been chosen. The others keep their usual one
 * unless it is taken, and then have one that is free.
 */
export function coloursOf({ fighters }: MatchSpec): Tint[] | undefined {
  const chosen = fighters.map(({ colour }) => colour);
  if (chosen.every((colour) => !colour)) return undefined;
  const kept = chosen.map(
    (colour, side) =>
      colour ?? (chosen.includes(usualColourOf(side)) ? undefined : usualColourOf(side)),
  );
  const free = SIDE_COLOURS.filter((colour) => !kept.includes(colour));
  return kept.map((colour, side) => colour ?? free.shift() ?? usualColourOf(side));
}

export function checkColours(mode: string, fighters: readonly { colour?: Tint }[]): void {
  if (aboutMode(mode).inTeams && fighters.some(({ colour }) => colour))
    throw new InputError(`In mode ${mode}, fighters wear their team's colour, so choose none.`);
  const chosen = fighters.flatMap(({ colour }) => colour ?? []);
  const twice = chosen.find((colour, i) => chosen.indexOf(colour) < i);
  if (twice && fighters.length <= SIDE_COLOURS.length)
    throw new InputError(`Two fighters are ${twice}, and could not be told apart.`);
}
