import { batch, computed, signal } from '@preact/signals';
import {
  type Bet,
  type Market,
  type MarketKind,
  NEW_WALLET,
  type Wallet,
} from '../../shared/betting/market.ts';
import type { Notice, RoomView } from '../../shared/room/protocol.ts';
import { type Entry, type PickOffer } from '../../shared/room/taking-part.ts';
import { applyNotice, isInterval, partyIn } from '../../shared/room/view.ts';
import { ownBadge } from '../show/own-badge.ts';
import { CrowdState } from './crowd-state.ts';
import { LiveFight } from './live-fight.ts';
import { SettlementState } from './settlement-state.ts';

/** A playhead that nobody advances (a hidden tab) holds the result back no longer than this. */
const MAX_HOLD_MS = 4000;
const HOLD_CHECK_MS = 50;

/**
 * What a page knows of a room, as signals. The result, and all that follows it (the phase, the
 * payout, the balance, recent matches), shows here only once the playhead has reached the knockout.
 */
export class RoomState {
  private readonly view = signal<RoomView>();
  private readonly toldWallet = signal<Wallet>();

  readonly name = computed(() => this.view.value?.name);
  readonly phase = computed(() => this.view.value?.phase);
  readonly viewers = computed(() => this.view.value?.viewers ?? 0);
  /** The match on show: none in the betting phase. */
  readonly current = computed(() => this.view.value?.current);
  readonly ending = computed(() => this.view.value?.ending);
  /** The match that takes bets, in any phase. */
  readonly next = computed(() => this.view.value?.next);
  readonly markets = computed(() => this.view.value?.markets ?? []);
  readonly series = computed(() => this.view.value?.series ?? []);
  /** How the series of the match on show stands, or else that of the one to come. */
  readonly seriesOnShow = computed(() => {
    const { series = [], current, next } = this.view.value ?? {};
    const match = current ?? next;
    return match ? series.find(({ id }) => id === match.series) : series.at(-1);
  });
  readonly party = computed(() => partyIn(this.series.value));
  readonly lobby = computed(() => this.view.value?.lobby ?? []);
  readonly streamChat = computed(() => this.view.value?.streamChat ?? false);
  readonly draw = computed(() => this.view.value?.draw);
  readonly ballot = computed(() => this.view.value?.ballot);
  readonly screening = computed(() => this.view.value?.screening);
  readonly queue = computed(() => this.view.value?.queue ?? {});
  readonly recent = computed(() => this.view.value?.recent ?? []);

  /** The track of the match on show. A reconnection replaces it. */
  readonly fight = signal<LiveFight>();
  /** When the phase ends, on the clock of `performance.now()`. A fight has no such time. */
  readonly phaseEndsAt = signal<number>();
  /** Whole seconds until then, rounded up. */
  readonly countdown = signal<number>();

  /** None until the first bet. */
  readonly guestName = signal<string>();
  readonly wallet = computed(() => this.toldWallet.value ?? NEW_WALLET);
  /** The room's store could not say what this guest has, so `wallet` is only a guess. */
  readonly walletOutOfReach = computed(() => !!this.view.value && !this.toldWallet.value);
  readonly settlements = new SettlementState();
  /** This guest's place in the queue. */
  readonly entry = signal<Entry>();
  /** The latest that a party has made to this guest. */
  readonly offer = signal<PickOffer>();
  /** The host has turned this guest's fighter away. Whoever shows that sets it back. */
  readonly turnedAway = signal(false);

  /** The id of the last match to be cancelled while this page was open. */
  readonly calledOff = signal<string>();
  readonly crowd = new CrowdState();

  private readonly held: { notice: Notice; arrivedAt: number }[] = [];
  private holdTimer: ReturnType<typeof setTimeout> | undefined;
  private countdownTimer: ReturnType<typeof setTimeout> | undefined;

  marketOn(match: { id: string } | undefined, kind: MarketKind = 'winner'): Market | undefined {
    return this.markets.value.find((market) => market.match === match?.id && market.kind === kind);
  }

  betIn(market: Pick<Market, 'id'> | undefined): Bet | undefined {
    return this.wallet.value.bets.find((bet) => bet.market === market?.id);
  }

  hear(notice: Notice): void {
    this.held.push({ notice, arrivedAt: performance.now() });
    // The batches that follow these belong to a new track, or there are none, so nothing may wait any longer.
    this.release(['welcome', 'track', 'removed'].includes(notice.kind));
  }

  protected stopTimers(): void {
    clearTimeout(this.holdTimer);
    clearTimeout(this.countdownTimer);
  }

  private release(all: boolean): void {
    clearTimeout(this.holdTimer);
    batch(() => {
      for (let first = this.held[0]; first; first = this.held[0]) {
        const { notice, arrivedAt } = first;
        const early = notice.kind === 'result' && !this.fight.peek()?.playhead.scene.outcome;
        if (early && !all && performance.now() < arrivedAt + MAX_HOLD_MS) {
          this.holdTimer = setTimeout(() => this.release(false), HOLD_CHECK_MS);
          return;
        }
        this.held.shift();
        this.apply(notice, arrivedAt);
      }
    });
  }

  private apply(notice: Notice, arrivedAt: number): void {
    const view = this.view.peek();
    if (notice.kind === 'welcome') {
      this.view.value = notice.view;
      this.crowd.chat.value = [];
      // Somebody may have been banned while the line was down.
      if (view) this.crowd.hideNames();
      this.toldWallet.value = notice.wallet;
      this.guestName.value = notice.guestName;
      this.fight.value = undefined;
      this.entry.value = this.offer.value = undefined;
      this.settlements.reset();
    } else if (notice.kind === 'track') {
      this.fight.value = new LiveFight(notice);
    } else if (notice.kind === 'entry') {
      ownBadge.value = notice.badge;
      this.entry.value = notice.entry;
      if (notice.turnedAway) this.turnedAway.value = true;
    } else if (notice.kind === 'offer') {
      this.offer.value = notice.offer;
    } else if (notice.kind === 'guest') {
      this.guestName.value = notice.name;
    } else if (notice.kind === 'wallet') {
      const { wallet, payouts, prize, topUp } = notice;
      if (wallet.version >= this.wallet.peek().version) this.toldWallet.value = wallet;
      this.settlements.add({ version: wallet.version, payouts, prize, topUp });
    } else if (notice.kind === 'unseen') {
      this.settlements.restore(notice.settlements);
    } else if (notice.kind === 'seen') {
      this.settlements.markSeen(notice.version);
    } else if (!this.crowd.takes(notice) && view) {
      this.view.value = applyNotice(view, notice);
    }

    if (notice.kind === 'result') this.settlements.showResult();
    if (notice.kind === 'track' || notice.kind === 'hide-names')
      this.fight.peek()?.takeNamesFrom(this.current.peek()?.lineup ?? []);
    if (notice.kind === 'hide-names') this.crowd.hideNames();
    if (notice.kind === 'announce') this.offer.value = undefined;
    if (notice.kind === 'cancel') this.calledOff.value = notice.match;
    if (notice.kind !== 'phase') return;
    const { phase, secondsLeft } = notice;
    if (isInterval(phase)) {
      this.fight.value = undefined;
      this.settlements.hideResult();
    }
    this.phaseEndsAt.value = secondsLeft === null ? undefined : arrivedAt + secondsLeft * 1000;
    this.count();
  }

  private count(): void {
    clearTimeout(this.countdownTimer);
    const endsAt = this.phaseEndsAt.peek();
    const leftMs = Math.max(0, (endsAt ?? 0) - performance.now());
    this.countdown.value = endsAt === undefined ? undefined : Math.ceil(leftMs / 1000);
    if (leftMs > 0) this.countdownTimer = setTimeout(() => this.count(), (leftMs % 1000) + 1);
  }
}
