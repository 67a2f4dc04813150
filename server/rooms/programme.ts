import type { MarketKind } from '../../shared/betting/market.ts';
import { Random } from '../../shared/math/random.ts';
import type { MatchEnding } from '../../shared/protocol.ts';
import type { Content } from '../../shared/rules/content.ts';
import { houseFighters, type MatchSpec, specOf } from '../../shared/sim/spec.ts';
import { newId, newSecret } from '../ids.ts';
import type { Forecaster } from './chances.ts';
import { WeaponDeck } from './weapon-deck.ts';

/** A match to be played, and the markets that close as it locks. */
export interface Fixture {
  spec: MatchSpec;
  offers: { kind: MarketKind; chances: number[] }[];
}

/** A chain of matches, each with its own secret and replay. A lone duel is a series of one. */
export interface Series {
  readonly id: string;
  /** Whether a match follows the one last handed out. If so, it is asked for after that one ends. */
  readonly goesOn: boolean;
  next(previous?: MatchEnding): Promise<Fixture>;
}

/** Gives a room its next series. */
export type Programme = () => Series;

/** Duels between house fighters, from whatever the catalog holds as each is announced. */
export function duels(
  currentCatalog: () => Promise<Content>,
  forecaster: Pick<Forecaster, 'chancesOf'>,
): Programme {
  const deck = new WeaponDeck(new Random(newSecret()));

  async function next(): Promise<Fixture> {
    const catalog = await currentCatalog();
    const duelOf = (weapons: string[]) => specOf(catalog, 'duel', houseFighters(catalog, weapons));
    const weapons = deck.deal(catalog.weapons, 2);
    // Either way round is the same matchup, so one order is simulated for both.
    const sorted = weapons.toSorted();
    const forecast = await forecaster.chancesOf(duelOf(sorted));
    const chances = sorted[0] === weapons[0] ? forecast : forecast.toReversed();
    return { spec: duelOf(weapons), offers: [{ kind: 'winner', chances }] };
  }
  return () => ({ id: newId(), goesOn: false, next });
}
