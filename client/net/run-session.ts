import { computed, type Signal, signal } from '@preact/signals';
import { type Bet, type Market, NEW_WALLET, type Wallet } from '../../shared/betting/market.ts';
import { InputError } from '../../shared/input-error.ts';
import type { Choice } from '../../shared/modes/run/moves.ts';
import type { RunPage } from '../../shared/modes/run/pages.ts';
import type { RunView } from '../../shared/modes/run/view.ts';
import { randomHex } from '../platform/random-hex.ts';
import { Outage } from './api.ts';
import type { ConnectionStatus } from './room-socket.ts';
import { fetchRun, sendMove, sendRunSlip } from './run-api.ts';
import { hearRun } from './run-events.ts';

const nowSeconds = (): number => performance.now() / 1000;

const OFFER_GONE = 'The cards on offer have changed. Choose again.';

/** The card that a choice names only by its place, which an earlier choice can give to another. */
const offerIn = ({ offers }: RunView, choice: Choice): string | undefined =>
  'offer' in choice ? offers[choice.offer]?.id : undefined;

const replaces = (next: Choice | undefined, choice: Choice): boolean =>
  next?.kind === 'aim' && choice.kind === 'aim' && next.key === choice.key;

/** A page's whole link to one run, as its player or as a watcher. A refusal is an `InputError`. */
export class RunSession {
  readonly page: Signal<RunPage>;
  readonly status = signal<ConnectionStatus>('live');
  readonly wallet = computed(() => this.page.value.betting?.wallet ?? NEW_WALLET);

  /** When the round on show began, in seconds of `performance.now()`. */
  private showStart: number;
  private queue: Promise<unknown> = Promise.resolve();
  /** The choices that have no answer yet, oldest first. */
  private readonly waiting: Choice[] = [];
  private stopHearing: (() => void) | undefined;
  /** Shows a later page once the round on show has been seen out. */
  private holdTimer: ReturnType<typeof setTimeout> | undefined;
  /** The newest that the server has given, which may not be on show yet. */
  private latest: RunPage;

  constructor(page: RunPage) {
    this.page = signal(page);
    this.latest = page;
    this.showStart = nowSeconds() - (page.showSeconds ?? 0);
  }

  get showSeconds(): number {
    return nowSeconds() - this.showStart;
  }

  /** Choices leave in order, each naming the state that the one before it left. */
  choose(choice: Choice): Promise<void> {
    const { waiting } = this;
    if (JSON.stringify(choice) === JSON.stringify(waiting.at(-1))) return Promise.resolve();
    waiting.push(choice);
    const offered = offerIn(this.page.peek().view, choice);
    const sent = this.queue.then(async () => {
      const { id, view } = this.page.peek();
      try {
        if (replaces(waiting[1], choice)) return;
        if (offerIn(view, choice) !== offered) throw new InputError(OFFER_GONE);
        this.take(await sendMove(id, { version: view.version, choice }));
      } catch (error) {
        await this.refresh();
        const moved = this.page.peek().view.version !== view.version;
        // Its answer may have been lost, and the server finishes a round by itself.
        if (!moved || !(error instanceof Outage || choice.kind === 'finish')) throw error;
      } finally {
        waiting.shift();
      }
    });
    this.queue = sent.catch(() => {});
    return sent;
  }

  /** Keeps up with moves made elsewhere. Returns the way to stop. */
  follow(): () => void {
    const onVisibility = () => {
      if (!document.hidden && this.page.peek().own) void this.refresh();
      this.listen();
    };
    this.listen();
    document.addEventListener('visibilitychange', onVisibility);
    return () => {
      this.stopHearing?.();
      clearTimeout(this.holdTimer);
      document.removeEventListener('visibilitychange', onVisibility);
    };
  }

  betIn(market: Pick<Market, 'id'> | undefined): Bet | undefined {
    return this.wallet.value.bets.find((bet) => bet.market === market?.id);
  }

  async bet(market: string, outcome: number, stake: number): Promise<void> {
    const wasNew = this.latest.betting?.wallet.version === 0;
    const bet = { outcome, stake, nonce: randomHex() };
    try {
      this.take(await sendRunSlip(this.page.peek().id, { id: randomHex(), market, bet }));
    } finally {
      // The connection may date from before this browser was a guest.
      if (wasNew) this.listen();
    }
  }

  async withdraw(market: string): Promise<void> {
    this.take(await sendRunSlip(this.page.peek().id, { id: randomHex(), market }));
  }

  /** A browser has few connections to a site, so a hidden tab gives its own up. */
  private listen(): void {
    const { id, own, view } = this.page.peek();
    this.stopHearing?.();
    if (own || view.phase === 'over' || document.hidden) return;
    const hear = (page: RunPage) => {
      this.status.value = 'live';
      this.take(page);
      if (page.view.phase === 'over') this.stopHearing?.();
    };
    this.stopHearing = hearRun(id, hear, () => (this.status.value = 'reconnecting'));
  }

  private async refresh(): Promise<void> {
    try {
      this.take(await fetchRun(this.page.peek().id));
      this.status.value = 'live';
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.status.value = 'reconnecting';
    }
  }

  private take(page: RunPage): void {
    if (isOlder(page, this.latest)) return;
    this.latest = page;
    clearTimeout(this.holdTimer);
    const left = this.secondsLeftToWatch(page.view);
    if (left > 0) {
      this.page.value = withNudges(withNextRoundsBets(this.page.peek(), page), page);
      if (left < Infinity) this.holdTimer = setTimeout(() => this.take(page), left * 1000);
      return;
    }
    if (page.showSeconds !== undefined) this.showStart = nowSeconds() - page.showSeconds;
    this.page.value = page;
  }

  /** A watcher sees a round out though its player has gone on, unless the next one has started. */
  private secondsLeftToWatch(latest: RunView): number {
    const { view, own } = this.page.peek();
    if (own || view.phase !== 'play') return 0;
    const [ended, next] = latest.rounds.slice(view.terms.round - 1);
    if (!ended) return latest.phase === 'play' ? Infinity : 0;
    return next || latest.phase === 'play' ? 0 : ended.seconds - this.showSeconds;
  }
}

/** A push and the answer to a request can pass each other. */
function isOlder(page: RunPage, than: RunPage): boolean {
  const walletVersion = ({ betting }: RunPage) => betting?.wallet.version ?? 0;
  const moves = page.view.version - than.view.version;
  return moves < 0 || (moves === 0 && walletVersion(page) < walletVersion(than));
}

/** The page on show, with only that news from the latest which gives no result away. */
function withNextRoundsBets(shown: RunPage, latest: RunPage): RunPage {
  const [before, now] = [shown.betting, latest.betting];
  const market = now?.market;
  if (!before || !market || market.id !== before.market?.id) return shown;
  const isNext = (bet: Bet) => bet.market === market.id;
  const stakeIn = ({ bets }: Wallet) => bets.find(isNext)?.stake ?? 0;
  const wallet = {
    ...before.wallet,
    balance: Math.max(0, before.wallet.balance + stakeIn(before.wallet) - stakeIn(now.wallet)),
    bets: [...before.wallet.bets.filter((bet) => !isNext(bet)), ...now.wallet.bets.filter(isNext)],
  };
  return { ...shown, betting: { ...before, market, wallet } };
}

/** The page on show, with any nudges that its round has had since. */
function withNudges(shown: RunPage, { view: { terms, nudged } }: RunPage): RunPage {
  const isNews =
    terms.round === shown.view.terms.round && nudged?.length !== shown.view.nudged?.length;
  return isNews ? { ...shown, view: { ...shown.view, nudged } } : shown;
}
