/** Two places in a bracket. A place holds an entrant's index, once it is known who takes it. */
export interface Tie {
  places: [number | undefined, number | undefined];
  /** Nobody is coming to the second place. */
  bye: boolean;
  winner: number | undefined;
}

/** A knockout's rounds, from the number of entrants and the winners so far in order of play. */
export function bracketOf(entrants: number, winners: readonly number[]): Tie[][] {
  const unread = winners.values();
  const fought = (...places: Tie['places']): Tie => ({
    places,
    bye: false,
    winner: unread.next().value,
  });

  let width = 1;
  while (width * 2 < entrants) width *= 2;
  const byes = width * 2 - entrants;
  // Byes are spread evenly, so that neither half of the draw is the easier.
  const byesBefore = (tie: number) => Math.floor((tie * byes) / width);
  let round = Array.from({ length: width }, (_, i): Tie => {
    const first = 2 * i - byesBefore(i);
    return byesBefore(i + 1) > byesBefore(i)
      ? { places: [first, undefined], bye: true, winner: first }
      : fought(first, first + 1);
  });

  const rounds = [round];
  while (round.length > 1) {
    const before = round;
    round = Array.from({ length: before.length / 2 }, (_, i) =>
      fought(before[2 * i]?.winner, before[2 * i + 1]?.winner),
    );
    rounds.push(round);
  }
  return rounds;
}

/** The tie to be fought next. There is none once a champion is known. */
export const nextTie = (rounds: readonly Tie[][]): Tie | undefined =>
  rounds.flat().find(({ winner }) => winner === undefined);

export const roundName = ({ length }: readonly Tie[]): string =>
  ({ 1: 'Final', 2: 'Semi-final', 4: 'Quarter-final' })[length] ?? `Round of ${length * 2}`;

/** Each entrant's chance of the title, from each one's chance of winning a tie against each other. */
export function titleChances(ties: readonly (readonly number[])[]): number[] {
  const chances = ties.map(() => 1);
  const meet = (left: number[], right: number[]): number[] => {
    if (right.length === 0) return left;
    const before = [...chances];
    const beats = (entrant: number, rivals: number[]) =>
      rivals.reduce(
        (total, rival) => total + (before[rival] ?? 0) * (ties[entrant]?.[rival] ?? 0),
        0,
      );
    for (const entrant of left) chances[entrant] = (before[entrant] ?? 0) * beats(entrant, right);
    for (const entrant of right) chances[entrant] = (before[entrant] ?? 0) * beats(entrant, left);
    return [...left, ...right];
  };
  const playOff = (places: Tie['places'][number][]): number[] =>
    places.length === 1
      ? places.filter((entrant) => entrant !== undefined)
      : meet(playOff(places.slice(0, places.length / 2)), playOff(places.slice(places.length / 2)));
  playOff(bracketOf(ties.length, [])[0]?.flatMap(({ places }) => places) ?? []);
  return chances;
}
