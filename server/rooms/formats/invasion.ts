import type { Outcome } from '../../../shared/betting/market.ts';
import { Random } from '../../../shared/math/random.ts';
import { castSpec } from '../../../shared/modes/casting.ts';
import { itemsOffered, WAVES } from '../../../shared/modes/invasion/waves.ts';
import { lookUp } from '../../../shared/rules/catalog.ts';
import type { Content } from '../../../shared/rules/content.ts';
import { describe } from '../../../shared/rules/describe.ts';
import { type FighterSpec, MOST_ITEMS } from '../../../shared/sim/spec.ts';
import { evenChances, offersOn } from '../../odds/offers.ts';
import { type Format, type Owners, prizeFor } from './format.ts';

const DEFENDERS = 0;
/** Shared out among the whole team, house fighters included. */
const COINS_PER_WAVE = 180;

export interface InvasionState {
  team: FighterSpec[];
  /** As it was at the start, with every item and invader. */
  content: Content;
  owners: Owners;
  cleared: number;
  /** Those that the room has chosen. */
  items: string[];
  /** Those that the room has yet to choose among. */
  offered: string[];
}

const wavesIn = (count: number): string => (count === 1 ? '1 wave' : `${count} waves`);

/** An outcome for each number of waves that may be cleared. */
const HOW_FAR: Outcome[] = [
  { name: 'No wave', emoji: '💀' },
  ...WAVES.slice(1).map((_, i) => ({ name: wavesIn(i + 1), emoji: '🌊' })),
  { name: `All ${WAVES.length}`, emoji: '🏆' },
];

/** A match a wave, and a vote for an item between them. */
export const invasion: Format<InvasionState> = {
  question({ content, offered, cleared }) {
    if (offered.length === 0) return undefined;
    const options = offered.map((id) => {
      const item = lookUp(content, 'items', id);
      return { name: item.name, emoji: item.emoji, text: describe(item, content) };
    });
    return { title: `Arm the team for wave ${cleared + 1}`, options };
  },

  choose: (state, option) => ({
    ...state,
    items: [...state.items, ...state.offered.slice(option, option + 1)],
    offered: [],
  }),

  async fixture({ team, content, cleared, items }, odds) {
    const wave = cleared + 1;
    const armed = team.map((fighter) => ({
      ...fighter,
      items: [...(fighter.items ?? []), ...items].slice(-MOST_ITEMS),
    }));
    const spec = castSpec(content, 'invasion', armed, { wave });
    const offers = await offersOn(spec, odds);
    if (wave === 1) {
      const chances = evenChances(HOW_FAR.length);
      offers.push({ kind: 'waves', chances, outcomes: HOW_FAR, swayed: true });
    }
    return { spec, offers, title: `Invasion: wave ${wave} of ${WAVES.length}` };
  },

  after(before, { winner, hash }) {
    const { team, content, owners } = before;
    const held = winner === DEFENDERS;
    const cleared = before.cleared + Number(held);
    if (held && cleared < WAVES.length) {
      const offered = itemsOffered(content, new Random(hash)).map(({ id }) => id);
      return { state: { ...before, cleared, offered } };
    }
    const coins = Math.floor((COINS_PER_WAVE * cleared) / team.length);
    const prize = { coins, feat: `${wavesIn(cleared)} cleared` };
    const prizes = team.flatMap((fighter) => prizeFor(owners, fighter, prize));
    return { state: { ...before, cleared }, end: { outcome: cleared, prizes } };
  },

  board: ({ cleared }) => ({ kind: 'siege', waves: WAVES.length, cleared }),
};
