import { playedAgainst } from '../bosses.ts';
import { type Laid, linkUp } from '../linked-table.ts';
import type { SpotName } from '../spots.ts';
import { ROUNDS_TO_WIN } from '../terms.ts';
import type { RunView } from '../view.ts';
import { appraise } from './appraise.ts';

/** How much of a table a bot takes in. */
export interface Outlook {
  worth(table: readonly Laid[]): number;
  /** Of the spots that are open to a card, those that it tries. */
  spotsToTry(card: Laid['card'], open: SpotName[], table: readonly Laid[]): SpotName[];
  /** Whether it tries a card at each place in the order, and not only last. */
  triesEachTurn(card: Laid['card']): boolean;
}

/** Each card by its own text, on the first spot that is free. */
export const shortSighted = (): Outlook => ({
  worth: (table) =>
    appraise(linkUp(table.map((laid) => ({ ...laid, card: { ...laid.card, links: undefined } })))),
  spotsToTry: ({ kind }, open) => (kind === 'item' ? open : open.slice(0, 1)),
  triesEachTurn: () => false,
});

/** These are lively, and leave the centre, which has the most neighbours, for a card that can use them. */
const ROUND_THE_CENTRE: SpotName[] = ['top', 'top left', 'top right', 'left', 'right'];
/** It counts on a card's growth for this many rounds at most. */
const FORESIGHT_ROUNDS = 1.5;

const caresForPlace = ({ links, rules }: Laid['card']): boolean =>
  links?.to === 'neighbours' || JSON.stringify(rules ?? []).includes('neighbour_count');

/** What cards do to each other, what the boss does to them, and how they will grow. */
export function farSighted({ terms, phase }: RunView): Outlook {
  const roundsAhead = Math.min(FORESIGHT_ROUNDS, Math.max(0, ROUNDS_TO_WIN - terms.round) + 0.5);
  const isLastChance = phase === 'place' || terms.round === ROUNDS_TO_WIN;
  const boss = isLastChance ? terms.boss : undefined;
  return {
    worth: (table) => appraise(playedAgainst(boss, table), phase === 'place' ? 0.5 : roundsAhead),
    triesEachTurn: ({ links }) => links?.to === 'previous',
    spotsToTry(card, open, table) {
      const usual = ROUND_THE_CENTRE.find((at) => open.includes(at)) ?? open[0];
      const matters =
        card.kind === 'item' || [card, ...table.map((laid) => laid.card)].some(caresForPlace);
      return open
        .filter((at) => at === usual || matters)
        .sort((a, b) => Number(b === usual) - Number(a === usual));
    },
  };
}
