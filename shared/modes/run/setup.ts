// What a player chooses before a run: a starting deck and a stake.

interface Deck {
  name: string;
  emoji: string;
  text: string;
  /** The rounds that its player must once have cleared in one run. */
  needs: number;
  gold?: number;
  /** The draft ends this many picks early. */
  fewerPicks?: number;
  /** The draft's last picks are from these archetypes. */
  lastPicks?: string[];
  /** Added to each round's. */
  more?: Partial<Record<'mana' | 'hand' | 'swaps' | 'nudges', number>>;
  /** Multiplies each target. */
  targets?: number;
}

/** Stored runs name these, and are dealt again by them. */
export const DECKS = {
  plain: { name: 'Plain', emoji: '🃏', text: 'Draft any six cards.', needs: 0 },
  rich: {
    name: 'Rich',
    emoji: '💰',
    text: 'Start with $15, and draft one card fewer.',
    needs: 3,
    gold: 15,
    fewerPicks: 1,
  },
  restless: {
    name: 'Restless',
    emoji: '🕹️',
    text: 'Two more nudges and one more swap in each round, but one card fewer in hand.',
    needs: 4,
    more: { nudges: 2, swaps: 1, hand: -1 },
  },
  clockwork: {
    name: 'Clockwork',
    emoji: '⚙️',
    text: 'Your last two picks are a card that grows, and one that acts on others.',
    needs: 6,
    lastPicks: ['growth', 'links'],
  },
  grand: {
    name: 'Grand',
    emoji: '👑',
    text: 'One more mana in each round, but targets are half as high again.',
    needs: 8,
    more: { mana: 1 },
    targets: 1.5,
  },
} satisfies Record<string, Deck>;
export type DeckName = keyof typeof DECKS;
export const DECK_NAMES = Object.keys(DECKS) as [DeckName, ...DeckName[]];

/** From stake 1. Each has the hardships of those before it, and is opened by a win at the last. */
export const STAKES = [
  { name: 'White', text: 'No extra hardship.' },
  { name: 'Green', text: 'Targets rise 4% faster each round.' },
  { name: 'Blue', text: 'Gold that you keep earns no interest.' },
  { name: 'Red', text: 'Rounds 2, 5 and 7 have a twist.' },
  { name: 'Gold', text: 'Targets rise 14% faster each round, in place of 4%.' },
];

export interface Setup {
  deck: DeckName;
  stake: number;
}

export const USUAL_SETUP: Setup = { deck: 'plain', stake: 1 };

export const deckOf = ({ deck }: Setup = USUAL_SETUP): Deck => DECKS[deck];

/** The most rounds that a guest has cleared in one run, and the highest stake that they have won at. */
export interface Bests {
  cleared: number;
  stake: number;
}

/** Says what a guest has yet to do before they may start so, or nothing if they may. */
export function whyLocked(setup: Setup, bests: Bests): string | undefined {
  const { needs } = deckOf(setup);
  if (bests.cleared < needs) return `Clear ${needs} rounds in one run to open this deck.`;
  if (setup.stake > bests.stake + 1)
    return `Win at the ${STAKES[setup.stake - 2]?.name} stake to open this one.`;
  return undefined;
}
