import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { computed, type Signal, signal } from '@preact/signals';
import { type Bet, type Market, NEW_WALLET } from '../../shared/betting/market.ts';
import { InputError } from '../../shared/input-error.ts';
import type { Choice } from '../../shared/run/moves.ts';
import type { RunPage } from '../../shared/run/pages.ts';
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

  betIn(market: Market | undefined): Bet | undefined {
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
    const { view, own } = this.page.peek();
    if (page.view.version < view.version) return;
    if (view.phase === 'play' && !own) {
      // A watcher sees the round out, however fast its player goes on.
      const ended = page.view.rounds[view.terms.round - 1];
      if (!ended || this.showSeconds < ended.seconds) return;
    }
    if (page.showSeconds !== undefined) this.showStart = nowSeconds() - page.showSeconds;
    this.page.value = page;
  }
}
