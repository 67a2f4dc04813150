import { lerp } from '../../shared/math/easing.ts';
import { TAU } from '../../shared/math/trig.ts';
import { Entity } from '../../shared/track/entity.ts';
import { NOBODY } from '../../shared/track/events.ts';
import type { BallLook } from '../../shared/track/look.ts';
import { Scene } from '../../shared/track/scene.ts';
import type { Stage } from '../stage/stage.ts';

/** Without a side, each fighter is a side of its own. */
export type Contender = BallLook & { side?: number };

const LEAST_ARENA_RADIUS = 100;
/** Up to this many bounce in a row, larger than life. More hover in ranks. */
const ROW = { most: 4, scale: 1.2, jumpSeconds: 1.25, height: 55 };
/** Ranks keep to this share of the arena's height, from the floor: introductions hang over the rest. */
const RANKS = { spacing: 56, unarmedRadii: 3, share: 0.55 };
const REACH_PER_RADIUS = 1.8;
const SPIN = 0.75 * Math.PI;
const ENTRANCE = { afterSeconds: 0.8, spreadSeconds: 0.6 };

/** The next match's fighters limbering up: a scene that is posed by hand, with no track. */
export class WarmUp {
  readonly scene = new Scene();
  private readonly balls: Entity<BallLook>[];
  private readonly inRow: boolean;
  private readonly columns: number;
  private readonly radius: number;
  private time = 0;

  constructor(contenders: readonly Contender[]) {
    this.inRow = contenders.length <= ROW.most;
    const rows = this.inRow ? 1 : Math.round(Math.sqrt(contenders.length * RANKS.share));
    this.columns = Math.ceil(contenders.length / rows);
    const [first] = contenders;
    const spacing = first?.role === 'plain' ? first.radius * RANKS.unarmedRadii : RANKS.spacing;
    this.radius = Math.max(LEAST_ARENA_RADIUS, this.inRow ? 0 : (this.columns * spacing) / 2);
    this.scene.entities.set(0, new Entity(0, { kind: 'arena', radius: this.radius, sides: 4 }));
    this.balls = contenders.map((look, i) => {
      const ball = new Entity(i + 1, look);
      ball.radius *= this.inRow ? ROW.scale : 1;
      ball.reach = ball.radius * REACH_PER_RADIUS;
      ball.side = look.side ?? i;
      ball.armed = 1;
      // A marble that has a place keeps its face upright.
      ball.place = 1;
      this.scene.looks.push(look);
      return ball;
    });
  }

  advance(seconds: number, stage: Stage): void {
    const { scene, balls } = this;
    const before = this.time;
    this.time += seconds;
    balls.forEach((ball, i) => {
      const heraldAt = (i / balls.length) * ENTRANCE.spreadSeconds + 0.1;
      const age = this.time - heraldAt - ENTRANCE.afterSeconds;
      const wasFalling = ball.vy > 0;
      this.pose(ball, i, Math.max(0, age));
      if (before < heraldAt && heraldAt <= this.time) stage.rehearse('herald', ball);
      if (age < 0) return;
      if (!scene.entities.has(ball.id)) {
        scene.entities.set(ball.id, ball);
        stage.react({ kind: 'spawn', id: ball.id, look: i, parent: NOBODY }, scene);
      } else if (wasFalling && ball.vy < 0) {
        stage.react({ kind: 'wall', id: ball.id, normal: -TAU / 4 }, scene);
      }
    });
  }

  private pose(ball: Entity, index: number, age: number): void {
    const { columns, radius } = this;
    const spread = (place: number, places: number): number =>
      ((2 * place + 1) / places - 1) * radius;
    ball.x = spread(index % columns, columns);
    ball.angle = ball.x > 0 ? Math.PI - age * SPIN : age * SPIN;
    if (!this.inRow) {
      const rows = Math.ceil(this.balls.length / columns);
      const rank = spread(Math.floor(index / columns), rows);
      ball.y = lerp(radius, rank, RANKS.share) + Math.sin(age * 3) * 4;
      return;
    }
    // −1 leaving the floor, 0 at the top, 1 landing.
    const phase = (((2 * age) / ROW.jumpSeconds + 1) % 2) - 1;
    ball.y = radius - ball.radius - ROW.height * (1 - phase * phase);
    ball.vy = (4 * ROW.height * phase) / ROW.jumpSeconds;
  }
}
