import { PAY } from '../../../shared/modes/run/economy.ts';
import type { DeckCard } from '../../../shared/modes/run/view.ts';
import type { RunSession } from '../../net/run-session.ts';
import { Button } from '../../widgets/button.tsx';
import { Glossary } from '../cards/glossary.tsx';
import { Offers } from '../cards/offers.tsx';
import { whole } from '../scoreboards/figures.ts';
import { Deck } from './deck.tsx';
import { useMoves } from './use-moves.ts';

const INTEREST_HINT = ` Every $${PAY.heldPerGold} that you keep earns $1 a round, up to $${PAY.mostInterest}.`;

export function Shop({ session }: { session: RunSession }) {
  const { own, view, choose, refusal } = useMoves(session);
  const { deck, gold, shop, terms, rounds } = view;

  const services = ({ key, upgrade, removable }: DeckCard) =>
    own && (
      <div class="row">
        <Button
          tint="yellow"
          disabled={!upgrade || upgrade.price > gold}
          onClick={(button) => choose(button, { kind: 'upgrade', key })}
        >
          {upgrade ? `Upgrade for $${upgrade.price}` : 'Top level'}
        </Button>
        <Button
          disabled={!removable || shop.removal > gold}
          onClick={(button) => choose(button, { kind: 'remove', key })}
        >
          {removable ? `Remove for $${shop.removal}` : 'Your last scorer'}
        </Button>
      </div>
    );

  return (
    <div class="stack run-counter">
      <div class="run-heading">
        <h2>Shop</h2>
        <p role="status" class={refusal ? undefined : 'soft'}>
          {refusal ??
            `Next: ${whole(terms.target)} with ${terms.mana} mana and ${terms.hand} cards. Your last round scored ${whole(rounds.at(-1)?.score ?? 0)} in ${Math.ceil(rounds.at(-1)?.seconds ?? 0)} s.`}
        </p>
      </div>
      <Offers
        offers={view.offers}
        gold={gold}
        deal={shop.reroll}
        onTake={(button, offer) => choose(button, { kind: 'buy', offer })}
      />
      <Deck
        deck={deck}
        hint={`Pick a card to upgrade or remove it.${terms.noInterest ? '' : INTEREST_HINT}`}
      >
        {services}
      </Deck>
      <Glossary cards={view.offers} />
      {own && (
        <div class="run-actions run-sticky">
          <Button
            size="large"
            tint="white"
            disabled={shop.reroll > gold}
            onClick={(button) => choose(button, { kind: 'reroll' })}
          >
            Reroll for ${shop.reroll}
          </Button>
          <Button size="large" tint="green" onClick={(button) => choose(button, { kind: 'leave' })}>
            Round {terms.round}
          </Button>
        </div>
      )}
    </div>
  );
}
