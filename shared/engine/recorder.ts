import type { Entity } from '../track/entity.ts';
import type { TrackWriter } from '../track/writer.ts';
import { Ball } from './ball.ts';
import type { Body } from './body.ts';
import { shownHealth } from './health.ts';
import type { Scenery } from './scenery.ts';

/** Tells the track whatever viewers have wrong about a body. */
export function recordBody(track: TrackWriter, body: Body): void {
  const { seen } = body;
  if (!seen) return;
  track.follow(seen, body);
  if (seen.side !== body.side) track.show(seen, 'side', body.side);
  if (body instanceof Ball && body.revision !== body.recordedRevision)
    recordStats(track, body, seen);
  if (body instanceof Ball) recordCondition(track, body, seen);
}

function recordStats(track: TrackWriter, ball: Ball, seen: Entity): void {
  const { stats, kit } = ball;
  ball.recordedRevision = ball.revision;
  track.show(seen, 'radius', ball.radius);
  if (ball.look.role !== 'plain') track.show(seen, 'maxHp', Math.ceil(stats.now.maxHealth));
  if (!kit.weapon) return;
  track.show(seen, 'reach', stats.now.reach);
  track.show(seen, 'stat', stats.get(kit.weapon.grows.stat));
}

function recordCondition(track: TrackWriter, ball: Ball, seen: Entity): void {
  const hp = shownHealth(ball);
  const armed = Number(ball.armed);
  if (seen.hp !== hp) track.show(seen, 'hp', hp);
  if (seen.armed !== armed) track.show(seen, 'armed', armed);
  if (seen.shield !== ball.shield) track.show(seen, 'shield', ball.shield);
}

export function recordScenery(track: TrackWriter, scenery: Scenery, seen: Entity): void {
  track.foresee(seen, scenery);
  if (seen.radius !== scenery.radius) track.show(seen, 'radius', scenery.radius);
  if (seen.gate !== scenery.gate) track.show(seen, 'gate', scenery.gate);
  if (seen.side !== scenery.side) track.show(seen, 'side', scenery.side);
}
