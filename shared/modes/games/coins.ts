import type { Ball } from '../../engine/ball.ts';
import { Scenery } from '../../engine/scenery.ts';
import type { World } from '../../engine/world.ts';
import { length } from '../../math/trig.ts';
import type { BallLook } from '../../track/look.ts';
import { TICK_SECONDS, toTicks } from '../../track/ticks.ts';

const EMOJI_BY_WORTH = { 1: '🪙', 5: '💎', 25: '👑' };
export type Worth = keyof typeof EMOJI_BY_WORTH;

const RADIUS_PX = 6;
/** Pixels and seconds. It keeps bouncing a little, so that it is seen among the plants. */
const FALL = { gravity: 500, sideways: 70, upwards: 170, bounce: 0.7, leastBounce: 90, drag: 0.7 };
/** It is seen to drop before it can be drawn in. */
const LOOSE_TICKS = toTicks(0.35);
const DRAWN_SPEED = 420;

class Coin extends Scenery<BallLook> {
  readonly worth: Worth;
  readonly droppedAt: number;

  constructor(worth: Worth, tick: number) {
    super({ kind: 'ball', role: 'plain', radius: RADIUS_PX, emoji: EMOJI_BY_WORTH[worth] });
    this.worth = worth;
    this.droppedAt = tick;
  }
}

/** The gold that lies about. It bounces until somebody comes near enough to draw it in. */
export class Coins {
  private readonly world: World;
  private coins: Coin[] = [];

  constructor(world: World) {
    this.world = world;
  }

  get anyLeft(): boolean {
    return this.coins.length > 0;
  }

  drop({ x, y }: { x: number; y: number }, worth: Worth = 1): void {
    const { random, scenery, tick } = this.world;
    const vx = random.between(-FALL.sideways, FALL.sideways);
    const coin = Object.assign(new Coin(worth, tick), { x, y, vx, vy: -FALL.upwards });
    this.coins.push(coin);
    scenery.push(coin);
  }

  /** `reach` is how far from a collector a coin is drawn to it. */
  step(collectors: readonly Ball[], reach: number, earn: (by: Ball, gold: number) => void): void {
    const { world } = this;
    this.coins = this.coins.filter((coin) => {
      coin.x += coin.vx * TICK_SECONDS;
      coin.y += coin.vy * TICK_SECONDS;
      const apart = (ball: Ball) => length(ball.x - coin.x, ball.y - coin.y);
      const [nearest] = collectors.toSorted((a, b) => apart(a) - apart(b));
      if (!nearest || apart(nearest) > reach || world.tick < coin.droppedAt + LOOSE_TICKS) {
        this.fall(coin);
        return true;
      }
      if (apart(nearest) > nearest.radius + RADIUS_PX) {
        coin.ay = 0;
        coin.vx = ((nearest.x - coin.x) * DRAWN_SPEED) / apart(nearest);
        coin.vy = ((nearest.y - coin.y) * DRAWN_SPEED) / apart(nearest);
        return true;
      }
      world.removeScenery(coin);
      world.track?.emit({ kind: 'score', id: nearest.id, what: 'gold', amount: coin.worth });
      earn(nearest, coin.worth);
      return false;
    });
  }

  private fall(coin: Coin): void {
    const { radius, aspect = 1 } = this.world.plan.arena;
    const [across, down] = [radius * aspect - RADIUS_PX, radius - RADIUS_PX];
    coin.ay = FALL.gravity;
    coin.vy += FALL.gravity * TICK_SECONDS;
    if (Math.abs(coin.x) > across) coin.vx = -Math.sign(coin.x) * Math.abs(coin.vx);
    if (coin.y < -down) coin.vy = Math.abs(coin.vy);
    if (coin.y < down || coin.vy < 0) return;
    coin.vy = -Math.max(FALL.leastBounce, coin.vy * FALL.bounce);
    coin.vx *= FALL.drag;
  }
}
