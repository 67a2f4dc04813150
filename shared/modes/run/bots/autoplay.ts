import { Random } from '../../../math/random.ts';
import { playMatch } from '../../match.ts';
import { newRun, reduce } from '../reducer.ts';
import { roundSeed, roundSpec } from '../round-spec.ts';
import { cardOf, ownedOf, type RunState, type Shoe } from '../state.ts';
import { clearedIn, ROUNDS_TO_WIN } from '../terms.ts';
import { viewOf } from '../view.ts';
import type { Bot } from './bots.ts';

export interface BotRun {
  state: RunState;
  won: boolean;
  /** Ids, once for each time that a card was offered, or taken. */
  offered: string[];
  picked: string[];
  /** The cards of its last round, and the archetype that most of their mana went on. */
  played: string[];
  archetype: string;
}

/** Lets a bot play until it wins or loses. It nudges at a steady pace, and cashes out as soon as it can. */
export function autoplay(bot: Bot, shoe: Shoe): BotRun {
  const dice = new Random(shoe.secret);
  let state = newRun(shoe);
  const offered = [...state.offers];
  const picked: string[] = [];
  while (state.phase !== 'over' && state.rounds.length < ROUNDS_TO_WIN) {
    const choice = bot(viewOf(state, shoe), shoe.content, dice);
    if ('offer' in choice) picked.push(...state.offers.slice(choice.offer, choice.offer + 1));
    const match =
      choice.kind === 'finish'
        ? playMatch(roundSpec(state, shoe, { eager: true }), roundSeed(state, shoe), {
            record: false,
          })
        : undefined;
    state = reduce(state, { version: state.version, choice }, shoe, match?.result);
    if (['draft', 'collect', 'reroll'].includes(choice.kind)) offered.push(...state.offers);
  }

  const cards = state.table.map(({ key }) => cardOf(shoe, ownedOf(state, key)));
  const manaIn = (family: string) =>
    cards.reduce((sum, card) => sum + (card.archetype === family ? card.cost : 0), 0);
  const [archetype = 'none'] = cards
    .map((card) => card.archetype)
    .toSorted((a, b) => manaIn(b) - manaIn(a));
  const played = cards.map(({ id }) => id);
  return { state, won: state.phase !== 'over', offered, picked, played, archetype };
}

export interface AutoplayReport {
  runs: number;
  wins: number;
  /** The round that a run ended in; a win counts as the last. */
  medianRound: number;
  /** `picked` is out of `offered`. `runs` had it on their last table, and `wins` are out of those. */
  cards: { id: string; offered: number; picked: number; runs: number; wins: number }[];
  archetypes: { id: string; runs: number; wins: number }[];
  /** How many runs played each round, and how many cleared it. */
  rounds: { round: number; runs: number; wins: number }[];
}

export function reportOn(runs: readonly BotRun[], { cards }: Shoe['content']): AutoplayReport {
  const tally = (counts: (run: BotRun) => boolean) => {
    const those = runs.filter(counts);
    return { runs: those.length, wins: those.filter(({ won }) => won).length };
  };
  const times = (list: 'offered' | 'picked', id: string) =>
    runs.reduce((sum, run) => sum + run[list].filter((each) => each === id).length, 0);
  const reached = runs.map(({ state }) => state.rounds.length).toSorted((a, b) => a - b);
  return {
    ...tally(() => true),
    medianRound: reached[Math.floor(reached.length / 2)] ?? 0,
    cards: cards.map(({ id }) => ({
      id,
      offered: times('offered', id),
      picked: times('picked', id),
      ...tally(({ played }) => played.includes(id)),
    })),
    archetypes: [...new Set(cards.map(({ archetype }) => archetype))].map((id) => ({
      id,
      ...tally(({ archetype }) => archetype === id),
    })),
    rounds: Array.from({ length: ROUNDS_TO_WIN }, (_, i) => {
      const played = runs.flatMap(({ state }) => state.rounds[i] ?? []);
      return { round: i + 1, runs: played.length, wins: clearedIn(played) };
    }),
  };
}
