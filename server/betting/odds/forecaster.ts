import { lru } from 'tiny-lru';
import type { FighterSpec } from '../../../shared/engine/fighter.ts';
import type { Content } from '../../../shared/engine/rules/content.ts';
import { clamp } from '../../../shared/math/easing.ts';
import { aboutMode } from '../../../shared/modes/about.ts';
import type { Forecast, Forecasts } from '../../../shared/modes/offers.ts';
import type { MatchSpec } from '../../../shared/modes/spec.ts';
import type { Tally } from '../../store/odds/tallies.ts';
import type { Store } from '../../store/operations.ts';
import { Thread, WARM_MS } from '../../thread.ts';
import { type Almanac, readAlmanac } from './almanac.ts';
import { type Contest, contestOf, fingerprintOf, kitKeyOf, likeSidesOf } from './contest.ts';
import {
  canBePriced,
  chancesIn,
  fightsNeeded,
  isModelled,
  winsByModel,
  type Need,
} from './evidence.ts';
import { Learner, type LearnerParts } from './learner.ts';
import { emptyTally, FULL_TALLY, matchupOf, turnedRound } from './tally.ts';
import type { Trial } from './trial-worker.ts';
import { addTo } from './vectors.ts';

/** The longest that an announcement waits, queueing included. Most of it passes during a fight. */
const PATIENCE_MS = 10_000;
/** That of a field with many sides may wait this long, while its room has a fight to show and no other needs the thread. */
const LONG_PATIENCE_MS = 60_000;
/** A trial that has all that it must have gives way to another room's after this long. */
const TURN_MS = 500;
/** The thread's budget of CPU, and how much it can save up. Once that is spent, house fields get only the fights that they must have. */
const THREAD_SHARE = { ofTime: 0.1, atOnceMs: 30_000 };
/** With so many waiting at once the server is crowded, and forfeits the time that it has saved up. */
const CROWDED_TRIALS = 3;
const RECENT_TALLIES = 1000;
/** The model says nothing of first blood or length, so they need a tally this long. */
const SIDE_MARKET_FIGHTS = 250;

export interface ForecasterParts extends Omit<LearnerParts, 'shipped' | 'store'> {
  store: LearnerParts['store'] & Pick<Store, 'tallyOf' | 'saveTally'>;
  almanac?: Almanac;
  patienceMs?: number;
  shareOfTime?: number;
}

/** `deadline` is the `Date.now()` by which a tally is wanted. */
interface Aim extends Need {
  deadline: number;
}

function winnerChances(contest: Contest, modelled: number[], tally?: Tally): number[] | undefined {
  if ((tally?.fights ?? 0) < fightsNeeded(contest, modelled).least) return undefined;
  return chancesIn(addTo([...modelled], tally?.wins ?? []), likeSidesOf(contest));
}

/** A fight that is under way at the end of a turn has as long again to finish. */
function turnOf(spec: MatchSpec, tally: Tally, fights: number, deadline = Infinity): Trial {
  const lastStart = Date.now() + TURN_MS;
  return { spec, tally, fights, lastStart, until: Math.min(deadline, lastStart + TURN_MS) };
}

/** Says how a match will go, from the model and from playing it on unrelated seeds. */
export class Forecaster implements Forecasts, AsyncDisposable {
  readonly learner: Learner;
  private readonly parts: ForecasterParts;
  private readonly tallies: Almanac['tallies'];
  private readonly thread = new Thread<Trial, Tally>('betting/odds/trial-worker', {
    idleMs: WARM_MS,
  });
  private readonly recent = lru<Promise<Tally | undefined>>(RECENT_TALLIES);
  private spare = { ms: THREAD_SHARE.atOnceMs, at: Date.now() };
  private trials = 0;

  private constructor(parts: ForecasterParts) {
    const { model, tallies } = parts.almanac ?? readAlmanac();
    this.parts = parts;
    this.tallies = tallies;
    this.learner = new Learner({ ...parts, shipped: model });
  }

  static async open(parts: ForecasterParts): Promise<Forecaster> {
    const forecaster = new Forecaster(parts);
    await forecaster.learner.recall();
    return forecaster;
  }

  async forecast(spec: MatchSpec, canWait = () => false): Promise<Forecast> {
    const contest = contestOf(spec);
    if (!canBePriced(contest)) return {};
    if (isModelled(contest)) this.learner.prompt(contest);
    const modelled = winsByModel(this.learner.model, contest);
    const tally = await this.tallyOf(spec, contest, fightsNeeded(contest, modelled), canWait);
    const winner = winnerChances(contest, modelled, tally);
    if (!aboutMode(spec.mode).headToHead || tally.fights < SIDE_MARKET_FIGHTS) return { winner };
    // Not evened out between like sides: of two blows in one step, the first side's counts first.
    return { winner, firstBlood: chancesIn(tally.firstBloods), length: chancesIn(tally.lengths) };
  }

  duelChances(fighters: readonly FighterSpec[], content: Content): number[][] | undefined {
    const kits = fighters.map((fighter) => kitKeyOf(content, fighter));
    const beats: number[][] = kits.map(() => []);
    for (const [first, own] of beats.entries()) {
      for (const [second, rivals] of beats.slice(0, first).entries()) {
        const chance = this.duelChance(kits[first] ?? '', kits[second] ?? '');
        if (chance === undefined) return undefined;
        [own[second], rivals[first]] = [chance, 1 - chance];
      }
    }
    return beats;
  }

  /** The first kit's chance against the second. */
  private duelChance(first: string, second: string): number | undefined {
    const contest = { mode: 'duel', options: {}, sides: [[first], [second]] };
    const { matchup, turned } = matchupOf(contest);
    const tally = this.tallies[matchup];
    const modelled = winsByModel(this.learner.model, contest);
    return winnerChances(contest, modelled, tally && turned ? turnedRound(tally) : tally)?.[0];
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all([this.thread, this.learner].map((part) => part[Symbol.asyncDispose]()));
  }

  /** Rooms that field the same match share its fights. */
  private tallyOf(
    spec: MatchSpec,
    contest: Contest,
    need: Need,
    canWait: () => boolean,
  ): Promise<Tally> {
    const { recent } = this;
    const asked = Date.now();
    const aim = { ...need, deadline: asked + (this.parts.patienceMs ?? PATIENCE_MS) };
    const key = fingerprintOf([contest, spec.content]);
    const mayGoOn = () =>
      canWait() &&
      recent.get(key) === kept &&
      this.trials === 0 &&
      Date.now() < asked + LONG_PATIENCE_MS;
    const carryOn = async (earlier: Tally | undefined) => {
      if (aboutMode(spec.mode).headToHead)
        return this.duelTally(spec, contest, { ...aim, ample: FULL_TALLY });
      if (earlier && earlier.fights >= aim.least) return earlier;
      let tally = await this.playOn(spec, earlier ?? emptyTally(contest.sides.length), aim);
      let before = -1;
      // A fight that is too long for a turn would otherwise be begun again and again.
      while (aim.slow && tally.fights < aim.ample && mayGoOn() && tally.fights > before) {
        before = tally.fights;
        tally = await this.thread.run(turnOf(spec, tally, aim.ample));
      }
      return tally;
    };
    const tally = Promise.resolve(recent.get(key)).then(carryOn);
    const kept: Promise<Tally | undefined> = tally.catch(() => undefined);
    recent.set(key, kept);
    return tally;
  }

  /** Duels come up again and again, so their tallies are kept. The show goes on without the store. */
  private async duelTally(spec: MatchSpec, contest: Contest, aim: Aim): Promise<Tally> {
    const { store } = this.parts;
    const { matchup, turned } = matchupOf(contest);
    const turn = (tally: Tally) => (turned ? turnedRound(tally) : tally);
    const shipped = this.tallies[matchup];
    if (shipped) return turn(shipped);
    const kept = await store.tallyOf(matchup).catch(() => undefined);
    const before = turn(kept ?? emptyTally(2));
    const tally = await this.playOn(spec, before, aim);
    if (tally.fights > before.fights)
      await store.saveTally({ matchup, ...turn(tally) }).catch(() => {});
    return tally;
  }

  /** Plays up to `least` fights in any case, and on to `ample` while the thread can be spared. */
  private async playOn(
    spec: MatchSpec,
    from: Tally,
    { least, ample, deadline }: Aim,
  ): Promise<Tally> {
    const chosen = spec.fighters.some(({ badge }) => badge);
    const spare = () => this.trials === 0 && (chosen || this.spareMs() > 0);
    let tally = await this.run({ spec, tally: from, fights: least, until: deadline });
    while (tally.fights < ample && spare() && Date.now() < deadline)
      tally = await this.run(turnOf(spec, tally, ample, deadline));
    return tally;
  }

  /** What is left of the thread's share of the time. */
  private spareMs(): number {
    const now = Date.now();
    const { ms, at } = this.spare;
    const gained =
      (now - at) * ((this.parts.shareOfTime ?? THREAD_SHARE.ofTime) - Number(this.trials > 0));
    this.spare = { ms: clamp(ms + gained, -THREAD_SHARE.atOnceMs, THREAD_SHARE.atOnceMs), at: now };
    return this.spare.ms;
  }

  private async run(trial: Trial): Promise<Tally> {
    if (trial.tally.fights >= trial.fights) return trial.tally;
    this.countTrial(1);
    return this.thread.run(trial).finally(() => this.countTrial(-1));
  }

  private countTrial(change: number): void {
    this.spareMs();
    this.trials += change;
    if (this.trials >= CROWDED_TRIALS) this.spare.ms = Math.min(0, this.spare.ms);
  }
}
