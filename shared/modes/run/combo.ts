import type { Trigger } from '../../engine/rules/triggers.ts';
import { COMBO, tierOf } from '../../engine/score.ts';
import type { Scoring } from '../../engine/scoring.ts';
import type { World } from '../../engine/world.ts';
import { toTicks } from '../../track/ticks.ts';

export function tellAll({ rules, balls, zones }: World, trigger: Trigger): void {
  for (const body of [...balls, ...zones]) rules.fire(trigger, body);
  rules.settle();
}

/** Keeps a round's combo going on blows and on whatever else adds to it, and ends it in a lull. */
export class Combo {
  private readonly world: World;
  private readonly scoring: Scoring;
  /** As they stood after the last step. */
  private counted: { combo: number; blows: number };
  private endsAt = Infinity;

  constructor(world: World, scoring: Scoring) {
    this.world = world;
    this.scoring = scoring;
    this.counted = { combo: 0, blows: world.tally.hits };
  }

  /** Gives the number of blows since the last step. */
  step(windowSeconds = COMBO.windowSeconds): number {
    const { world, scoring, counted } = this;
    const blows = world.tally.hits - counted.blows;
    const combo = (scoring.combo += blows);
    this.counted = { combo, blows: world.tally.hits };
    if (combo > counted.combo) {
      this.endsAt = world.tick + toTicks(windowSeconds);
      if (tierOf(combo) > Math.max(1, tierOf(counted.combo))) tellAll(world, 'tier-up');
    } else if (world.tick >= this.endsAt) this.end();
    return blows;
  }

  end(): void {
    tellAll(this.world, 'combo-break');
    this.scoring.combo = this.counted.combo = 0;
    this.endsAt = Infinity;
  }
}
