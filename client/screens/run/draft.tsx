import type { RunSession } from '../../net/run-session.ts';
import { Glossary } from '../cards/glossary.tsx';
import { Offers } from '../cards/offers.tsx';
import { Deck } from './deck.tsx';
import { useMoves } from './use-moves.ts';

export function Draft({ session }: { session: RunSession }) {
  const { view, choose, refusal } = useMoves(session);
  const { draft, deck } = view;
  return (
    <div class="stack run-counter draft">
      <div class="run-heading">
        <h2>{draft?.prompt}</h2>
        <p role="status" class="soft">
          {refusal ??
            `Step ${draft?.pick} of ${draft?.picks}. A round scores chips × mult. The number in a card's corner is its mana.`}
        </p>
      </div>
      <Offers
        offers={view.offers}
        deal={draft?.pick ?? 0}
        onTake={(button, offer) => choose(button, { kind: 'draft', offer })}
      />
      <Glossary cards={view.offers} />
      {deck.length > 0 && <Deck deck={deck} />}
    </div>
  );
}
