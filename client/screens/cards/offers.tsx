import { Chip } from '../../widgets/chip.tsx';
import { pressable } from '../../widgets/feedback.ts';
import { Face, type Printed } from './card-face.tsx';
import './offers.css';

interface OffersProps {
  offers: (Printed & { price?: number; sold?: boolean })[];
  /** What the player has to spend, where the cards are for sale. */
  gold?: number;
  /** Changes whenever they are dealt anew. */
  deal: number;
  onTake: (button: Element, offer: number) => void;
}

/** The cards that can be picked or bought. */
export function Offers({ offers, gold, deal, onTake }: OffersProps) {
  const forSale = gold !== undefined;
  return (
    <ul class="offers" aria-label={forSale ? 'For sale' : 'On offer'}>
      {offers.map(({ price = 0, sold, ...card }, offer) => (
        <li key={`${deal} ${card.name}`} style={{ '--place': offer }}>
          <button
            {...pressable}
            type="button"
            class="face-button"
            data-spent={sold || (forSale && price > gold)}
            onClick={({ currentTarget }) => onTake(currentTarget, offer)}
          >
            <Face card={card}>
              {forSale && <Chip tint="yellow">{sold ? 'Yours' : `Buy for $${price}`}</Chip>}
            </Face>
          </button>
        </li>
      ))}
    </ul>
  );
}
