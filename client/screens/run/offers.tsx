import type { RunView } from '../../../shared/modes/run/view.ts';
import { Chip } from '../../widgets/chip.tsx';
import { pressable } from '../../widgets/feedback.ts';
import { Face } from './card-face.tsx';

interface OffersProps {
  view: RunView;
  onTake: (button: Element, offer: number) => void;
}

/** The cards that can be drafted or bought. */
export function Offers({ view, onTake }: OffersProps) {
  const { offers, phase, gold, draft, shop } = view;
  const forSale = phase === 'shop';
  return (
    <ul class="offers" aria-label={forSale ? 'For sale' : 'On offer'}>
      {offers.map((card, offer) => (
        <li key={`${draft?.pick} ${shop.reroll} ${card.id}`} style={{ '--place': offer }}>
          <button
            {...pressable}
            type="button"
            class="face-button"
            data-spent={forSale && card.price > gold}
            onClick={({ currentTarget }) => onTake(currentTarget, offer)}
          >
            <Face card={card}>{forSale && <Chip tint="yellow">Buy for ${card.price}</Chip>}</Face>
          </button>
        </li>
      ))}
    </ul>
  );
}
