import { Scenery } from '../../engine/scenery.ts';
import type { World } from '../../engine/world.ts';
import { TAU } from '../../math/trig.ts';
import { NOBODY } from '../../track/events.ts';
import type { PaddleLook } from '../../track/look.ts';
import { TICK_SECONDS, toTicks } from '../../track/ticks.ts';
import { BOT_TAKES_OVER } from '../controls.ts';
import type { Referee, Verdict } from '../mode.ts';
import { PADDLE_REACH, RallyBall, SERVE_SPEED } from './ball.ts';
import { Bot } from './bot.ts';
import { paddleAfter, paddleX, WINNING_POINTS, ABSENT_AFTER_SECONDS } from './court.ts';

const SERVE = { afterTicks: toTicks(1), withinDegrees: 45 };
/** Two players who never miss are stopped here, and whoever leads wins. */
const LONGEST_RALLY_SECONDS = 600;
const ABSENT_AFTER_TICKS = toTicks(ABSENT_AFTER_SECONDS);
const GOAL_BURST_PX = 70;

class Paddle extends Scenery<PaddleLook> {
  readonly bot: Bot;
  /** None while the bot has the seat. */
  aim: number | undefined;
  aimedAt = 0;

  constructor(look: PaddleLook, seat: number, bot: Bot) {
    super(look);
    this.side = seat;
    this.x = paddleX(seat);
    this.bot = bot;
  }
}

const idOf = ({ seen }: Scenery): number => seen?.id ?? NOBODY;

/** One game of rally. Each seat is its bot's until it sends an aim. */
export class RallyGame implements Referee {
  readonly ball = new RallyBall();
  readonly paddles: readonly [Paddle, Paddle];
  private readonly points: [number, number] = [0, 0];
  private readonly world: World;
  private servesAt = SERVE.afterTicks;

  constructor(world: World, lookOf: (seat: number) => PaddleLook) {
    const paddleOf = (seat: number) => new Paddle(lookOf(seat), seat, new Bot(seat, world.random));
    this.world = world;
    this.paddles = [paddleOf(0), paddleOf(1)];
    world.scenery.push(...this.paddles, this.ball);
    world.track?.gauge('board', 'rally');
    world.track?.gauge('points', [...this.points]);
  }

  input(seat: number, [value]: readonly number[]): void {
    const paddle = this.paddles[seat];
    if (!paddle || value === paddle.aim) return;
    paddle.aim = value === BOT_TAKES_OVER ? undefined : value;
    paddle.aimedAt = this.world.tick;
  }

  step(): Verdict | undefined {
    const { world, ball, paddles } = this;
    for (const paddle of paddles) paddle.y += paddle.vy * TICK_SECONDS;
    if (ball.speed > 0) this.moveBall();
    else if (world.tick >= this.servesAt) {
      const degrees = world.random.between(-SERVE.withinDegrees, SERVE.withinDegrees);
      ball.send(world.random.sign(), degrees, SERVE_SPEED);
    }

    const verdict = this.verdict();
    if (verdict) {
      for (const piece of world.scenery) piece.vx = piece.vy = piece.spin = 0;
    } else {
      ball.plan(paddles[ball.receiver].y);
      for (const paddle of paddles) this.plan(paddle);
    }
    return verdict;
  }

  private moveBall(): void {
    const { ball } = this;
    const { track } = this.world;
    const paddle = this.paddles[ball.receiver];
    const happening = ball.move(paddle.y);
    if (happening === 'goal') this.score(paddle.side === 0 ? 1 : 0);
    else if (happening === 'return') {
      ball.side = paddle.side;
      track?.emit({ kind: 'wall', id: idOf(ball), normal: (paddle.side * TAU) / 2 });
      track?.emit({ kind: 'bump', a: idOf(ball), b: idOf(paddle) });
    } else if (happening === 'wall') {
      track?.emit({ kind: 'wall', id: idOf(ball), normal: (Math.sign(ball.flight.vy) * TAU) / 4 });
    }
  }

  private score(seat: 0 | 1): void {
    const { ball, world } = this;
    const { x, y } = ball;
    this.points[seat]++;
    this.servesAt = world.tick + SERVE.afterTicks;
    ball.rest();
    ball.side = NOBODY;

    const { track } = world;
    if (!track) return;
    const look = track.look({ kind: 'effect', tint: seat === 0 ? 'blue' : 'red' });
    track.emit({ kind: 'area', look, x, y, radius: GOAL_BURST_PX });
    track.emit({ kind: 'teleport', id: idOf(ball), x, y });
    track.gauge('points', [...this.points]);
  }

  private plan(paddle: Paddle): void {
    const { ball } = this;
    const { tick } = this.world;
    if (tick > paddle.aimedAt + ABSENT_AFTER_TICKS) paddle.aim = undefined;
    const aim = paddle.aim ?? paddle.bot.aimFor(ball, tick);
    let next = paddleAfter(paddle.y, aim, TICK_SECONDS);
    if (ball.missed && ball.receiver === paddle.side) {
      // It stops short of a ball that is passing its end.
      const ballY = ball.y + ball.vy * TICK_SECONDS;
      const above = ball.y < paddle.y;
      next = above ? Math.max(next, ballY + PADDLE_REACH) : Math.min(next, ballY - PADDLE_REACH);
    }
    paddle.vy = (next - paddle.y) / TICK_SECONDS;
  }

  private verdict(): Verdict | undefined {
    const [left, right] = this.points;
    const timeUp = this.world.tick >= toTicks(LONGEST_RALLY_SECONDS);
    if (!timeUp && Math.max(left, right) < WINNING_POINTS) return undefined;
    return { winner: left === right ? null : Number(right > left), points: [left, right] };
  }
}
