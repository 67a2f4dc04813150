import type { Random } from '../../math/random.ts';
import { isFloor, type Wall } from '../arena.ts';
import type { Ball } from '../ball.ts';
import { FlatBounceKick, Hop, LoneCalmBeat, WallBoost } from './against-walls.ts';
import {
  BALL_BOOST_FACTOR,
  CalmBeat,
  PairBoost,
  PARRY_BOOST_FACTOR,
  Redistribution,
  SidewaysKick,
} from './between-balls.ts';
import type { EnergySystem } from './system.ts';

/**
 * The nine systems and their order. A solver drifts and an honest bounce gets dull: together these
 * keep any number of balls lively for ever.
 */
export class Energy {
  readonly calmBeat: CalmBeat;
  readonly redistribution: Redistribution;
  readonly ballBoost: PairBoost;
  readonly sidewaysKick: SidewaysKick;
  readonly wallBoost: WallBoost;
  readonly loneCalmBeat: LoneCalmBeat;
  readonly flatBounceKick: FlatBounceKick;
  readonly hop: Hop;
  readonly parryBoost: PairBoost;
  readonly systems: readonly EnergySystem[];
  private balls: readonly Ball[] = [];

  constructor(random: Random) {
    this.systems = [
      (this.calmBeat = new CalmBeat('calm beat', random)),
      (this.redistribution = new Redistribution('redistribution', random)),
      (this.ballBoost = new PairBoost('ball boost', random)),
      (this.sidewaysKick = new SidewaysKick('sideways kick', random)),
      (this.wallBoost = new WallBoost('wall boost', random)),
      (this.loneCalmBeat = new LoneCalmBeat('lone calm beat', random)),
      (this.flatBounceKick = new FlatBounceKick('flat-bounce kick', random)),
      (this.hop = new Hop('hop', random)),
      (this.parryBoost = new PairBoost('parry boost', random)),
    ];
  }

  /** The sum of the bouncing balls' speeds. */
  get total(): number {
    let total = 0;
    for (const ball of this.balls) total += ball.speed;
    return total;
  }

  /** Call whenever a ball comes or goes. */
  count(balls: readonly Ball[]): void {
    this.balls = balls.filter((ball) => ball.bounces);
    if (this.balls.length > 1) this.loneCalmBeat.counter = 0;
    else this.calmBeat.counter = this.sidewaysKick.counter = 0;
  }

  bump(a: Ball, b: Ball): void {
    if (!this.calmBeat.apply(a, b)) {
      this.redistribution.apply(a, b);
      this.ballBoost.apply(a, b, BALL_BOOST_FACTOR);
    }
    this.sidewaysKick.apply(a, b);
  }

  wall(ball: Ball, wall: Wall): void {
    this.wallBoost.apply(ball, this.total);
    if (this.balls.length === 1) this.loneCalmBeat.apply(ball);
    if (isFloor(wall)) this.flatBounceKick.apply(ball);
  }

  parry(a: Ball, b: Ball): void {
    this.parryBoost.apply(a, b, PARRY_BOOST_FACTOR);
  }

  /** Runs on every step, and says whether the ball hopped. */
  step(ball: Ball, floorY: number): boolean {
    this.flatBounceKick.watch(ball);
    return this.hop.apply(ball, floorY);
  }
}
