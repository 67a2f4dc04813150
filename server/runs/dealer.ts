import type { Logger } from 'pino';
import type { Content } from '../../shared/engine/rules/content.ts';
import { ENGINE_VERSION } from '../../shared/engine/version.ts';
import { InputError } from '../../shared/input-error.ts';
import { LAST_ROUND, luckUpTo } from '../../shared/modes/run/luck.ts';
import type { Move } from '../../shared/modes/run/moves.ts';
import { GRACE_SECONDS, roundId, type RunSummary } from '../../shared/modes/run/pages.ts';
import { checkTurn, newRun, reduce, STALE, nextNudgeTick } from '../../shared/modes/run/reducer.ts';
import { roundSeed, roundSpec, roundInputs } from '../../shared/modes/run/round-spec.ts';
import { USUAL_SETUP, whyLocked } from '../../shared/modes/run/setup.ts';
import {
  commitmentOf,
  RUN_RULES,
  seedFor,
  type Shoe,
  RULES_WITH_SETUP,
  type RunState,
} from '../../shared/modes/run/state.ts';
import type { RunRecord } from '../../shared/modes/run/verify.ts';
import { newId, newSecret } from '../ids.ts';
import type { MatchWorkers } from '../matches/match-workers.ts';
import type { Store } from '../store/operations.ts';
import type { PlayedRound, StoredRun } from '../store/runs/runs.ts';
import { ThreadClosed } from '../thread.ts';
import { CardSets } from './card-sets.ts';
import { dayOf, isPrivate, dayAt } from './days.ts';
import { cashOutTick, earliestTick, secondsOnShow } from './round-clock.ts';

/** So few that thousands of addresses share each hash, and a backup does not give one away. */
const NETWORK_DIGITS = 5;
export interface DealerParts {
  store: Store;
  matches: MatchWorkers;
  catalog: () => Promise<Content>;
  /** Hears of each move that has been stored. */
  onChange: (run: string) => void;
  log: Logger;
}

/** Runs every solo run. All that it knows is in the store, so any process can take any move. */
export class Dealer {
  private readonly parts: DealerParts;
  private readonly store: Store;
  private readonly cardSets: CardSets;
  /** Rounds being simulated, which all who ask meanwhile wait for. */
  private readonly playing = new Map<string, Promise<void>>();
  /** Runs whose nudge or cash-out is being played or saved. */
  private readonly replaying = new Set<string>();

  constructor(parts: DealerParts) {
    this.parts = parts;
    this.store = parts.store;
    this.cardSets = new CardSets(parts.store);
  }

  /** Gives the id of a new run, or of the one of this kind that the guest already has. */
  async start(
    guest: string,
    daily: boolean,
    network: string,
    chosen = USUAL_SETUP,
  ): Promise<string> {
    const locked = !daily && whyLocked(chosen, await this.store.bestsOfGuest(guest));
    if (locked) throw new InputError(locked);
    const fresh = {
      rules: RUN_RULES,
      secret: newSecret(),
      cardSet: await this.cardSets.keep(await this.parts.catalog()),
    };
    const deal = daily
      ? { ...(await this.store.openDaily({ ...fresh, day: dayOf() })), luck: newSecret() }
      : { ...fresh, day: null, luck: null };
    const setup = deal.rules < RULES_WITH_SETUP ? undefined : daily ? USUAL_SETUP : chosen;
    const shoe = await this.shoeOf({ ...deal, state: { setup } });
    return this.store.startRun({
      ...deal,
      id: newId(),
      guest,
      network: daily ? seedFor(shoe, `network ${network}`).slice(0, NETWORK_DIGITS) : null,
      commitment: commitmentOf(shoe),
      stake: setup?.stake ?? USUAL_SETUP.stake,
      engine: ENGINE_VERSION,
      state: newRun(shoe),
      startedAt: Date.now(),
    });
  }

  /** Throws an InputError, and changes nothing, unless the move is legal in the run as it stands. */
  async move(run: StoredRun, move: Move): Promise<StoredRun> {
    checkTurn(run.state, move);
    const shoe = await this.shoeOf(run);
    let { choice } = move;
    let ranked = run.day === null || isPrivate(run);
    let round: PlayedRound | undefined;
    let replayed: PlayedRound | undefined;
    using held = new DisposableStack();
    const playAgain = (state: RunState, cashOutTick?: number) => {
      // Only one can be saved, and every other player would wait while the rest were simulated.
      if (this.replaying.has(run.id)) throw new InputError(STALE);
      this.replaying.add(run.id);
      held.defer(() => this.replaying.delete(run.id));
      return this.play({ ...run, state }, cashOutTick);
    };
    if (choice.kind === 'finish') {
      const whole = await this.roundInPlay(run);
      const tick = cashOutTick(whole, run.state, choice.tick);
      if (tick !== undefined) replayed = await playAgain(run.state, tick);
      // It counts for the day on which it was played, whenever its player comes back to it.
      ranked ||= dayAt(whole.playedAt) === run.day;
      round = replayed ?? whole;
      choice = { kind: 'finish', tick };
    } else if (choice.kind === 'nudge') {
      const earliest = Math.max(
        earliestTick(await this.roundInPlay(run)),
        nextNudgeTick(run.state),
      );
      choice = { ...choice, tick: Math.max(choice.tick, earliest) };
    }

    const state = reduce(run.state, { ...move, choice }, shoe, round?.result);
    if (choice.kind === 'nudge') replayed = await playAgain(state);
    const at = Date.now();
    const saved = await this.store.saveMove({ run: run.id, choice, state, ranked, at, replayed });
    if (!saved) throw new InputError(STALE);
    this.parts.onChange(run.id);
    return { ...run, state, endedAt: state.phase === 'over' ? at : null };
  }

  /** A guest's latest runs, once any round that they left in play has been finished. */
  async runsOf(guest: string): Promise<RunSummary[]> {
    const { store } = this;
    const list = () => store.runsOfGuest({ guest, since: dayOf(1) });
    for (const { id, over } of await list()) {
      const run = !over && (await store.runById(id));
      if (run) await this.catchUp(run);
    }
    return list();
  }

  /** A daily run may go on after its day, so the luck of rounds still to be played is left out. */
  async recordOf(run: StoredRun): Promise<RunRecord> {
    const { rules, engine, state } = run;
    const { secret, content, luck, setup } = await this.shoeOf(run);
    const choices = (await this.store.choicesOfRun(run.id)).slice(0, state.version);
    const played = state.rounds.length + (state.calledOff ? 1 : 0);
    return { rules, engine, secret, content, luck: luck && luckUpTo(luck, played), setup, choices };
  }

  /** A round goes on without its player: one whose time is long up is finished here. */
  async catchUp(run: StoredRun): Promise<{ run: StoredRun; showSeconds?: number }> {
    const { phase, terms, version } = run.state;
    if (phase !== 'play') return { run };
    try {
      const showSeconds = secondsOnShow(await this.roundInPlay(run));
      if (showSeconds <= terms.seconds + GRACE_SECONDS) return { run, showSeconds };
      return { run: await this.move(run, { version, choice: { kind: 'finish' } }) };
    } catch (error) {
      if (!(error instanceof InputError && error.message === STALE)) throw error;
      return this.catchUp((await this.store.runById(run.id)) ?? run);
    }
  }

  private async play(run: StoredRun, cashOutTick?: number): Promise<PlayedRound> {
    const { id, state } = run;
    const shoe = await this.shoeOf(run);
    const plan = {
      id: roundId(id, state.terms.round),
      spec: roundSpec(state, shoe),
      seed: roundSeed(state, shoe),
    };
    const { result, replay } = await this.parts.matches.play(plan, roundInputs(state, cashOutTick));
    return { result, replay };
  }

  async shoeOf(
    run: Pick<StoredRun, 'secret' | 'cardSet' | 'luck'> & { state: Pick<RunState, 'setup'> },
  ): Promise<Shoe> {
    const luck = run.luck === null ? undefined : { round: LAST_ROUND, key: run.luck };
    return {
      secret: run.secret,
      content: await this.cardSets.load(run.cardSet),
      luck,
      setup: run.state.setup,
    };
  }

  /** The whole round, simulated only once its bets are locked, and again if a crash came between. */
  private async roundInPlay(run: StoredRun): Promise<PlayedRound & { playedAt: number }> {
    const key = { run: run.id, round: run.state.terms.round };
    const stored = await this.store.roundOfRun(key);
    if (stored) return stored;

    const id = roundId(key.run, key.round);
    const play = async () => {
      const played = await this.play(run).catch((error: unknown) => this.callOff(run, error));
      await this.store.saveRound({ ...key, ...played, playedAt: Date.now() });
    };
    if (!this.playing.has(id))
      this.playing.set(
        id,
        play().finally(() => this.playing.delete(id)),
      );
    await this.playing.get(id);
    return this.roundInPlay(run);
  }

  /** The same round would fail for ever, holding its bets and keeping its player from a new run. */
  private async callOff(run: StoredRun, err: unknown): Promise<never> {
    if (err instanceof ThreadClosed) throw err;
    this.parts.log.error({ err, run: run.id }, 'A round could not be played, and is refunded');
    await this.move(run, { version: run.state.version, choice: { kind: 'call-off' } });
    throw new InputError(STALE);
  }
}
