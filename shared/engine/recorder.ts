import type { Entity } from '../track/entity.ts';
import { PROP_STEPS } from '../track/events.ts';
import type { Motion, TrackWriter } from '../track/writer.ts';
import { Ball } from './ball.ts';
import { Body } from './body.ts';
import { shownHealth } from './health.ts';
import { Line } from './line.ts';
import type { Scenery } from './scenery.ts';
import { Shot } from './shot.ts';
import type { WorldPlan } from './world.ts';
import { Zone } from './zone.ts';

// Each kind of body has its own function: V8 reads fields much faster where it meets one class.

/** Tells the track whatever viewers have wrong about a body. */
export function recordBody(track: TrackWriter, body: Body, plan: WorldPlan): void {
  if (body instanceof Ball) recordBall(track, body, plan);
  else if (body instanceof Shot) recordShot(track, body);
  else if (body instanceof Zone) recordZone(track, body);
}

export function recordBall(track: TrackWriter, ball: Ball, plan: WorldPlan): void {
  const { seen } = ball;
  if (!seen) return;
  if (!track.sketch) recordFlight(track, ball, seen);
  if (seen.side !== ball.side) track.show(seen, 'side', ball.side);
  if (ball.revision !== ball.recordedRevision) recordStats(track, ball, seen, plan);
  recordCondition(track, ball, seen);
}

/** On its own, since V8 inlines `strays` only into a short function, and otherwise boxes the numbers. */
function recordFlight(track: TrackWriter, ball: Ball, seen: Entity): void {
  if (track.strays(seen, ball.x, ball.y, ball.angle)) track.move(seen, ball);
}

export function recordShot(track: TrackWriter, shot: Shot): void {
  const { seen } = shot;
  if (!seen) return;
  if (track.strays(seen, shot.x, shot.y, shot.angle)) track.move(seen, shot);
  if (seen.side !== shot.side) track.show(seen, 'side', shot.side);
}

export function recordZone(track: TrackWriter, zone: Zone): void {
  const { seen } = zone;
  if (!seen || zone.settled) return;
  zone.settled = zone.still;
  if (zone instanceof Line) recordLine(track, zone, seen);
  else if (track.strays(seen, zone.x, zone.y, zone.angle)) track.move(seen, zone);
  if (seen.side !== zone.side) track.show(seen, 'side', zone.side);
}

/** An end that is tied to a body is wherever viewers see that body, and so costs nothing. */
function recordLine(track: TrackWriter, line: Line, seen: Entity): void {
  const { start, end } = line.ends;
  if (start instanceof Body) {
    if (seen.from !== start.id + 1) track.show(seen, 'from', start.id + 1);
  } else if (track.strays(seen, line.x, line.y, line.angle)) track.move(seen, line);
  if (end instanceof Body) {
    if (seen.to !== end.id + 1) track.show(seen, 'to', end.id + 1);
  } else if (seen.reach === 0) track.show(seen, 'reach', end.length);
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
