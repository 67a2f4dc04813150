import { NOBODY, type Prop } from './events.ts';
import { type BallLook, type EntityLook, type StatusLook, type Tint } from './look.ts';
import { PIXELS, RADIANS, Segment } from './segment.ts';

/** Anything on the stage. Pixels from the arena's centre, y down; radians clockwise. */
export class Entity<L extends EntityLook = EntityLook> implements Record<Prop, number> {
  /** A shot's id is used again once it is gone: tell entities apart by identity. */
  readonly id: number;
  /** A ball that changes its weapon is given another. */
  look: L;
  readonly segments = [new Segment(PIXELS), new Segment(PIXELS), new Segment(RADIANS)] as const;

  x = 0;
  y = 0;
  angle = 0;
  vx = 0;
  vy = 0;
  spin = 0;

  radius: number;
  side = NOBODY;
  hp = 0;
  /** 0 for whatever cannot be hurt. */
  maxHp = 0;
  shield = 0;
  /** The weapon's growing stat. */
  stat = 0;
  /** Any others that the weapon shows. */
  secondStat = 0;
  thirdStat = 0;
  /** Of a weapon, or the length of a line that has no `to`. */
  reach = 0;
  /** Of a weapon; 0 where the track does not say. */
  width = 0;
  /** How many weapons it holds, evenly spaced from `angle`, if more than one. */
  arms = 0;
  /** Its ultimate's meter, from 0 to 1. */
  charge = 0;
  /** One more than the id of the entity that each end of a line is tied to, or 0. */
  from = 0;
  to = 0;
  /** 0 while the weapon is thrown or taken away. */
  armed = 0;
  /** The width of the opening in an arena's floor wall, or 1 for a part that stands open. */
  gate = 0;
  /** The order in which a marble finished, from 1; 0 while it is racing. */
  place = 0;
  /** The number of the last move that its player made, and the tick at which that took effect. */
  heard = 0;
  heardAt = 0;
  /** 1 while it is safe after losing a heart. */
  blinks = 0;
  statuses: readonly StatusLook[] = [];

  private readonly gauges: ReadonlyMap<string, unknown> | undefined;

  /** `gauges` are its scene's. */
  constructor(id: number, look: L, gauges?: ReadonlyMap<string, unknown>) {
    this.gauges = gauges;
    this.id = id;
    this.look = look;
    this.radius = look.radius;
  }

  /** Its side's, if one was chosen. */
  get colour(): Tint | undefined {
    return (this.gauges?.get('colours') as Tint[] | undefined)?.[this.side];
  }

  /** Moves it to where its segments put it at `tick`, which need not be whole. */
  poseAt(tick: number): void {
    const [x, y, angle] = this.segments;
    this.x = x.positionAt(tick);
    this.y = y.positionAt(tick);
    this.angle = angle.positionAt(tick);
    this.vx = x.velocityAt(tick);
    this.vy = y.velocityAt(tick);
    this.spin = angle.velocityAt(tick);
  }
}

export const isA = <Kind extends EntityLook['kind']>(
  entity: Entity,
  kind: Kind,
): entity is Entity<Extract<EntityLook, { kind: Kind }>> => entity.look.kind === kind;

export const isFighter = (
  entity: Entity | undefined,
): entity is Entity<BallLook & { role: 'fighter' }> =>
  entity?.look.kind === 'ball' && entity.look.role === 'fighter';
