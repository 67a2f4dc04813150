import { oncePer } from '../memoised.ts';
import { type EventOf, NOBODY } from '../track/events.ts';
import type { SourceLook } from '../track/look.ts';
import { toTicks } from '../track/ticks.ts';
import type { Ball } from './ball.ts';
import type { Credit } from './rules/context.ts';
import { takeSecondForm } from './wield.ts';
import type { World } from './world.ts';

/** Health is fractional inside. Viewers see it rounded up, so that nobody fights on at 0. */
export const shownHealth = (ball: Ball): number => Math.max(0, Math.ceil(ball.hp - 1e-9));

export interface Harm {
  amount: number;
  by: Ball;
  /** Only a blow can be blocked, and only a blow sets off `hit` and `hurt` rules. */
  blow: boolean;
  credit?: Credit;
}

export function harm(world: World, ball: Ball, { amount, by, blow, credit }: Harm): void {
  if (amount <= 0 || ball.hp <= 0 || world.tick < ball.safeUntil) return;
  const { safeSeconds } = ball.kit;
  if (safeSeconds) ball.safeUntil = world.tick + toTicks(safeSeconds);
  const dealt = safeSeconds ? 1 : amount * by.stats.now.power * ball.stats.now.vulnerability;
  if (blow && (dealt === 0 || ball.shield > 0)) {
    if (dealt > 0) ball.shield--;
    world.track?.emit({ kind: 'block', id: ball.id });
    return;
  }
  if (by.side !== ball.side) ball.lastHurtBy = by;
  drain(world, ball, dealt, blow ? 'strike' : 'status', by, credit);
  if (!blow) return;
  // Summons would otherwise be free growth for whoever faces them.
  if (!ball.summoner) world.rules.fire('hit', by, ball, dealt);
  world.rules.fire('hurt', ball, by, dealt);
  if (!ball.summoner) world.rules.fire('blow', by, ball, dealt);
  world.rules.fire('blow', ball, by, dealt);
}

/** Takes health with nothing in the way. */
export function drain(
  world: World,
  ball: Ball,
  amount: number,
  cause: EventOf<'hit'>['cause'],
  by?: Ball,
  credit?: Credit,
): void {
  const before = shownHealth(ball);
  ball.hp -= amount;
  if (shownHealth(ball) === 0) ball.hp = 0;
  const shown = before - shownHealth(ball);
  if (shown > 0 && !ball.summoner && by && by.side !== ball.side) world.firstBlood ??= by.side;
  if (cause === 'strike') world.tally.hits++;
  else if (shown === 0) return;
  const { track } = world;
  const byId = by?.alive ? by.id : NOBODY;
  track?.emit({
    kind: 'hit',
    id: ball.id,
    by: byId,
    amount: shown,
    cause,
    via: viaOf(world, credit),
  });
  if (ball.nextForm) takeSecondForm(world, ball);
}

/** The track knows the same object again without comparing its text. */
const lookOf = oncePer(({ name, emoji }: Credit): SourceLook => ({
  kind: 'source',
  name,
  ...(emoji && { emoji }),
}));

function viaOf({ track, plan }: World, credit: Credit | undefined): number {
  if (!track || !credit || plan.firstEdition) return 0;
  return track.look(lookOf(credit)) + 1;
}

/** Does nothing for a ball that is already down: that takes `revive`. */
export function heal(world: World, ball: Ball, amount: number): void {
  if (ball.hp <= 0) return;
  const before = shownHealth(ball);
  ball.hp = Math.min(ball.stats.now.maxHealth, ball.hp + amount);
  const shown = shownHealth(ball) - before;
  if (shown > 0) world.track?.emit({ kind: 'heal', id: ball.id, amount: shown });
}

export function revive(world: World, ball: Ball, health: number): void {
  if (ball.hp > 0) return;
  ball.hp = Math.min(ball.stats.now.maxHealth, health);
  world.track?.emit({ kind: 'revive', id: ball.id });
}

const isDown = (ball: Ball): boolean => ball.hp <= 0;

/** A last blast can take others with it in the same step. The allowance ends any such chain. */
export function knockOutFallen(world: World): void {
  while (world.balls.some(isDown)) knockOut(world, world.balls.filter(isDown));
}

/** When every fighter left is about to go out, the seed picks one to stay in with 1 health. */
function spareOne(world: World, down: readonly Ball[]): void {
  const fighters = world.balls.filter(({ summoner }) => !summoner);
  if (fighters.length > 0 && fighters.every((ball) => isDown(ball) && down.includes(ball)))
    revive(world, world.random.pick(fighters), 1);
}

/** Everyone who is down goes out together, so that no side gains from the order of the rules. */
function knockOut(world: World, down: readonly Ball[]): void {
  for (const ball of down) world.rules.fire('death', ball, ball.lastHurtBy);
  world.rules.settle();
  if (world.plan.decisive) spareOne(world, down);

  for (const ball of down.filter(isDown)) {
    if (!ball.alive) continue;
    if (world.plan.immortal && !ball.summoner) {
      revive(world, ball, Infinity);
      continue;
    }
    const killer = ball.lastHurtBy?.alive ? ball.lastHurtBy : undefined;
    world.track?.emit({ kind: 'knockout', id: ball.id, by: killer?.id ?? NOBODY });
    if (killer) world.rules.fire('kill', killer, ball);
    world.remove(ball, 'knockout');
  }
  world.rules.settle();
}
