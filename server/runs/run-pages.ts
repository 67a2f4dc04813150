import { BET_REFUSALS } from '../../shared/betting/refusals.ts';
import { InputError } from '../../shared/input-error.ts';
import { runOfRound, type RunPage } from '../../shared/modes/run/pages.ts';
import { viewOf } from '../../shared/modes/run/view.ts';
import { newId } from '../ids.ts';
import type { Slip } from '../store/betting/bets.ts';
import type { Store } from '../store/operations.ts';
import { marketOn, RUN_WALLETS } from '../store/runs/markets.ts';
import type { StoredRun } from '../store/runs/runs.ts';
import { isRevealed } from './days.ts';
import type { Dealer } from './dealer.ts';

/** In place of an id, for a watcher who has none. */
export const NO_GUEST = '';

/** Shows runs to their players and watchers, and takes the watchers' bets. */
export class RunPages {
  private readonly store: Store;
  private readonly dealer: Dealer;
  private readonly onBet: (run: string) => void;

  constructor(store: Store, dealer: Dealer, onBet: (run: string) => void) {
    this.store = store;
    this.dealer = dealer;
    this.onBet = onBet;
  }

  /** Throws an InputError if it is refused. */
  async bet(run: StoredRun, slip: Omit<Slip, 'room'>): Promise<void> {
    if (slip.guest === run.guest) throw new InputError(BET_REFUSALS['own-run']);
    const open = run.day === null ? marketOn(run.id, run.state) : undefined;
    if (slip.market !== open?.id) throw new InputError(BET_REFUSALS.late);
    const take = () => this.store.takeSlip({ ...slip, room: RUN_WALLETS });
    let receipt = await take();
    // The first bet on a round finds no market stored.
    if ('refusal' in receipt && receipt.refusal === 'late')
      receipt = await this.store.openRunMarket(run.id).then(take);
    if ('refusal' in receipt) throw new InputError(BET_REFUSALS[receipt.refusal]);
    this.onBet(run.id);
  }

  async pageOf(run: StoredRun, guest = NO_GUEST): Promise<RunPage> {
    return (await this.pagesOf(run, [guest]))[0] as RunPage;
  }

  /** The run as each of these guests sees it. */
  async pagesOf(stored: StoredRun, guests: string[]): Promise<RunPage[]> {
    const { run, showSeconds } = await this.dealer.catchUp(stored);
    const { id, player, day, commitment, state } = run;
    const view = viewOf(state, await this.dealer.shoeOf(run));
    const betting = day === null ? await this.bettingOn(run, guests) : [];
    const common = { id, player, day, commitment, revealed: isRevealed(run), view, showSeconds };
    return guests.map((guest, i) => ({ ...common, own: guest === run.guest, betting: betting[i] }));
  }

  /** All runs share a wallet, so guests are first paid for rounds that have ended unwatched. */
  private async bettingOn({ id, state }: StoredRun, guests: string[]) {
    const { store } = this;
    for (const { match, status } of await store.roundsHoldingStakesOf(guests)) {
      if (status === 'paying') while ((await store.payBets({ room: RUN_WALLETS })).length > 0);
      const other = runOfRound(match) !== id && (await store.runById(runOfRound(match)));
      if (other) await this.dealer.catchUp(other);
    }
    // A player may never come back, and a stake that waits keeps its guest from a top-up.
    for (const stake of await store.waitingRunStakes(guests))
      await store.takeSlip({ ...stake, id: newId(), room: RUN_WALLETS });
    return store.bettingOnRun({ run: id, state, guests });
  }
}
