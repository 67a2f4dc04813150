import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { DeckCard } from '../../../shared/modes/run/view.ts';
import { Card } from '../../widgets/card.tsx';
import { pressable } from '../../widgets/feedback.ts';
import { CardLine, CardText, Face } from '../cards/card-face.tsx';

interface DeckProps {
  deck: DeckCard[];
  /** Said while no card is chosen. */
  hint?: string;
  /** What can be done with the chosen card. */
  children?: (card: DeckCard) => ComponentChildren;
}

export function DeckTiles({ deck, hint = 'Pick a card to read it.', children }: DeckProps) {
  const [chosenKey, choose] = useState<number>();
  const chosen = deck.find(({ key }) => key === chosenKey);
  const detail = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (chosen) detail.current?.scrollIntoView({ block: 'nearest' });
  }, [chosenKey]);
  return (
    <>
      <ul class="tiles" aria-label="Your deck">
        {deck.map((card) => (
          <li key={card.key}>
            <button
              {...pressable}
              type="button"
              class="face-button"
              aria-pressed={card === chosen}
              onClick={() => choose(card.key)}
            >
              <Face card={card} />
            </button>
          </li>
        ))}
      </ul>
      <div class="deck-detail" ref={detail}>
        <div aria-live="polite">
          {chosen ? <CardLine card={chosen} /> : <span class="soft">{hint}</span>}
          {chosen?.upgrade && children && (
            <p>
              <span class="soft">Upgraded:</span> <CardText text={chosen.upgrade.text} />
            </p>
          )}
        </div>
        {chosen && children?.(chosen)}
      </div>
    </>
  );
}

export const Deck = (props: DeckProps) => (
  <Card title="Deck" tint="blue" aside={`${props.deck.length} cards`}>
    <DeckTiles {...props} />
  </Card>
);
