import type { Outcome } from '../../betting/market.ts';
import { describe } from '../../content/describe.ts';
import type { FighterSpec } from '../../engine/fighter.ts';
import { MOST_ITEMS } from '../../engine/limits.ts';
import { lookUp } from '../../engine/rules/catalog.ts';
import type { Content } from '../../engine/rules/content.ts';
import { Random } from '../../math/random.ts';
import { castSpec } from '../casting.ts';
import { evenChances, offersOn } from '../offers.ts';
import { type Format, type Owners, prizeFor, type Staging } from '../series.ts';
import type { MatchOptions } from '../spec.ts';
import { DEFENDERS } from './about.ts';
import { itemsOffered, WAVES } from './waves.ts';

/** Shared out among the whole team, house fighters included. */
const COINS_PER_WAVE = 180;

export interface InvasionState {
  team: FighterSpec[];
  /** As it was at the start, with every item and invader. */
  content: Content;
  owners: Owners;
  /** For every wave. A state that an earlier release stored has none. */
  options?: MatchOptions;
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

export const staging: Staging = {
  line: 'ring',
  start({ catalog, fighters, owners, options }) {
    const { fighters: team, content } = castSpec(catalog, 'invasion', fighters, options);
    const state = { team, content, owners, options, cleared: 0, items: [], offered: [] };
    return { format: 'invasion', state };
  },
};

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

  async fixture({ team, content, options, cleared, items }, odds) {
    const wave = cleared + 1;
    const armed = team.map((fighter) => ({
      ...fighter,
      items: [...(fighter.items ?? []), ...items].slice(-MOST_ITEMS),
    }));
    const spec = castSpec(content, 'invasion', armed, { ...options, wave });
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
      // Rooms that field one house team are offered the same items, and so share its chances.
      const seed = team.some(({ badge }) => badge)
        ? hash
        : `${team.map(({ weapon }) => weapon).join()} ${cleared}`;
      const offered = itemsOffered(content, new Random(seed)).map(({ id }) => id);
      return { state: { ...before, cleared, offered } };
    }
    const coins = Math.floor((COINS_PER_WAVE * cleared) / team.length);
    const prize = { coins, feat: `${wavesIn(cleared)} cleared` };
    const prizes = team.flatMap((fighter) => prizeFor(owners, fighter, prize));
    return { state: { ...before, cleared }, end: { outcome: cleared, prizes } };
  },

  board: ({ cleared }) => ({ kind: 'siege', waves: WAVES.length, cleared }),
};
