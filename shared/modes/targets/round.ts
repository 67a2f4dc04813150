import type { Ball } from '../../engine/ball.ts';
import { addBall } from '../../engine/equip.ts';
import { harm } from '../../engine/health.ts';
import type { Item } from '../../engine/rules/content.ts';
import { COMBO, NOTHING_EARNED, tierOf, totalOf } from '../../engine/score.ts';
import { award, type Scoring } from '../../engine/scoring.ts';
import type { World } from '../../engine/world.ts';
import { clamp } from '../../math/easing.ts';
import { TICK_SECONDS, toSeconds, toTicks } from '../../track/ticks.ts';
import type { Coins, Worth } from '../games/coins.ts';
import { Combo } from '../run/combo.ts';
import { CLICK_GAP_SECONDS } from './controls.ts';
import { Field, type Point } from './field.ts';

const ROUND_SECONDS = 8;
/** A click that comes later than this is judged as if it had been made this long ago. */
const LONGEST_DELAY_TICKS = toTicks(3);
/** A hit scores one more for each so many tiers that the combo has climbed. */
const TIERS_PER_BONUS = 2;
const DROPS = { fromCombo: 20, chance: 0.25 };
const WORTHS: Worth[] = [...Array<Worth>(44).fill(1), ...Array<Worth>(5).fill(5), 25];
/** The pointer closes this share of the way to its player's hand in each second. */
const POINTER = { radius: 8, emoji: '👆', chase: 25 };
/** The first line of the score. Each kind of item has one after it. */
export const CLICKS = { emoji: POINTER.emoji, name: 'Hits' };

interface RoundTerms {
  round: number;
  gold: number;
  items: readonly Item[];
  badge: string | undefined;
  from: Point;
}

/** One round: the pointer with its items, the targets, and the score. */
export class Round {
  readonly pointer: Ball;
  readonly scoring: Scoring;
  /** Where the player's hand is. */
  hand: Point;
  private readonly world: World;
  private readonly coins: Coins;
  private readonly field: Field;
  private readonly combo: Combo;
  private readonly startsAt: number;
  private clickedAt: number;
  private missesForgiven = 0;
  private lastHit: Point;

  constructor(world: World, coins: Coins, { round, gold, items, badge, from }: RoundTerms) {
    const kinds = [...new Set(items)];
    const lines = [CLICKS, ...kinds].map(() => ({ ...NOTHING_EARNED }));
    this.world = world;
    this.coins = coins;
    this.scoring = world.scoring = { lines, auras: [], news: [], combo: 0, round, gold };
    this.combo = new Combo(world, this.scoring);
    this.field = new Field(world);
    this.startsAt = world.tick;
    this.clickedAt = world.tick;
    this.hand = this.lastHit = from;
    world.fighting = true;
    const { radius, emoji } = POINTER;
    const look = {
      kind: 'ball',
      role: 'plain',
      radius,
      emoji,
      pointer: true,
      ...(badge && { badge }),
    } as const;
    const charms = kinds.map((item, i) => ({
      ...item,
      card: i + 1,
      level: items.filter((other) => other === item).length,
    }));
    this.pointer = addBall(world, { look, charms, driven: true }, { side: 0, ...from });
  }

  get score(): number {
    return totalOf(this.scoring.lines).score;
  }

  /** How long it lasts, with any time that items add. */
  get seconds(): number {
    return ROUND_SECONDS + clamp(this.pointer.stats.get('extraSeconds'), 0, 60);
  }

  /** When its clock started, in the match's seconds. */
  get startSeconds(): number {
    return toSeconds(this.startsAt);
  }

  /** Whatever tick a click claims, no two are judged closer together than the rules allow. */
  click(at: Point, claimed: number): void {
    const { world, pointer } = this;
    const seen = clamp(claimed, world.tick - LONGEST_DELAY_TICKS, world.tick);
    if (seen < this.clickedAt + toTicks(CLICK_GAP_SECONDS)) return;
    this.clickedAt = seen;
    this.hand = at;
    Object.assign(pointer, at);
    const target = this.field.judge(at, seen);
    if (target === 'miss') this.miss(at);
    else if (target !== 'gone') {
      harm(world, target, { amount: 1, by: pointer, blow: true });
      world.rules.fire('click', pointer, target);
      this.lastHit = at;
    }
  }

  step(): void {
    const { world, scoring, pointer } = this;
    this.field.step((toSeconds(world.tick) - this.startSeconds) / this.seconds);
    const hits = this.combo.step(COMBO.windowSeconds + pointer.stats.get('comboSeconds'));
    for (let hit = 0; hit < hits; hit++) {
      const amount = 1 + Math.floor((tierOf(scoring.combo) - 1) / TIERS_PER_BONUS);
      award(world, { card: 0, what: 'chips', amount, at: pointer });
      if (scoring.combo >= DROPS.fromCombo && world.random.chance(DROPS.chance))
        this.coins.drop(this.lastHit, world.random.pick(WORTHS));
    }
  }

  movePointer(): void {
    const { pointer, hand } = this;
    pointer.x += pointer.vx * TICK_SECONDS;
    pointer.y += pointer.vy * TICK_SECONDS;
    pointer.vx = (hand.x - pointer.x) * POINTER.chase;
    pointer.vy = (hand.y - pointer.y) * POINTER.chase;
  }

  /** Clears the field, and leaves the pointer to gather the coins. */
  end(): void {
    const { world } = this;
    world.fighting = false;
    world.rules.dropWaiting();
    for (const body of [...world.shots, ...world.zones, ...this.field.standing])
      world.remove(body, 'fade');
  }

  private miss(at: Point): void {
    const { world, pointer, scoring } = this;
    if (scoring.combo > 0 && this.missesForgiven < pointer.stats.get('pardons')) {
      this.missesForgiven++;
      world.track?.emit({ kind: 'block', id: pointer.id });
      return;
    }
    world.track?.emit({ kind: 'miss', atX: at.x, atY: at.y });
    this.combo.end();
  }
}
