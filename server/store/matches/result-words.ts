import type { MarketKind } from '../../../shared/betting/market.ts';
import { winnerWords } from '../../../shared/modes/winner-words.ts';
import type { Ruling, StoredMarket } from '../betting/markets.ts';

const RESULT_WORDS: Record<Exclude<MarketKind, 'winner'>, (name: string) => string> = {
  'first-blood': (name) => `${name} drew first blood`,
  length: (name) => `It lasted ${name.toLowerCase()}`,
  champion: (name) => `${name} is the champion`,
  waves: (name) => `${name} cleared`,
};

/** A market's outcome, with what happened in words. `mode` is that of the match that decided it. */
export function rulingOn(
  { kind, names }: StoredMarket,
  outcome: number | null,
  mode?: string,
): Ruling {
  const sides = names.map((name) => ({ name }));
  const happened =
    kind === 'winner'
      ? winnerWords(mode, sides, outcome).sentence
      : RESULT_WORDS[kind](names[outcome ?? -1] ?? 'Nobody');
  return { outcome, happened };
}

export const DRAWN: Ruling = { outcome: null, happened: winnerWords(undefined, [], null).sentence };
