// What each player may pick between rounds.
import { MOST_ITEMS } from '../../engine/limits.ts';
import { type Content, itemsFor } from '../../engine/rules/content.ts';
import { Random } from '../../math/random.ts';
import { type PartyState, type Player, standingsOf } from './state.ts';

const ITEM_OPTIONS = 3;

/** A new weapon, some items, or both. */
export interface Gift {
  weapon?: string;
  items: string[];
}

export interface PartyOffer {
  gifts: Gift[];
  /** Half of the party or more is ahead of them, so each gift holds one more item. */
  behind: boolean;
  /** The gift that they get if they pick none. */
  luck: number;
}

/** By badge. The same state always gives the same offers, so a restart deals nobody new ones. */
export function offersIn(state: PartyState, content: Content): Map<string, PartyOffer> {
  const [weapons, items] = [content.weapons, itemsFor(content)];
  const ranks = new Map(standingsOf(state).map(({ badge, rank }) => [badge, rank]));
  const offers = new Map<string, PartyOffer>();
  for (const player of state.players.filter(({ gone }) => !gone)) {
    const random = new Random(`offer ${state.seed} ${state.rounds.length} ${player.badge}`);
    const behind = (ranks.get(player.badge) ?? 0) - 1 >= ranks.size / 2;
    const deck = random.shuffled(
      items.map(({ id }) => id).filter((id) => !player.items.includes(id)),
    );
    const extra = Number(behind);
    const gifts: Gift[] = Array.from({ length: ITEM_OPTIONS }, () => ({
      items: deck.splice(0, 1 + extra),
    }));
    const [weapon] = random.shuffled(weapons.filter(({ id }) => id !== player.weapon));
    if (weapon) gifts.push({ weapon: weapon.id, items: deck.splice(0, extra) });
    // Luck never takes away a weapon that somebody chose.
    offers.set(player.badge, { gifts, behind, luck: random.below(ITEM_OPTIONS) });
  }
  return offers;
}

/** With too many items, the oldest go. */
export const withGift = (player: Player, gift: Gift | undefined): Player => ({
  ...player,
  weapon: gift?.weapon ?? player.weapon,
  items: [...player.items, ...(gift?.items ?? [])].slice(-MOST_ITEMS),
});
