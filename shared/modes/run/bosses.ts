import type { Earnings } from '../../engine/score.ts';
import { TOP_LEVEL } from './card-face.ts';
import { type Laid, type Linked, linkUp } from './linked-table.ts';
import { fires } from './links.ts';

interface Boss {
  name: string;
  emoji: string;
  text: string;
  /** The cards of a table that it attacks. */
  victims<T extends Laid>(table: readonly T[]): T[];
  /** What it does to each: it changes the card, or leaves it a part of what it earns. */
  change?: (laid: Laid) => Partial<Laid>;
  keeps?: Partial<Record<keyof Earnings, number>>;
}

const HALF = { chips: 0.5, mult: 0.5, xmult: 0.5 };
const earns = (what: keyof Earnings) => (laid: Laid) =>
  laid.card.rules?.some((rule) => rule.do.some((step) => step[what] !== undefined));

/** Stored rounds name these. Each attacks one way to build, and is announced in time to build round it. */
export const BOSSES = {
  critic: {
    name: 'The Critic',
    emoji: '🧐',
    text: 'Cards of the largest family on the table earn a third less.',
    victims: (table) =>
      [...Map.groupBy(table, ({ card }) => card.archetype).values()]
        .sort((a, b) => b.length - a.length)
        .at(0) ?? [],
    keeps: { chips: 2 / 3, mult: 2 / 3, xmult: 2 / 3 },
  },
  wrecker: {
    name: 'The Wrecker',
    emoji: '🧌',
    text: 'Improvements and chambers earn half.',
    victims: (table) => table.filter(({ card }) => card.kind === 'improvement' || card.chamber),
    keeps: HALF,
  },
  pickpocket: {
    name: 'The Pickpocket',
    emoji: '🦝',
    text: 'Items earn half.',
    victims: (table) => table.filter(({ card }) => card.kind === 'item'),
    keeps: HALF,
  },
  witch: {
    name: 'The Witch',
    emoji: '🧙‍♀️',
    text: 'Spells earn half.',
    victims: (table) => table.filter(({ card }) => card.kind === 'spell'),
    keeps: HALF,
  },
  auditor: {
    name: 'The Auditor',
    emoji: '👺',
    text: 'Each × mult adds half as much.',
    victims: (table) => table.filter(earns('xmult')),
    keeps: { xmult: 0.5 },
  },
  leveller: {
    name: 'The Leveller',
    emoji: '🧟',
    text: 'Cards of the top level play a level lower.',
    victims: (table) => table.filter(({ level }) => level >= TOP_LEVEL),
    change: ({ level }) => ({ level: level - 1 }),
  },
  hunter: {
    name: 'The Headhunter',
    emoji: '👹',
    text: 'The first card that you place earns nothing.',
    victims: (table) => table.slice(0, 1),
    keeps: { chips: 0, mult: 0, xmult: 0, gold: 0 },
  },
} satisfies Record<string, Boss>;
export type BossName = keyof typeof BOSSES;
export const BOSS_NAMES = Object.keys(BOSSES) as [BossName, ...BossName[]];

/** A table as it plays against a boss, or against none. */
export function playedAgainst<T extends Laid>(
  name: BossName | undefined,
  table: readonly T[],
): (Linked<T> & { attacked?: boolean })[] {
  if (!name) return linkUp(table);
  const boss: Boss = BOSSES[name];
  // One that changes a card goes by what is printed. The rest go by what it earns, copies and all.
  const seen: readonly Laid[] = boss.change ? table : linkUp(table);
  const victims = boss.victims(seen).filter(({ card }) => boss.change || fires(card));
  const attacked = seen.map((laid) => victims.includes(laid));
  return linkUp(
    table.map((laid, i) => (attacked[i] ? { ...laid, ...boss.change?.(laid) } : laid)),
  ).map((linked, i) => (attacked[i] ? { ...linked, attacked: true, keeps: boss.keeps } : linked));
}
