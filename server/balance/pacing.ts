import { shownHealth } from '../../shared/engine/health.ts';
import type { World } from '../../shared/engine/world.ts';
import { toSeconds } from '../../shared/track/ticks.ts';

/** How a duel felt, by the health that viewers saw. */
export interface Pacing {
  /** Seconds: its longest spell without damage, the opening included. */
  longestLull: number;
  /** Damage in its last third over that in its first, which counts as 1 at least. */
  escalation: number;
  /** The one who was behind got ahead, at least once. */
  leadChanged: boolean;
}

/** Watches a duel. Call `watch` after every step. */
export class PacingWatcher {
  private readonly losses: { tick: number; amount: number }[] = [];
  private fighters: World['balls'] | undefined;
  private first = 0;
  private second = 0;
  private lead = 0;
  private leadChanged = false;

  watch({ balls, tick }: World): void {
    const begun = this.fighters !== undefined;
    const { 0: a, 1: b } = (this.fighters ??= balls);
    if (!a || !b) return;
    const first = shownHealth(a);
    const second = shownHealth(b);
    if (first === this.first && second === this.second) return;
    const amount = Math.max(0, this.first - first) + Math.max(0, this.second - second);
    if (begun && amount > 0) this.losses.push({ tick, amount });
    const lead = Math.sign(first - second) || this.lead;
    this.leadChanged ||= lead * this.lead < 0;
    Object.assign(this, { first, second, lead });
  }

  pacingAt(lastTick: number): Pacing {
    const { losses, leadChanged } = this;
    const ticks = [...losses.map(({ tick }) => tick), lastTick];
    const lulls = ticks.map((tick, i) => tick - (ticks[i - 1] ?? 0));
    const lostIn = (third: number) =>
      losses
        .filter(({ tick }) => Math.ceil((3 * tick) / lastTick) === third)
        .reduce((sum, { amount }) => sum + amount, 0);
    const escalation = lostIn(3) / Math.max(1, lostIn(1));
    return { longestLull: toSeconds(Math.max(...lulls)), escalation, leadChanged };
  }
}
