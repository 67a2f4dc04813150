import type { Choice } from './moves.ts';
import { spotsFor } from './spots.ts';
import type { RunView } from './view.ts';

export const canSwap = ({ swaps, hand, pile, table }: RunView): boolean =>
  swaps > 0 && hand.length > 0 && pile > 0 && table.some(({ kind }) => kind === 'ball');

/** Every choice that takes the run forward, which lifting a card and retiring do not. */
export function choicesIn(view: RunView): Choice[] {
  const { gold, deck, offers, shop } = view;
  const when = (allowed: boolean, choice: Choice): Choice[] => (allowed ? [choice] : []);
  switch (view.phase) {
    case 'draft':
      return offers.map((_, offer) => ({ kind: 'draft', offer }));
    case 'place':
      return [
        ...view.hand
          .filter(({ cost }) => cost <= view.mana)
          .flatMap((card) =>
            spotsFor(card, view.table).map((at): Choice => ({ kind: 'place', key: card.key, at })),
          ),
        ...when(canSwap(view), { kind: 'swap' }),
        { kind: 'play' },
      ];
    case 'play':
      return [{ kind: 'finish' }];
    case 'payout':
      return [{ kind: 'collect' }];
    case 'shop':
      return [
        ...offers.flatMap(({ price }, offer) =>
          when(price <= gold && !shop.full, { kind: 'buy', offer }),
        ),
        ...deck.flatMap(({ key, upgrade, removable }) => [
          ...when(upgrade !== undefined && upgrade.price <= gold, { kind: 'upgrade', key }),
          ...when(removable && shop.removal <= gold, { kind: 'remove', key }),
        ]),
        ...when(shop.reroll <= gold, { kind: 'reroll' }),
        { kind: 'leave' },
      ];
    case 'over':
      return [];
  }
}
