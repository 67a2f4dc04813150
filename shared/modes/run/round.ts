import { z } from 'zod';
import { Ball } from '../../engine/ball.ts';
import type { Trigger } from '../../engine/rules/triggers.ts';
import { COMBO, NOTHING_EARNED, tierOf, totalOf } from '../../engine/score.ts';
import type { Scoring } from '../../engine/scoring.ts';
import type { World } from '../../engine/world.ts';
import { type GaugeValue, NOBODY } from '../../track/events.ts';
import { toTicks } from '../../track/ticks.ts';
import { boxFor } from '../box.ts';
import { type Mode, optionsOf, type Referee, type Verdict } from '../mode.ts';
import { about } from './about.ts';
import { earningsGauge, faceGauge, writeEarnings } from './gauges.ts';
import { layTable, type Played, readTable } from './table.ts';
import { CLEARED, FELL_SHORT, OUTCOME_SIDES, ROUND_SECONDS } from './terms.ts';

const LONGEST_ROUND_SECONDS = 300;

const options = z.object({
  round: z.int().min(1).default(1),
  target: z.number().min(1).default(1),
  seconds: z.number().positive().max(LONGEST_ROUND_SECONDS).default(ROUND_SECONDS),
  gold: z.int().min(0).default(0),
  /** Multiply the usual. */
  gravity: z.number().min(0).max(4).default(1),
  pace: z.number().min(0.1).max(1.5).default(1),
  /** Cashes out the moment that it can, for a player with no button to press. */
  eager: z.boolean().default(false),
});
type Options = z.output<typeof options>;

/** One round of the card run. Any input asks to cash out, which is granted once past the target. */
export const run: Mode = {
  fighters: about.fighters,
  options,
  sides: () => OUTCOME_SIDES,
  layOut(spec) {
    const terms = optionsOf(spec, options);
    const table = readTable(spec.table ?? [], spec.content);
    const box = boxFor(1);
    return {
      plan: { ...box, gravity: box.gravity * terms.gravity, overtime: false, immortal: true },
      begin: (world) => new Croupier(world, table, terms),
    };
  },
};

/** Keeps the combo and the scoreboard, and calls the end. */
class Croupier implements Referee {
  private readonly world: World;
  private readonly terms: Options;
  private readonly scoring: Scoring;
  private readonly shown = new Map<string, string>();
  private cashingOut = false;
  /** As they stood after the last step. */
  private counted = { combo: 0, blows: 0 };
  private comboEndsAt = Infinity;

  constructor(world: World, table: readonly Played[], terms: Options) {
    const { round, target, seconds, gold, pace } = terms;
    this.world = world;
    this.terms = terms;
    const auras = table.flatMap(({ card: { aura }, level, index }) =>
      aura ? [{ ...aura, level, card: index }] : [],
    );
    if (pace !== 1) auras.push({ card: NOBODY, level: 1, grants: { pace: { times: pace } } });
    const lines = table.map(() => ({ ...NOTHING_EARNED }));
    const scoring =
      (this.scoring =
      world.scoring =
        { lines, auras, news: [], combo: 0, round, gold });

    const meetWall = layTable(world, table);
    world.onContact = (ball, other) => {
      if (other instanceof Ball) scoring.combo++;
      else meetWall(ball, other);
    };
    world.track?.gauge('board', 'run');
    world.track?.gauge(
      'sides',
      OUTCOME_SIDES.map(({ name }) => name),
    );
    for (const [name, value] of Object.entries({ round, target, seconds })) this.show(name, value);
    for (const { card, index } of table) this.show(faceGauge(index), `${card.emoji} ${card.name}`);
  }

  input(): void {
    this.cashingOut ||= this.cleared;
  }

  step(): Verdict | undefined {
    const { world, terms, scoring } = this;
    this.keepCombo();
    if (terms.eager) this.input();
    const over = this.cashingOut || world.tick >= toTicks(terms.seconds);
    if (over) {
      // The match tells the balls too, but only after the verdict, when it is too late to score.
      this.tellAll('round-end');
      world.scoring = undefined;
    }
    if (world.track) {
      for (const event of scoring.news.splice(0)) world.track.emit(event);
      this.show('combo', scoring.combo);
      scoring.lines.forEach((line, card) => this.show(earningsGauge(card), writeEarnings(line)));
    }
    return over
      ? { winner: this.cleared ? CLEARED : FELL_SHORT, earnings: scoring.lines }
      : undefined;
  }

  private get cleared(): boolean {
    return totalOf(this.scoring.lines).score >= this.terms.target;
  }

  /** A bump, a blow or a card's word keeps it going. */
  private keepCombo(): void {
    const { world, scoring, counted } = this;
    const combo = (scoring.combo += world.tally.hits - counted.blows);
    this.counted = { combo, blows: world.tally.hits };
    if (combo > counted.combo) {
      this.comboEndsAt = world.tick + toTicks(COMBO.windowSeconds);
      if (tierOf(combo) > Math.max(1, tierOf(counted.combo))) this.tellAll('tier-up');
    } else if (world.tick >= this.comboEndsAt) {
      this.tellAll('combo-break');
      scoring.combo = this.counted.combo = 0;
      this.comboEndsAt = Infinity;
    }
  }

  private tellAll(trigger: Trigger): void {
    const { rules, balls, zones } = this.world;
    for (const body of [...balls, ...zones]) rules.fire(trigger, body);
    rules.settle();
  }

  private show(name: string, value: GaugeValue): void {
    const text = String(value);
    if (this.shown.get(name) === text) return;
    this.shown.set(name, text);
    this.world.track?.emit({ kind: 'gauge', name, value });
  }
}
