// A prize draw: a list of names, made into marbles.
import { sum } from '../../betting/pool.ts';
import { counted } from '../../counted.ts';
import type { FighterSpec } from '../../engine/fighter.ts';
import { MOST_MARBLES } from '../../engine/limits.ts';
import { InputError } from '../../input-error.ts';
import { numberNamesakes } from '../../name-list/namesakes.ts';
import { MOST_ENTRANTS } from './about.ts';

/** "Ann*3", "Ann * 3", "Ann ×3" or "Ann x3", and anything else that looks meant as a number. */
const WEIGHT = /^(.*\S)(?:\s*[*×＊]\s*|\s+x)([-−+]?\p{Nd}[\p{Nd}.,]*)$/u;
/** All round, so that they roll well. */
const FACES = Array.from(
  '😀🏀🌍🍊🐼😎🎾🤢🥶😡🍪🐸🌕🤩🐷🍅🔮😈🐵🥎🐻🐮🤠🧶🐯🎃🥝🤡🐨🌑🥳🍑🐹🏐🦁💿🤓🧿🐶🥮',
);

export interface DrawEntrant {
  name: string;
  face: string;
  colour?: FighterSpec['colour'];
  marbles: number;
}

const marblesIn = (entrants: readonly { marbles: number }[]): number =>
  sum(entrants.map(({ marbles }) => marbles));

/** Such as "7 names", or with weights, "7 names, with 9 marbles". */
export function sizeInWords(entrants: readonly DrawEntrant[]): string {
  const [names, marbles] = [counted(entrants.length, 'name'), marblesIn(entrants)];
  return marbles > entrants.length ? `${names}, with ${counted(marbles, 'marble')}` : names;
}

/** A name that comes twice is two people, and the second is given a number. */
export function entrantsIn(written: readonly string[]): DrawEntrant[] {
  const read = written.map((text) => {
    const [, name = text, weight = '1'] = WEIGHT.exec(text) ?? [];
    const digits = weight.normalize('NFKC');
    if (!/^\d+$/.test(digits))
      throw new InputError(`“${text}” needs a whole number of marbles, as in “${name}*3”.`);
    if (Number(digits) === 0)
      throw new InputError(
        `“${text}” has no marbles. Give it one or more, or take it off the list.`,
      );
    return { name, marbles: Number(digits) };
  });
  const total = marblesIn(read);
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
    .flatMap(({ name, face, colour, marbles }) =>
      Array.from({ length: marbles }, () => ({ name, face, ...(colour && { colour }) })),
    )
    .map((marble, side) => ({ ...marble, side }));
}
