// How a winner is named, on every page, in clips and on the command line.
import { aboutMode } from './about.ts';

export interface WinnerWords {
  /** Who won. In a round of a card run it is the outcome, such as "Clears it". */
  name: string;
  /** It agrees with the name. There is none if nobody is crowned: in a draw, or a card run. */
  verb?: 'wins' | 'win';
  /** Both together, with no closing mark. */
  sentence: string;
}

/** `mode` may also be a track's `board`, which has the same name in an invasion and a card run. */
export function winnerWords(
  mode: string | undefined,
  lineup: readonly { name: string }[],
  winner: number | null,
): WinnerWords {
  const side = lineup[winner ?? -1];
  if (!side) return { name: 'A draw', sentence: 'A draw' };
  const { soloTitle, pluralNames } = aboutMode(mode);
  if (soloTitle) return { name: side.name, sentence: side.name };
  const plural = pluralNames?.[winner ?? -1];
  if (plural) return { name: plural, verb: 'win', sentence: `${plural} win` };
  return { name: side.name, verb: 'wins', sentence: `${side.name} wins` };
}
