import { isOnCourse, standingsIn } from '../../shared/replay/standings.ts';
import { type Entity, isA, isFighter } from '../../shared/track/entity.ts';
import { gaugeIn } from '../../shared/track/gauges.ts';
import type { BallLook } from '../../shared/track/look.ts';
import type { Scene } from '../../shared/track/scene.ts';

/** Once no more than this are left, all are named. */
export const LAST_FEW = 10;
const LEADERS = 3;
/** Leaders keep their names for this long, or the names would flit from ball to ball. */
const LEADER_SECONDS = 3;
/** Of a large team, only this many are picked out. */
const MOST_PICKED = 4;
/** Racers are named from the best down, passing over any whose name would lie on one already chosen. */
const RACER_NAMES = { most: 16, inACrowd: 5, crowd: 64, acrossPx: 64, downPx: 20, seconds: 0.5 };

type Ball = Entity<BallLook>;

/** What ties whoever is watching to the match. */
export interface Viewer {
  /** What their own fighter wears. */
  badge?: string;
  /** The side that they bet on. */
  pick?: number;
}

/** Chooses the balls that this viewer should be able to tell from the rest. */
export class Spotlight {
  /** Those that are still in. */
  fighters: Ball[] = [];
  /** On a course: the marbles, best first. */
  standings: Ball[] = [];
  /** There, the best is the hindmost. */
  lastWins = false;
  own: Ball | undefined;
  /** Of the side that the viewer bet on. */
  picked: Ball[] = [];
  readonly named = new Set<Entity>();

  private leaders: Ball[] = [];
  private leadersChosenAt = -Infinity;

  /** Whom the camera follows at a tap. */
  get favourite(): Ball | undefined {
    return this.own ?? this.picked[0];
  }

  update(scene: Scene, { badge, pick }: Viewer, now: number): void {
    const balls: Ball[] = [];
    for (const entity of scene.entities.values())
      if (isA(entity, 'ball') && entity.look.role !== 'summon' && entity.look.name !== undefined)
        balls.push(entity);
    const fighters: Ball[] = (this.fighters = balls.filter(isFighter));
    this.own = badge === undefined ? undefined : balls.find(({ look }) => look.badge === badge);
    this.standings = isOnCourse(scene) ? standingsIn(scene) : [];
    this.lastWins = gaugeIn(scene, 'wins') === 'last';
    this.picked = balls.filter(({ side }) => side === pick).slice(0, MOST_PICKED);

    const few = fighters.length <= LAST_FEW;
    const gone = this.leaders.length === 0 || this.leaders.some((ball) => !fighters.includes(ball));
    if (isOnCourse(scene)) this.chooseRacers(this.standings, now);
    else if (gaugeIn(scene, 'board') === 'race') this.chooseRacers(balls, now);
    else if (!few && (gone || now - this.leadersChosenAt >= LEADER_SECONDS)) {
      // Nobody leads until somebody is hurt.
      const begun = fighters.some(({ hp, maxHp }) => hp < maxHp);
      this.leaders = begun ? fighters.toSorted((a, b) => b.hp - a.hp).slice(0, LEADERS) : [];
      this.leadersChosenAt = now;
    }
    this.named.clear();
    for (const ball of [...(few && fighters.length > 0 ? fighters : this.leaders), ...this.picked])
      this.named.add(ball);
    if (this.own) this.named.add(this.own);
    // A hero must see what is coming, so one's own has no label, and a lone one no halo either.
    if (this.own?.look.hearts) this.named.delete(this.own);
    if (this.own?.look.hearts && gaugeIn(scene, 'seats')?.length === 1) this.own = undefined;
  }

  private chooseRacers(racers: readonly Ball[], now: number): void {
    const most = racers.length > RACER_NAMES.crowd ? RACER_NAMES.inACrowd : RACER_NAMES.most;
    const { acrossPx, downPx, seconds } = RACER_NAMES;
    const fresh = now - this.leadersChosenAt < seconds;
    if (fresh && this.leaders.length > 0 && this.leaders.every((ball) => racers.includes(ball)))
      return;
    const chosen = this.favourite ? [this.favourite] : [];
    for (const ball of racers) {
      if (chosen.length >= most) break;
      const isClear = ({ x, y }: Ball) =>
        Math.abs(ball.x - x) > acrossPx || Math.abs(ball.y - y) > downPx;
      if (ball.look.label === undefined && chosen.every(isClear)) chosen.push(ball);
    }
    this.leaders = chosen;
    this.leadersChosenAt = now;
  }
}
