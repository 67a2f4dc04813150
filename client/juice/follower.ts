import { isOnCourse } from '../../shared/replay/standings.ts';
import type { Entity } from '../../shared/track/entity.ts';
import type { TrackEvent } from '../../shared/track/events.ts';
import { gaugeIn } from '../../shared/track/gauges.ts';
import { type Scene, arenaOf } from '../../shared/track/scene.ts';
import { LAST_FEW, type Spotlight } from './spotlight.ts';

/** What the viewer has asked the camera to show. `own` is their own ball, or else their pick. */
export type CameraMode = 'action' | 'leader' | 'own' | 'whole';

/** A part of the arena for the view to close in on. */
export interface CloseUp {
  x: number;
  y: number;
  /** Units of the arena across the picture's short side. */
  span: number;
  /** How far the view trails behind. */
  lagSeconds: number;
}

const ON_ACTION = { span: 360, lagSeconds: 0.9 };
const ON_BALL = { span: 260, lagSeconds: 0.25 };
/** It is as wide as a course. The leader is kept this far past the middle, so that the chase shows. */
const ON_COURSE = { span: 372, lagSeconds: 0.3, leadPx: 50, leadSeconds: 0.25 };
/** The camera looks for a livelier place this often, and moves only to one this much livelier. */
const SEARCH = { everySeconds: 2.5, advantage: 1.3 };
/** A fighter counts towards a place's liveliness out to this distance. */
const NEIGHBOURHOOD = 170;
/** What each event adds to its ball's heat. Just being there counts as 1. */
const HEAT = { hit: 0.5, ultimate: 6, rearm: 3, most: 8, coolingSeconds: 3 };
/** The camera looks this far ahead of the ball that it follows, in seconds of its flight. */
const LEAD_SECONDS = 0.12;

type Point = { x: number; y: number };

/** The modes that would each show something different, the usual one first. */
export function cameraModes(
  scene: Scene,
  { fighters, favourite }: Spotlight,
  reducedMotion: boolean,
): CameraMode[] {
  if (isOnCourse(scene)) return favourite && !scene.outcome ? ['leader', 'own'] : ['leader'];
  const across = 2 * (arenaOf(scene)?.radius ?? 0);
  if (scene.outcome || fighters.length <= 2 || gaugeIn(scene, 'seats')) return ['whole'];
  const roams = !reducedMotion && fighters.length > LAST_FEW && across > ON_ACTION.span;
  const followable = favourite !== undefined && favourite.maxHp > 0 && across > ON_BALL.span;
  // Before the first blow there is no action, and everyone is looking for their ball.
  const begun = scene.fallen.length > 0 || fighters.some(({ hp, maxHp }) => hp < maxHp);
  const usual = roams && begun ? 'action' : 'whole';
  if (followable) return [usual, 'own'];
  return usual === 'action' ? ['action', 'whole'] : ['whole'];
}

/** Decides where the camera looks in a big field. */
export class Follower {
  private heat = new WeakMap<Entity, number>();
  private place: Point | undefined;
  private sinceSearch = 0;

  hear(event: TrackEvent, scene: Scene): void {
    if (event.kind !== 'hit' && event.kind !== 'ultimate' && event.kind !== 'rearm') return;
    const ball = scene.entities.get(event.id);
    if (ball) this.heat.set(ball, Math.min(HEAT.most, this.heatOf(ball) + HEAT[event.kind]));
  }

  clear(): void {
    this.heat = new WeakMap();
    this.place = undefined;
  }

  /** Gives nothing for the whole arena. */
  advance(mode: CameraMode, spotlight: Spotlight, seconds: number): CloseUp | undefined {
    const { fighters, favourite } = spotlight;
    const left = Math.exp(-seconds / HEAT.coolingSeconds);
    for (const ball of fighters) this.heat.set(ball, this.heatOf(ball) * left);
    this.sinceSearch += seconds;

    const [leader] = spotlight.standings;
    if (leader) {
      const { y, vy, place } = (mode === 'own' && favourite) || leader;
      const { span, lagSeconds, leadPx, leadSeconds } = ON_COURSE;
      const behind = mode === 'own' || spotlight.lastWins ? 0 : leadPx;
      // Looking ahead of a marble that bounces would shake the picture, so only a fall counts.
      return {
        x: 0,
        y: y + (place ? 0 : Math.max(0, vy) * leadSeconds) - behind,
        span,
        lagSeconds,
      };
    }
    if (mode === 'own' && favourite) {
      const { x, y, vx, vy } = favourite;
      this.place = { x, y };
      return { x: x + vx * LEAD_SECONDS, y: y + vy * LEAD_SECONDS, ...ON_BALL };
    }
    if (mode !== 'action') return undefined;
    if (!this.place || this.sinceSearch >= SEARCH.everySeconds) this.search(fighters);
    return this.place && { ...this.place, ...ON_ACTION };
  }

  private search(fighters: readonly Entity[]): void {
    this.sinceSearch = 0;
    let toBeat = this.place ? this.livelinessAt(this.place, fighters) * SEARCH.advantage : 0;
    for (const { x, y } of fighters) {
      const liveliness = this.livelinessAt({ x, y }, fighters);
      if (liveliness <= toBeat) continue;
      toBeat = liveliness;
      this.place = { x, y };
    }
  }

  private livelinessAt({ x, y }: Point, fighters: readonly Entity[]): number {
    let sum = 0;
    for (const ball of fighters) {
      const nearness = 1 - (Math.hypot(ball.x - x, ball.y - y) / NEIGHBOURHOOD) ** 2;
      if (nearness > 0) sum += nearness * (1 + this.heatOf(ball));
    }
    return sum;
  }

  private heatOf(ball: Entity): number {
    return this.heat.get(ball) ?? 0;
  }
}
