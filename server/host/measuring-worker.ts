import type { Content } from '../../shared/engine/rules/content.ts';
import { Random } from '../../shared/math/random.ts';
import { castSpec } from '../../shared/modes/casting.ts';
import { playMatch } from '../../shared/modes/match.ts';
import { houseFighters } from '../../shared/modes/spec.ts';

/** Duels and royales of one weapon against others. */
export interface Measuring {
  catalog: Content;
  weapon: string;
  rivals: string[];
  /** Of each kind. */
  fights: number;
  royaleFighters: number;
}

/** How many of each kind the weapon won. */
export interface Wins {
  duels: number;
  royales: number;
}

export default function measure(measuring: Measuring): Wins {
  const { catalog, weapon, rivals, fights, royaleFighters } = measuring;

  function winsIn(mode: string, fighters: number): number {
    const random = new Random(`rivals in a ${mode}`);
    // Rivals are dealt like cards, so that the weapon meets each about as often.
    const deck: string[] = [];
    let wins = 0;
    for (let fight = 0; fight < fights; fight++) {
      while (deck.length < fighters - 1) deck.push(...random.shuffled(rivals));
      const side = random.below(fighters);
      const lineUp = deck.splice(0, fighters - 1).toSpliced(side, 0, weapon);
      const spec = castSpec(catalog, mode, houseFighters(catalog, lineUp), { decisive: true });
      if (playMatch(spec, `measuring ${fight}`, { record: false }).result.winner === side) wins++;
    }
    return wins;
  }

  return { duels: winsIn('duel', 2), royales: winsIn('royale', royaleFighters) };
}
