import type { Logger } from 'pino';
import { BetTree } from '../../shared/betting/merkle.ts';
import { sum } from '../../shared/betting/pool.ts';
import { ENGINE_VERSION } from '../../shared/engine/version.ts';
import { cardOf, type Series, type SeriesProgress, formatOf } from '../../shared/modes/formats.ts';
import type { GuestNotice, RoomNotice, RoomView } from '../../shared/room/protocol.ts';
import type { Reply } from '../../shared/room/refusals.ts';
import type { Outbox } from '../outbox.ts';
import type { Slip } from '../store/betting/bets.ts';
import type { Statement } from '../store/betting/payouts.ts';
import type { MatchRecord } from '../store/matches/matches.ts';
import type { Store } from '../store/operations.ts';
import type { AnnouncedMatch } from './announced-match.ts';

export interface BookmakerParts {
  feed: { readonly view: RoomView; tell(notice: RoomNotice): void };
  audience: {
    guests(): Iterable<string>;
    tellGuest(guest: string, ...notices: GuestNotice[]): void;
  };
  store: Store;
  outbox: Outbox;
  log: Logger;
  /** Hears of the guest who has gained most from a payout. */
  onBigWin(guest: string, coins: number): void;
}

/**
 * Runs a room's markets. No failure of the store gets past it: bets are refused, the match goes on
 * as an exhibition, and whatever is owed goes in the outbox.
 */
export class Bookmaker {
  private readonly parts: BookmakerParts;
  private readonly room: string;
  /** Matches that the store has failed to follow. */
  private readonly exhibitions = new WeakSet<AnnouncedMatch>();
  private open: AnnouncedMatch | undefined;
  private readonly untoldPools = new Map<string, number[]>();
  /** Those whose pages may not show what the store holds. */
  private readonly staleGuests = new Set<string>();

  constructor(parts: BookmakerParts) {
    this.parts = parts;
    this.room = parts.feed.view.id;
  }

  /** Whether any guest has coins on the match that is taking bets. */
  get hasBets(): boolean {
    const { markets } = this.parts.feed.view;
    return (this.open?.markets ?? []).some(({ id, pools: house }) => {
      const pools = this.untoldPools.get(id) ?? markets.find((each) => each.id === id)?.pools;
      return sum(pools ?? []) > sum(house);
    });
  }

  async announce(match: AnnouncedMatch): Promise<void> {
    const { room } = this;
    const { feed, store, outbox, log } = this.parts;
    const { card, spec, secret, markets, series } = match;
    try {
      const weapons = spec.fighters.flatMap(({ weapon }) => weapon ?? []);
      card.records = await store.weaponRecords(weapons).catch(() => undefined);
      const engine = ENGINE_VERSION;
      await store.announceMatch({
        room,
        series: series.id,
        before: series,
        engine,
        card,
        spec,
        secret,
        markets,
      });
    } catch (error) {
      log.error(error, 'The store failed to announce a match');
      this.exhibitions.add(match);
      // It may have been stored all the same, if only the answer was lost.
      outbox.keep(`cancel match ${card.id}`, () =>
        store.cancelMatch({ room, id: card.id }).then(this.payRemaining),
      );
    }
    this.open = match;
    feed.tell({
      kind: 'announce',
      match: card,
      markets: this.exhibitions.has(match) ? [] : markets,
    });
  }

  async take(slip: Omit<Slip, 'room'>): Promise<Reply> {
    const { open, room } = this;
    const { audience, store, log } = this.parts;
    const { guest, market } = slip;
    if (open && this.exhibitions.has(open)) return 'unavailable';
    if (open?.players.includes(guest) && open.markets.some(({ id }) => id === market))
      return 'own-game';
    try {
      const receipt = await store.takeSlip({ ...slip, room });
      if ('refusal' in receipt) return receipt.refusal;
      const { pools, ...news } = receipt;
      this.untoldPools.set(market, pools);
      // Ahead of the beat, or their page would quote the bet against pools that lack it.
      audience.tellGuest(
        guest,
        { kind: 'pools', market, pools },
        { kind: 'wallet', ...news, payouts: [] },
      );
      return 'ok';
    } catch (error) {
      log.error(error, 'The store failed to take a bet');
      this.refreshLater([guest]);
      return 'unavailable';
    }
  }

  /** However many bets have come in, a viewer hears of each market once. */
  tellPools(): void {
    for (const [market, pools] of this.untoldPools)
      this.parts.feed.tell({ kind: 'pools', market, pools });
    this.untoldPools.clear();
  }

  /** Closes the match's markets, and gives the root of their bets. */
  async lock(match: AnnouncedMatch): Promise<string> {
    const { feed, store, log } = this.parts;
    const exhibition = this.exhibitions.has(match);
    const stored = exhibition
      ? undefined
      : await store
          .lockMatch({ room: this.room, id: match.card.id })
          .catch((error: unknown) => log.error(error, 'The store failed to lock a match'));
    const root = stored ?? new BetTree([]).root;
    this.tellPools();
    feed.tell({ kind: 'lock', root });
    if (exhibition) await this.callOffUnlessLasting(match.series);
    else if (stored === undefined) await this.cancel(match);
    return root;
  }

  /**
   * Gives the series, if it goes on. The result is told once it is stored, so that its replay link
   * works from the first moment, and before any payout.
   */
  async settle(match: AnnouncedMatch, record: MatchRecord): Promise<Series | undefined> {
    const { feed, store, log } = this.parts;
    const { id } = match.card;
    // An exhibition leaves no replay, so it may decide nothing: its series went with its bets.
    const progress = this.exhibitions.has(match) ? undefined : record.progress;
    const finish = () => store.finishMatch({ room: this.room, id, ...record });
    const firstTry = progress && finish();
    await firstTry?.catch(() => {});

    const decided = feed.view.markets.filter((market) =>
      market.series ? market.series === match.series.id && progress?.end : market.match === id,
    );
    log.debug({ match: id, ...record.ending }, 'A match has ended');
    feed.tell({
      kind: 'result',
      ending: record.ending,
      settled: decided.map((market) => market.id),
    });
    if (progress?.end) this.tellProgress(progress);
    if (progress) await this.pay(`pay for match ${id}`, finish, firstTry);
    return progress?.end ? undefined : progress?.series;
  }

  /** So that a restart does not hold the vote again. It is not retried, since the announcement stores it too. */
  async saveSeriesState(series: Series): Promise<void> {
    const { store, log } = this.parts;
    await store
      .saveSeriesState({ room: this.room, series })
      .catch((error: unknown) => log.error(error, 'The store failed to save the result of a vote'));
  }

  tellProgress(progress: SeriesProgress): void {
    const series = cardOf(progress);
    if (series) this.parts.feed.tell({ kind: 'series', series });
  }

  /** Refunds everyone, and ends the match's series. */
  async cancel(match: AnnouncedMatch): Promise<void> {
    const { feed, store } = this.parts;
    const { id } = match.card;
    const alreadyOff = this.exhibitions.has(match);
    this.exhibitions.add(match);
    if (this.open === match) this.open = undefined;
    feed.tell({ kind: 'cancel', match: id });
    if (!alreadyOff)
      await this.pay(`cancel match ${id}`, () => store.cancelMatch({ room: this.room, id }));
    await this.callOffUnlessLasting(match.series);
  }

  /** Ends a series that has lost a match, unless it is one that plays that match again. */
  async callOffUnlessLasting(series: Series): Promise<void> {
    if (!formatOf(series).lasting) await this.callOff(series);
  }

  /** Refunds the markets that span a series which will not be finished. */
  async callOff({ id }: Series): Promise<void> {
    const { feed, store } = this.parts;
    feed.tell({ kind: 'abandon', series: id });
    await this.pay(`abandon series ${id}`, () => store.abandonAndUnstage({ room: this.room, id }));
  }

  /** Tells guests afresh their wallets and what they have not seen. */
  async refresh(guests: Iterable<string>): Promise<void> {
    const { audience, store } = this.parts;
    const told = [...guests].map(async (guest) => {
      const key = { room: this.room, guest };
      const [wallet, settlements] = await Promise.all([
        store.walletOf(key),
        store.unseenSettlements(key),
      ]);
      audience.tellGuest(guest, { kind: 'wallet', wallet, payouts: [] });
      if (settlements.length > 0) audience.tellGuest(guest, { kind: 'unseen', settlements });
    });
    await Promise.all(told);
  }

  /** A call that has failed may have taken effect, so those whom it concerned are told what is stored. */
  private refreshLater(guests: Iterable<string>): void {
    const { room, staleGuests } = this;
    const { feed, store, outbox } = this.parts;
    for (const guest of guests) staleGuests.add(guest);
    outbox.keep('refresh wallets and pools', async () => {
      const markets = feed.view.markets.map(({ id }) => id);
      for (const { market, pools } of await store.poolsOf({ room, markets }))
        this.untoldPools.set(market, pools);
      this.tellPools();
      const stale = [...staleGuests];
      staleGuests.clear();
      await this.refresh(stale).catch((error: unknown) => {
        for (const guest of stale) staleGuests.add(guest);
        throw error;
      });
    });
  }

  /** `decide` gives markets their results, and pays the first of their bettors. */
  private pay(name: string, decide: () => Promise<Statement[]>, firstTry?: Promise<Statement[]>) {
    const { audience, outbox } = this.parts;
    return outbox.send(name, async () => {
      const deciding = firstTry ?? decide();
      firstTry = undefined;
      await deciding.then(this.payRemaining).catch((error: unknown) => {
        this.refreshLater(audience.guests());
        throw error;
      });
    });
  }

  private readonly payRemaining = async (first: Statement[]): Promise<void> => {
    const { audience, store } = this.parts;
    let best = { guest: '', coins: 0 };
    for (let paid = first; paid.length > 0; paid = await store.payBets({ room: this.room })) {
      for (const { guest, ...statement } of paid) {
        audience.tellGuest(guest, { kind: 'wallet', ...statement });
        const coins = sum(statement.payouts.map((payout) => payout.paid - payout.stake));
        if (coins > best.coins) best = { guest, coins };
      }
    }
    if (best.coins > 0) this.parts.onBigWin(best.guest, best.coins);
  };
}
