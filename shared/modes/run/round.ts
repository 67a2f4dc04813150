import { z } from 'zod';
import { Ball } from '../../engine/ball.ts';
import { NOTHING_EARNED, totalOf } from '../../engine/score.ts';
import { type Scoring, firingsOf } from '../../engine/scoring.ts';
import type { World } from '../../engine/world.ts';
import { NOBODY } from '../../track/events.ts';
import { toTicks } from '../../track/ticks.ts';
import { boxFor } from '../box.ts';
import { type Mode, optionsOf, type Referee, type Verdict } from '../mode.ts';
import { about } from './about.ts';
import { seatBoss } from './boss-face.ts';
import { BOSS_NAMES, playedAgainst } from './bosses.ts';
import { Combo, tellAll } from './combo.ts';
import {
  FIRST_NUDGE_INPUT,
  NUDGE_GAP_TICKS,
  NUDGES,
  type Way,
  WAYS,
  boxGravity,
} from './launch.ts';
import { Scorekeeper } from './scorekeeper.ts';
import { layTable, type Played, readTable } from './table.ts';
import { CLEARED, FELL_SHORT, OUTCOME_SIDES, ROUND_SECONDS } from './terms.ts';

const LONGEST_ROUND_SECONDS = 300;

const MOST_NUDGES = 20;
const EAGER_NUDGE_TICKS = toTicks(2.5);

const options = z.object({
  round: z.int().min(1).default(1),
  target: z.number().min(1).default(1),
  seconds: z.number().positive().max(LONGEST_ROUND_SECONDS).default(ROUND_SECONDS),
  gold: z.int().min(0).default(0),
  /** Multiply the usual. */
  gravity: z.number().min(0).max(4).default(1),
  pace: z.number().min(0.1).max(1.5).default(1),
  boss: z.enum(BOSS_NAMES).optional(),
  nudges: z.int().min(0).max(MOST_NUDGES).default(0),
  /** Nudges at a steady pace and cashes out the moment that it can, for a player with no button to press. */
  eager: z.boolean().default(false),
});
type Options = z.output<typeof options>;

/** One round of the card run. An input is a nudge, or else asks to cash out, which is granted once past the target. */
export const run: Mode = {
  fighters: about.fighters,
  options,
  sides: () => OUTCOME_SIDES,
  layOut(spec) {
    const terms = optionsOf(spec, options);
    const table = readTable(spec.table ?? [], spec.content);
    const box = boxFor(1);
    return {
      plan: { ...box, gravity: boxGravity(terms), overtime: false, immortal: true },
      begin: (world) => new Croupier(world, table, terms),
    };
  },
};

/** Keeps the combo and the scoreboard, and calls the end. */
class Croupier implements Referee {
  private readonly world: World;
  private readonly terms: Options;
  private readonly scoring: Scoring;
  private readonly combo: Combo;
  private readonly scorekeeper: Scorekeeper;
  private readonly bossStep: (() => void) | undefined;
  private cashingOut = false;
  private nudged = { times: 0, at: -Infinity };

  constructor(world: World, laid: readonly Played[], terms: Options) {
    const table = playedAgainst(terms.boss, laid);
    const { round, target, seconds, gold, pace } = terms;
    this.world = world;
    this.terms = terms;
    const auras = table.flatMap(({ card: { aura }, level, index }) =>
      aura ? [{ ...aura, level, card: index }] : [],
    );
    if (pace !== 1) auras.push({ card: NOBODY, level: 1, grants: { pace: { times: pace } } });
    const lines = table.map(() => ({ ...NOTHING_EARNED }));
    const cards = table.map(({ neighbours, before, largestFamily, growth, repeats, keeps }) => ({
      neighbours,
      before,
      largestFamily,
      growth,
      repeats,
      keeps,
      oddChips: 0,
      runs: new Map(),
      repeated: 0,
    }));
    const scoring = { lines, cards, auras, news: [], combo: 0, round, gold };
    this.scoring = world.scoring = scoring;
    const victims = table.filter(({ attacked }) => attacked);
    this.bossStep = terms.boss && seatBoss(world, terms.boss, victims);
    this.combo = new Combo(world, scoring);
    this.scorekeeper = new Scorekeeper(world.track);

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
    this.scorekeeper.begin(
      { round, target, seconds },
      table.map(({ card }) => card),
    );
  }

  input(_: number, [value = 0]: readonly number[]): void {
    const way = this.terms.nudges > 0 ? WAYS[value - FIRST_NUDGE_INPUT] : undefined;
    if (way) this.nudge(way);
    else this.cashingOut ||= this.cleared;
  }

  step(): Verdict | undefined {
    const { world, terms, scoring } = this;
    this.combo.step();
    this.bossStep?.();
    if (terms.eager && world.tick % EAGER_NUDGE_TICKS === 0)
      this.nudge(WAYS[this.nudged.times % WAYS.length] ?? 'up');
    this.cashingOut ||= terms.eager && this.cleared;
    const over = this.cashingOut || world.tick >= toTicks(terms.seconds);
    if (over) {
      // The match tells the balls too, but only after the verdict, when it is too late to score.
      tellAll(world, 'round-end');
      world.scoring = undefined;
    }
    this.scorekeeper.update(scoring);
    if (!over) return undefined;
    const cards = scoring.cards?.map((card) => ({ fired: firingsOf(card), growth: card.growth }));
    return { winner: this.cleared ? CLEARED : FELL_SHORT, earnings: scoring.lines, cards };
  }

  private nudge(way: Way): void {
    const { world, nudged } = this;
    if (nudged.times >= this.terms.nudges || world.tick < nudged.at + NUDGE_GAP_TICKS) return;
    this.nudged = { times: nudged.times + 1, at: world.tick };
    for (const ball of world.balls.filter(({ bounces }) => bounces)) {
      ball.vx += NUDGES[way].vx * ball.stats.now.pace;
      ball.vy += NUDGES[way].vy * ball.stats.now.pace;
      ball.capSpeed();
      world.track?.emit({ kind: 'dash', id: ball.id, seconds: 0.25 });
    }
    tellAll(world, 'nudge');
  }

  private get cleared(): boolean {
    return totalOf(this.scoring.lines).score >= this.terms.target;
  }
}
