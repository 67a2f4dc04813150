import type { Entity } from '../track/entity.ts';
import { PROP_STEPS } from '../track/events.ts';
import type { Motion, TrackWriter } from '../track/writer.ts';
import { Ball } from './ball.ts';
import { Body } from './body.ts';
import { shownHealth } from './health.ts';
import { Line } from './line.ts';
import type { Scenery } from './scenery.ts';
import type { WorldPlan } from './world.ts';

/** Tells the track whatever viewers have wrong about a body. */
export function recordBody(track: TrackWriter, body: Body, plan: WorldPlan): void {
  const { seen } = body;
  if (!seen) return;
  if (body instanceof Line) recordLine(track, body, seen);
  else if (!track.sketch) track.follow(seen, body);
  if (seen.side !== body.side) track.show(seen, 'side', body.side);
  if (!(body instanceof Ball)) return;
  if (body.revision !== body.recordedRevision) recordStats(track, body, seen, plan);
  recordCondition(track, body, seen);
}

/** An end that is tied to a body is wherever viewers see that body, and so costs nothing. */
function recordLine(track: TrackWriter, line: Line, seen: Entity): void {
  const { start, end } = line.ends;
  if (start instanceof Body) track.show(seen, 'from', start.id + 1);
  else track.follow(seen, line);
  if (end instanceof Body) track.show(seen, 'to', end.id + 1);
  else track.show(seen, 'reach', end.length);
}

function recordStats(track: TrackWriter, ball: Ball, seen: Entity, plan: WorldPlan): void {
  const { stats, weapon } = ball;
  ball.recordedRevision = ball.revision;
  track.show(seen, 'radius', ball.radius);
  if (ball.look.role !== 'plain') track.show(seen, 'maxHp', Math.ceil(stats.now.maxHealth));
  if (!weapon) return;
  track.show(seen, 'reach', stats.now.reach);
  track.show(seen, 'stat', stats.get(weapon.grows.stat));
  if (plan.firstEdition) return;
  const [second, third] = (weapon.shows ?? []).map(({ stat }) => stats.get(stat));
  track.show(seen, 'secondStat', second ?? 0);
  track.show(seen, 'thirdStat', third ?? 0);
  track.show(seen, 'width', stats.now.width);
  track.show(seen, 'arms', ball.arms > 1 ? ball.arms : 0);
  // Rounded down, so that it never shows as full before it is.
  const steps = weapon.ultimate ? Math.floor(ball.meter / (100 * PROP_STEPS.charge)) : 0;
  track.show(seen, 'charge', steps * PROP_STEPS.charge);
}

function recordCondition(track: TrackWriter, ball: Ball, seen: Entity): void {
  const hp = shownHealth(ball);
  const armed = Number(ball.armed);
  if (seen.hp !== hp) track.show(seen, 'hp', hp);
  if (seen.armed !== armed) track.show(seen, 'armed', armed);
  if (seen.shield !== ball.shield) track.show(seen, 'shield', ball.shield);
}

/** How a mode that moves the scenery itself wants it told. */
export interface Filming {
  /** It moves only once in this many ticks. */
  everyTicks: number;
  /** Its seconds to one of the track's: below 1 in slow motion. */
  rate: number;
  /** Times the usual tolerance. */
  slack: number;
}

const slowed = ({ x, y, angle, vx, vy, spin, ax, ay }: Motion, rate: number): Motion => ({
  x,
  y,
  angle,
  vx: vx * rate,
  vy: vy * rate,
  spin: spin * rate,
  ax: ax * rate * rate,
  ay: ay * rate * rate,
  spinUp: 0,
});

export function recordScenery(
  track: TrackWriter,
  scenery: Scenery,
  seen: Entity,
  filming?: Filming,
): void {
  if (!filming) track.foresee(seen, scenery);
  else
    track.follow(seen, filming.rate === 1 ? scenery : slowed(scenery, filming.rate), filming.slack);
  if (seen.hp !== scenery.hp) track.show(seen, 'hp', scenery.hp);
  if (seen.place !== scenery.place) track.show(seen, 'place', scenery.place);
  if (seen.radius !== scenery.radius) track.show(seen, 'radius', scenery.radius);
  if (seen.gate !== scenery.gate) track.show(seen, 'gate', scenery.gate);
  if (seen.side !== scenery.side) track.show(seen, 'side', scenery.side);
}
