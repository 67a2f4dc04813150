import type { Market, Outcome } from '../../../shared/betting/market.ts';
import type { Side } from '../../../shared/content/side.ts';

function asSide({ name, emoji, badge, weapon }: Outcome): Side {
  const look = { kind: 'ball', role: 'fighter', radius: 0, emoji, badge } as const;
  return { name, fighters: [{ name, emoji, look, weapon: weapon && { ...weapon, text: '' } }] };
}

/** A market's outcomes in the form of sides, which is what they mostly are. */
export const outcomesOf = (market: Market | undefined, lineup: Side[]): Side[] =>
  market?.outcomes?.map(asSide) ?? lineup;
