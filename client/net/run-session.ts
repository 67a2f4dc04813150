import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { computed, type Signal, signal } from '@preact/signals';
import { type Bet, type Market, NEW_WALLET, type Wallet } from '../../shared/betting/market.ts';
import { InputError } from '../../shared/input-error.ts';
import type { Choice } from '../../shared/modes/run/moves.ts';
import type { RunPage } from '../../shared/modes/run/pages.ts';
import type { RunView } from '../../shared/modes/run/view.ts';
import type { ConnectionStatus } from './room-socket.ts';
import { fetchRun, sendMove, sendRunSlip } from './run-api.ts';

const WATCH_EVERY_MS = 1000;

const randomHex = (): string => bytesToHex(randomBytes(16));
const nowSeconds = (): number => performance.now() / 1000;

/** A page's whole link to one run, as its player or as a watcher. A refusal is an `InputError`. */
export class RunSession {
  readonly page: Signal<RunPage>;
  readonly status = signal<ConnectionStatus>('live');
  readonly wallet = computed(() => this.page.value.betting?.wallet ?? NEW_WALLET);

  /** When the round on show began, in seconds of `performance.now()`. */
  private showStart: number;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly waiting = new Set<string>();

  constructor(page: RunPage) {
    this.page = signal(page);
    this.showStart = nowSeconds() - (page.showSeconds ?? 0);
  }

  get showSeconds(): number {
    return nowSeconds() - this.showStart;
  }

  /** Choices leave in order, each naming the state that the one before it left. */
  choose(choice: Choice): Promise<void> {
    const text = JSON.stringify(choice);
    if (this.waiting.has(text)) return Promise.resolve();
    this.waiting.add(text);
    const sent = this.queue.then(async () => {
      const { id, view } = this.page.peek();
      try {
        this.take(await sendMove(id, { version: view.version, choice }));
      } catch (error) {
        // Another device may have moved, or this move may have arrived and its answer been lost.
        await this.refresh();
        if (this.page.peek().view.version === view.version) throw error;
      } finally {
        this.waiting.delete(text);
      }
    });
    this.queue = sent.catch(() => {});
    return sent;
  }

  /** Keeps up with moves made elsewhere. Returns the way to stop. */
  follow(): () => void {
    const look = () => document.hidden || void this.refresh();
    const timer = setInterval(() => {
      const { own, view } = this.page.peek();
      if (!own && view.phase !== 'over') look();
    }, WATCH_EVERY_MS);
    document.addEventListener('visibilitychange', look);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }

  betIn(market: Pick<Market, 'id'> | undefined): Bet | undefined {
    return this.wallet.value.bets.find((bet) => bet.market === market?.id);
  }

  async bet(market: string, outcome: number, stake: number): Promise<void> {
    const bet = { outcome, stake, nonce: randomHex() };
    this.take(await sendRunSlip(this.page.peek().id, { id: randomHex(), market, bet }));
  }

  async withdraw(market: string): Promise<void> {
    this.take(await sendRunSlip(this.page.peek().id, { id: randomHex(), market }));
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
    const shown = this.page.peek();
    if (page.view.version < shown.view.version) return;
    if (this.isStillWatching(page.view)) {
      this.page.value = withNextRoundsBets(shown, page);
      return;
    }
    if (page.showSeconds !== undefined) this.showStart = nowSeconds() - page.showSeconds;
    this.page.value = page;
  }

  /** A watcher sees a round out though its player has gone on, unless the next one has started. */
  private isStillWatching(latest: RunView): boolean {
    const { view, own } = this.page.peek();
    if (own || view.phase !== 'play') return false;
    const [ended, next] = latest.rounds.slice(view.terms.round - 1);
    if (!ended) return true;
    return !next && latest.phase !== 'play' && this.showSeconds < ended.seconds;
  }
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
