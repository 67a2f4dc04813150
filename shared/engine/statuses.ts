import { oncePer } from '../memoised.ts';
import type { StatusLook } from '../track/look.ts';
import { toTicks } from '../track/ticks.ts';
import type { Ball } from './ball.ts';
import { LIMITS } from './rules/allowance.ts';
import type { Status } from './rules/content.ts';
import type { Source } from './rules/engine.ts';
import type { Modifier } from './stats.ts';
import type { World } from './world.ts';

/** A status on a ball. */
export interface Affliction extends Source {
  status: Status;
  endsAt: number;
  modifiers: Modifier[];
}

interface Dose {
  status: Status;
  stacks: number;
  seconds: number;
  by: Ball;
}

/** A status that the ball already has gains stacks, up to its limit, and starts its time again. */
export function afflict(world: World, ball: Ball, { status, stacks, seconds, by }: Dose): void {
  let affliction = ball.afflictions.find((other) => other.status === status);
  const fresh = !affliction;
  if (fresh && ball.afflictions.length >= LIMITS.statuses) return;
  affliction ??= { kind: 'status', status, credit: status, stacks: 0, endsAt: 0, modifiers: [] };
  affliction.inflictor = by;
  affliction.stacks = Math.min(status.maxStacks ?? 1, affliction.stacks + stacks);
  affliction.endsAt = Math.max(affliction.endsAt, world.tick + toTicks(seconds));
  for (const modifier of affliction.modifiers) ball.stats.detach(modifier);
  affliction.modifiers = ball.stats.grant(status.grants, affliction.stacks);
  ball.fitToStats();
  if (!fresh) return;

  ball.afflictions = [...ball.afflictions, affliction];
  world.rules.bind(ball, affliction, status.rules);
  world.rules.fireAbout(affliction, 'gained', ball);
  showStatuses(world, ball);
}

export function expireStatuses(world: World, ball: Ball): void {
  for (const affliction of ball.afflictions) {
    if (world.tick >= affliction.endsAt) cure(world, ball, affliction);
  }
}

function cure(world: World, ball: Ball, affliction: Affliction): void {
  ball.afflictions = ball.afflictions.filter((other) => other !== affliction);
  for (const modifier of affliction.modifiers) ball.stats.detach(modifier);
  ball.fitToStats();
  world.rules.fireAbout(affliction, 'lost', ball);
  world.rules.unbind(ball, affliction);
  showStatuses(world, ball);
}

function showStatuses({ track }: World, ball: Ball): void {
  if (!track) return;
  const looks = ball.afflictions.map(({ status }) => track.look(lookOf(status)));
  track.emit({ kind: 'statuses', id: ball.id, looks });
}

/** The track knows the same object again without comparing its text. */
const lookOf = oncePer(({ name, emoji, tint = 'white' }: Status): StatusLook => ({
  kind: 'status',
  name,
  emoji,
  tint,
}));
