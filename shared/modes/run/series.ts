import type { Content } from '../../engine/rules/content.ts';
import type { MatchResult } from '../match.ts';
import { evenChances } from '../offers.ts';
import type { Format, Staging } from '../series.ts';
import type { Question } from '../series-board.ts';
import { cardSetOf } from './cards.ts';
import { motionsIn } from './crowd.ts';
import type { Choice } from './moves.ts';
import { newRun, reduce } from './reducer.ts';
import { roundSpec } from './round-spec.ts';
import { USUAL_SETUP } from './setup.ts';
import type { RunState, Shoe } from './state.ts';
import { clearedIn, OUTCOME_SIDES, ROUNDS_TO_WIN } from './terms.ts';
import { viewOf } from './view.ts';

export interface CrowdRunState {
  shoe: Shoe;
  run: RunState;
}

const lineOf = ({ name, emoji, text }: Question['options'][number]) => ({ name, emoji, text });

/** Planning one takes a while, and it is wanted before, during and after its vote. */
const agendas = new WeakMap<RunState, ReturnType<typeof motionsIn>>();

function agendaOf({ run, shoe }: CrowdRunState) {
  const agenda = agendas.get(run) ?? motionsIn(viewOf(run, shoe), shoe.content);
  agendas.set(run, agenda);
  return agenda;
}

const isChoosing = ({ run: { phase } }: CrowdRunState): boolean =>
  phase === 'draft' || phase === 'place' || phase === 'shop';

const make = (
  { run, shoe }: CrowdRunState,
  choice: Choice,
  result?: MatchResult,
): CrowdRunState => ({
  shoe,
  run: reduce(run, { version: run.version, choice }, shoe, result),
});

/** Makes the choices, and then any that have no alternative. */
function carryOut(before: CrowdRunState, choices: readonly Choice[]): CrowdRunState {
  const state = choices.reduce((so, choice) => make(so, choice), before);
  const [only, another] = isChoosing(state) ? agendaOf(state).motions : [];
  return only && !another ? carryOut(state, only.choices) : state;
}

export function newCrowdRun(catalog: Content, secret: string): CrowdRunState {
  const shoe = { secret, content: cardSetOf(catalog), setup: USUAL_SETUP };
  return carryOut({ shoe, run: newRun(shoe) }, []);
}

export const staging: Staging = {
  start: ({ catalog, secret }) => ({ format: 'run', state: newCrowdRun(catalog, secret) }),
};

/** A card run that the room plays by vote. Each round is a match, with its own secret and bets. */
export const crowdRun: Format<CrowdRunState> = {
  question(state) {
    if (!isChoosing(state)) return undefined;
    const { title, motions } = agendaOf(state);
    return { title, options: motions.map(lineOf) };
  },

  choose: (state, option) => carryOut(state, agendaOf(state).motions[option]?.choices ?? []),

  fixture({ run, shoe }) {
    const { round, target } = run.terms;
    return Promise.resolve({
      spec: roundSpec(run, shoe, { eager: true }),
      title: `Crowd run: ${target.toLocaleString('en')} to clear round ${round}`,
      offers: [{ kind: 'winner', chances: evenChances(OUTCOME_SIDES.length), swayed: true }],
    });
  },

  after(before, result) {
    const state = make(before, { kind: 'finish' }, result);
    const { phase, rounds } = state.run;
    const over = phase === 'over' || rounds.length === ROUNDS_TO_WIN;
    return over
      ? { state, end: { outcome: null, prizes: [] } }
      : { state: carryOut(state, [{ kind: 'collect' }]) };
  },

  board({ run, shoe }) {
    const { deck, table, rounds } = viewOf(run, shoe);
    const cleared = clearedIn(rounds);
    return { kind: 'run', cleared, deck: deck.map(lineOf), table: table.map(lineOf) };
  },
};
