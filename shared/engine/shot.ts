import type { ShotLook } from '../track/look.ts';
import type { Arena } from './arena.ts';
import type { Ball } from './ball.ts';
import { Body, Contacts } from './body.ts';

/** How a shot flies. Speeds are pixels a second; turns are radians a second. */
export interface Flight {
  speed: number;
  gravity: number;
  homing: number;
  curve: number;
  /** The distance at which it circles its owner, or 0. */
  orbit: number;
  /** The tick at which it turns for home. */
  returnsAt: number;
  endsAt: number;
  sticks: boolean;
  /** Weapons cannot parry it. */
  ghostly: boolean;
  /** It is the owner's weapon, which is gone until the shot is. */
  thrown: boolean;
}

export class Shot extends Body {
  readonly look: ShotLook;
  readonly flight: Flight;
  readonly touched = new Contacts();
  readonly parried = new Contacts();
  /** Changes hands when it is reflected. */
  owner: Ball;
  private readonly shooter: Ball;
  /** Wall bounces and enemies that it can still survive. */
  bounces = 0;
  pierce = 0;
  /** Its place on its orbit, in radians. */
  phase = NaN;
  /** Whose wall it has stuck in. */
  stuck: Arena | undefined;
  /** Ticks until it next steers. */
  steersIn = 0;

  constructor(look: ShotLook, flight: Flight, owner: Ball, maker: Ball) {
    super();
    this.look = look;
    this.flight = flight;
    this.owner = owner;
    this.shooter = maker;
    this.side = owner.side;
    this.radius = look.radius;
    this.phase = 0;
  }

  override get holder(): Ball {
    return this.owner;
  }

  /** Reflected, it keeps its strength: its new owner may not even have the stats that it reads. */
  override get maker(): Ball {
    return this.shooter;
  }

  /** It belongs with its owner, and so outlasts walls and parries but not the owner. */
  get tethered(): boolean {
    return this.flight.orbit > 0 || this.flight.thrown || this.flight.returnsAt < Infinity;
  }
}
