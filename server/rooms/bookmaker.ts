import type { Logger } from 'pino';
import { BetTree } from '../../shared/betting/merkle.ts';
import { restake } from '../../shared/betting/pool.ts';
import { cardOf, type Series, type SeriesProgress } from '../../shared/modes/formats.ts';
import { ENGINE_VERSION } from '../../shared/modes/match.ts';
import type { Reply } from '../../shared/room/refusals.ts';
import type { Receipt, Slip } from '../store/bets.ts';
import type { Store } from '../store/operations.ts';
import type { Statement } from '../store/payouts.ts';
import type { Bout } from './bout.ts';
import { Doubts } from './doubts.ts';
import type { Feed, Listeners } from './feed.ts';
import type { MatchRecord } from './record.ts';

/** A call to the store that settles something. It is harmless to make it twice. */
type Payment = () => Promise<Statement[]>;

/**
 * Stands between a room and the store. No failure of the store gets past it: bets are refused, the
 * match goes on as an exhibition, and whatever is owed is paid once the store is back.
 */
export class Bookmaker {
  private readonly feed: Feed;
  private readonly listeners: Listeners;
  private readonly store: Store;
  private readonly log: Logger;
  /** Matches that the store has failed to follow. */
  private readonly exhibitions = new WeakSet<Bout>();
  private open: Bout | undefined;
  private readonly untoldPools = new Map<string, number[]>();
  private readonly owed = new Set<Payment>();
  private readonly doubts: Doubts;
  private bets = 0;

  constructor(feed: Feed, listeners: Listeners, store: Store, log: Logger) {
    this.feed = feed;
    this.listeners = listeners;
    this.store = store;
    this.log = log;
    this.doubts = new Doubts(feed, listeners, store);
  }

  /** Whether anyone has coins on the match that is taking bets. */
  get hasBets(): boolean {
    return this.bets > 0;
  }

  async announce(bout: Bout): Promise<void> {
    const room = this.feed.view.id;
    const series = { series: bout.series.id, before: bout.series };
    try {
      const weapons = bout.spec.fighters.flatMap(({ weapon }) => weapon ?? []);
      bout.card.records = await this.store.weaponRecords(weapons);
      await this.store.announceMatch({ ...bout, ...series, room, engine: ENGINE_VERSION });
    } catch (error) {
      this.complain(error, 'announce a match');
      this.exhibitions.add(bout);
      // It may have been stored all the same, if only the answer was lost.
      this.owed.add(() => this.store.cancelMatch(bout.card.id));
    }
    this.open = bout;
    this.bets = 0;
    const markets = this.exhibitions.has(bout) ? [] : bout.markets;
    this.feed.tell({ kind: 'announce', match: bout.card, markets });
  }

  async take(slip: Omit<Slip, 'room'>): Promise<Reply> {
    if (this.open && this.exhibitions.has(this.open)) return 'unavailable';
    const { guest, market, bet } = slip;
    const onOpenMatch = this.open?.markets.some(({ id }) => id === market);
    if (onOpenMatch && this.open?.players.includes(guest)) return 'own-game';
    let receipt: Receipt;
    try {
      receipt = await this.store.takeSlip({ ...slip, room: this.feed.view.id });
    } catch (error) {
      this.complain(error, 'take a bet');
      this.doubts.raise([guest]);
      // It may have been stored, and must not wait for a match that nobody comes to watch.
      this.bets++;
      return 'unavailable';
    }
    if ('refusal' in receipt) return receipt.refusal;

    const { replaced, ...news } = receipt;
    const told = this.feed.view.markets.find(({ id }) => id === market)?.pools ?? [];
    const pools = restake(this.untoldPools.get(market) ?? told, replaced, bet);
    this.untoldPools.set(market, pools);
    this.bets += Number(bet !== undefined) - Number(replaced !== undefined);
    // Ahead of the beat, or their page would quote the bet against pools that lack it.
    this.listeners.tellGuest(guest, { kind: 'pools', market, pools });
    this.listeners.tellGuest(guest, { kind: 'wallet', ...news, payouts: [] });
    return 'ok';
  }

  /** Called on the room's beat, which does not wait for the store. */
  beat(): void {
    this.tellPools();
    void this.doubts.dispel((market, pools) => this.untoldPools.set(market, pools));
  }

  /** However many bets have come in, a viewer hears of each market once. */
  private tellPools(): void {
    for (const [market, pools] of this.untoldPools)
      this.feed.tell({ kind: 'pools', market, pools });
    this.untoldPools.clear();
  }

  /** Closes the match's markets, and gives the root of their bets. */
  async lock(bout: Bout): Promise<string> {
    const exhibition = this.exhibitions.has(bout);
    const stored = exhibition
      ? undefined
      : await this.store
          .lockMatch(bout.card.id)
          .catch((error: unknown) => this.complain(error, 'lock a match'));
    const root = stored ?? new BetTree([]).root;
    this.tellPools();
    this.feed.tell({ kind: 'lock', root });
    if (exhibition) await this.abandon(bout.series.id);
    else if (stored === undefined) await this.cancel(bout);
    return root;
  }

  /**
   * Gives the series, if it goes on. The result is told once it is stored, so that its replay link
   * works from the first moment.
   */
  async settle(bout: Bout, record: MatchRecord): Promise<Series | undefined> {
    const { ending, progress } = record;
    // An exhibition leaves no replay, so it may decide nothing: its series went with its bets.
    const counts = progress && !this.exhibitions.has(bout);
    const statements = counts ? await this.attempt(() => this.store.finishMatch(record)) : [];
    const decided = this.feed.view.markets.filter(({ match, series }) =>
      series ? series === bout.series.id && progress?.end : match === bout.card.id,
    );
    this.log.debug(
      { match: record.id, ...ending, bettors: statements.length },
      'A match has ended',
    );
    this.feed.tell({ kind: 'result', ending, settled: decided.map(({ id }) => id) });
    if (counts && progress.end) this.tellProgress(progress);
    this.deliver(statements);
    return counts && !progress.end ? progress.series : undefined;
  }

  /** Call it once the guest's socket is listening, so that no settlement falls between the two. */
  async tellUnseen(guest: string): Promise<void> {
    try {
      const settlements = await this.store.unseenSettlements({ room: this.feed.view.id, guest });
      if (settlements.length > 0) this.listeners.tellGuest(guest, { kind: 'unseen', settlements });
    } catch (error) {
      this.complain(error, 'say what a guest has missed');
      this.doubts.raise([guest]);
    }
  }

  async markSeen(guest: string, version: number): Promise<void> {
    await this.store.markSeen({ room: this.feed.view.id, guest, version });
    this.listeners.tellGuest(guest, { kind: 'seen', version });
  }

  /** Stores what a vote has decided, so that a restart does not hold it again. */
  async saveChoice(series: Series): Promise<void> {
    await this.store
      .saveChoice({ room: this.feed.view.id, series })
      .catch((error: unknown) => this.complain(error, 'save the result of a vote'));
  }

  tellProgress(progress: SeriesProgress): void {
    const series = cardOf(progress);
    if (series) this.feed.tell({ kind: 'series', series });
  }

  /** Refunds everyone, and ends the match's series. */
  async cancel(bout: Bout): Promise<void> {
    const alreadyOff = this.exhibitions.has(bout);
    this.exhibitions.add(bout);
    if (this.open === bout) this.open = undefined;
    this.feed.tell({ kind: 'cancel', match: bout.card.id });
    if (!alreadyOff) this.deliver(await this.attempt(() => this.store.cancelMatch(bout.card.id)));
    await this.abandon(bout.series.id);
  }

  /** Refunds the markets that span a series which will not be finished. */
  async abandon(series: string): Promise<void> {
    this.feed.tell({ kind: 'abandon', series });
    this.deliver(await this.attempt(() => this.store.abandonSeries(series)));
  }

  /** Stops at the first failure, so that a long outage costs each round no more than a short one. */
  async payWhatIsOwed(): Promise<void> {
    for (const payment of this.owed) {
      this.owed.delete(payment);
      this.deliver(await this.attempt(payment));
      if (this.owed.has(payment)) return;
    }
  }

  private async attempt(payment: Payment): Promise<Statement[]> {
    try {
      return await payment();
    } catch (error) {
      this.complain(error, 'settle a match');
      this.owed.add(payment);
      this.doubts.raise(this.listeners.guests());
      return [];
    }
  }

  private deliver(statements: Statement[]): void {
    for (const { guest, ...statement } of statements) {
      this.listeners.tellGuest(guest, { kind: 'wallet', ...statement });
    }
  }

  private complain(error: unknown, task: string): undefined {
    this.log.error(error, `The store failed to ${task}`);
    return undefined;
  }
}
