// A prize draw: a list of names, made into marbles.
import type { FighterSpec } from '../../engine/fighter.ts';
import { MOST_MARBLES } from '../../engine/limits.ts';
import { InputError } from '../../input-error.ts';
import { numberNamesakes } from '../../name-list/namesakes.ts';
import { MOST_ENTRANTS } from './about.ts';

/** "Ann*3", "Ann * 3" or "Ann ×3". */
const WEIGHT = /^(.*\S)\s*[*×]\s*(\d+)$/u;
/** All round, so that they roll well. */
const FACES = Array.from(
  '😀🏀🌍🍊🐼😎🎾🤢🥶😡🍪🐸🌕🤩🐷🍅🔮😈🐵🥎🐻🐮🤠🧶🐯🎃🥝🤡🐨🌑🥳🍑🐹🏐🦁💿🤓🧿🐶🥮',
);

export interface DrawEntrant {
  name: string;
  face: string;
  marbles: number;
}

const counted = (count: number, thing: string): string =>
  `${count.toLocaleString('en')} ${thing}${count === 1 ? '' : 's'}`;

/** A name that comes twice is two people, and the second is given a number. */
export function entrantsIn(written: readonly string[]): DrawEntrant[] {
  const read = written.map((text) => {
    const [, name = text, weight = '1'] = WEIGHT.exec(text) ?? [];
    if (Number(weight) === 0)
      throw new InputError(
        `“${text}” has no marbles. Give it one or more, or take it off the list.`,
      );
    return { name, marbles: Number(weight) };
  });
  const total = read.reduce((sum, { marbles }) => sum + marbles, 0);
  if (total > MOST_ENTRANTS) {
    const what = counted(total, total === read.length ? 'name' : 'marble');
    throw new InputError(
      `That is ${what}, and a race takes ${MOST_ENTRANTS.toLocaleString('en')} at most.`,
    );
  }
  const names = numberNamesakes(read.map(({ name }) => name));
  return read.map(({ name, marbles }, i) => ({
    name: names[i] ?? name,
    face: FACES[i % FACES.length] ?? '',
    marbles,
  }));
}

/** Throws an InputError unless exactly that many different winners can be drawn. */
export function marblesFor(entrants: readonly DrawEntrant[], winners: number): FighterSpec[] {
  const names = counted(entrants.length, 'name');
  if (winners > entrants.length)
    throw new InputError(`${counted(winners, 'winner')} cannot be drawn from ${names}.`);
  if (winners > MOST_MARBLES) throw new InputError(`A draw has ${MOST_MARBLES} winners at most.`);
  if (entrants.length < 2)
    throw new InputError(`A race needs 2 names, and that list has ${names}.`);
  return entrants
    .flatMap(({ name, face, marbles }) => Array.from({ length: marbles }, () => ({ name, face })))
    .map((marble, side) => ({ ...marble, side }));
}
