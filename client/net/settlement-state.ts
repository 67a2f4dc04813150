import { computed, signal } from '@preact/signals';
import type { NumberedSettlement } from '../../shared/betting/settlement.ts';

/** What a page knows of its guest's payouts, prizes and top-ups. Lists are oldest first. */
export class SettlementState {
  private readonly told = signal<NumberedSettlement[]>([]);
  private readonly seenVersion = signal(0);
  /** The last version told before the match on show ended. None until it has. */
  private readonly versionBeforeResult = signal<number>();

  /** It rises with every settlement, so whatever shows past bets can follow it. */
  readonly version = computed(() => this.told.value.at(-1)?.version ?? 0);
  readonly unseen = computed(() => this.after(this.seenVersion.value));
  /** Those that came with the result on show, seen or not. */
  readonly ofResult = computed(() => this.after(this.versionBeforeResult.value ?? Infinity));
  /** All that is unseen, if the result on show does not account for it. */
  readonly missed = computed(() => {
    const unseen = this.unseen.value;
    return unseen.every((each) => this.ofResult.value.includes(each)) ? [] : unseen;
  });

  /** One that has just been made. */
  add(settlement: NumberedSettlement): void {
    const { payouts, prize, topUp, version } = settlement;
    if ((payouts.length === 0 && !prize && !topUp) || version <= this.version.peek()) return;
    this.told.value = [...this.told.peek(), settlement];
  }

  /** The store's list takes the place of whatever the page was told over the same versions. */
  restore(unseen: NumberedSettlement[]): void {
    const [first = 0, last = 0] = [unseen[0]?.version, unseen.at(-1)?.version];
    const earlier = this.told.peek().filter(({ version }) => version < first);
    this.told.value = [...earlier, ...unseen, ...this.after(last)];
  }

  markSeen(version: number): void {
    this.seenVersion.value = Math.max(version, this.seenVersion.peek());
  }

  showResult(): void {
    this.versionBeforeResult.value = this.version.peek();
  }

  hideResult(): void {
    this.versionBeforeResult.value = undefined;
  }

  /** For a new connection, which may be another guest's, and is told afresh what is unseen. */
  reset(): void {
    this.told.value = [];
    this.seenVersion.value = 0;
    this.hideResult();
  }

  private after(version: number): NumberedSettlement[] {
    return this.told.value.filter((each) => each.version > version);
  }
}
