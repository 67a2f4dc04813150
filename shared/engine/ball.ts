import { clamp } from '../math/easing.ts';
import { Direction } from '../math/trig.ts';
import type { BallLook } from '../track/look.ts';
import type { Point } from './arena.ts';
import { Body, Contacts } from './body.ts';
import { Allowance } from './rules/allowance.ts';
import type { Item, Unit, Weapon } from './rules/content.ts';
import type { Charm } from './scoring.ts';
import { Stats } from './stats.ts';
import type { Affliction } from './statuses.ts';

/** Pixels a second. Only a dash goes faster. */
export const MAX_SPEED = 448;

/** What a ball is made from. */
export interface Kit {
  look: BallLook;
  unit?: Unit;
  weapon?: Weapon;
  /** An item twice in the list is one item with two stacks. */
  items?: readonly Item[];
  /** In the card run: the card that it came from, and what cards have put on it. */
  card?: number;
  charms?: readonly Charm[];
  /** Its mode moves it, and no force or contact does. */
  driven?: true;
  /** Its health is hearts: any harm takes one, and then nothing can hurt it for so many seconds. */
  safeSeconds?: number;
}

/** How many weapons one ball can hold at once. */
export const MOST_ARMS = 12;

export class Ball extends Body {
  look: BallLook;
  readonly kit: Kit;
  /** Who summoned it; it leaves when they do. */
  readonly summoner: Ball | undefined;
  /** Shared with everything that it summons or shoots. */
  readonly allowance: Allowance;
  readonly stats = new Stats();
  /** Gravity and the energy systems move it; otherwise it steers itself. */
  readonly bounces: boolean;
  /** Copied from the kit, whose many shapes make it slow to read on every step. */
  readonly moves: NonNullable<Unit['moves']>;
  readonly driven: boolean;
  readonly hasWeapon: boolean;
  /** What is in its hand: its kit's weapon, unless it has borrowed another. */
  weapon: Weapon | undefined;
  borrowing = false;
  /** How many of them it holds, evenly spaced. */
  arms = 1;
  /** Its ultimate's meter, in percent. */
  meter = 0;
  /** The second form that it has yet to take. */
  nextForm: Weapon['secondForm'];
  afflictions: readonly Affliction[] = [];
  /** Where the last line that it made ended. */
  lastLineEnd: Point | undefined;
  /** The acceleration that wells give it. */
  pullX = NaN;
  pullY = NaN;

  hp = NaN;
  /** How many blows it will block. */
  shield = 0;
  lastHurtBy: Ball | undefined;
  /** The tick until which it cannot lose another heart. */
  safeUntil = 0;
  /** How far from its centre it can touch anything. */
  extent = NaN;
  /** How many of its weapons are in the air. */
  private inTheAir = 0;
  /** The tick at which its dash ends, or 0. */
  dashUntil = 0;
  speedBeforeDash = NaN;
  /** How long its spin has been off its base, in seconds. */
  spinStrayed = NaN;
  /** 1 is clockwise. Kept apart from `spin`, which may rest at 0. */
  spinDirection = 1;
  /** The stats that its motion and health were last fitted to. */
  readonly fitted = { pace: 1, maxHealth: 0 };
  /** Counts changes to its stats, so that the recorder and the timers look at them only after one. */
  revision = 0;
  recordedRevision = -1;

  readonly struck = new Contacts();
  readonly parried = new Contacts();
  /** Where its weapon last pointed, which every neighbour asks in the same step. */
  readonly aim = new Direction();
  /** It overlaps another ball, so the next step needs the contact solver. */
  crowded = false;

  /** Seconds since it was last above mid height. */
  lowSeconds = NaN;
  /** Seconds that it has lain on the floor, and how many it takes to make it hop. */
  restSeconds = NaN;
  hopAfterSeconds = NaN;

  constructor(kit: Kit, summoner?: Ball) {
    super();
    this.kit = kit;
    this.look = kit.look;
    this.summoner = summoner;
    this.allowance = summoner?.allowance ?? new Allowance();
    this.moves = kit.unit?.moves ?? 'bounce';
    this.driven = kit.driven === true;
    this.bounces = this.moves === 'bounce' && !this.driven;
    this.hasWeapon = kit.weapon !== undefined;
    this.hp = this.extent = this.speedBeforeDash = this.spinStrayed = 0;
    this.lowSeconds = this.restSeconds = this.pullX = this.pullY = 0;
    this.hopAfterSeconds = 1;
  }

  override get holder(): Ball {
    return this;
  }

  get armed(): boolean {
    return this.hasWeapon && this.thrown === 0 && this.stats.now.disarmed === 0;
  }

  get thrown(): number {
    return this.inTheAir;
  }

  set thrown(count: number) {
    this.inTheAir = count;
    this.fitExtent();
  }

  capSpeed(): void {
    const limit = MAX_SPEED * this.stats.now.pace;
    const { speed } = this;
    if (speed > limit) this.scaleVelocity(limit / speed);
  }

  /** Brings its body into line with its stats; call it after any of them changes. */
  fitToStats(): void {
    const { size, pace, maxHealth } = this.stats.now;
    const { fitted } = this;
    this.radius = size;
    this.fitArms();
    this.fitExtent();
    this.scaleVelocity(pace / fitted.pace);
    this.hp = Math.min(maxHealth, this.hp + Math.max(0, maxHealth - fitted.maxHealth));
    this.revision++;
    fitted.pace = pace;
    fitted.maxHealth = maxHealth;
  }

  private fitArms(): void {
    const { offhand, arms = offhand === undefined ? 1 : 2 } = this.weapon ?? {};
    const wanted = typeof arms === 'number' ? arms : this.stats.get(arms);
    this.arms = clamp(Math.floor(wanted), 1, MOST_ARMS);
  }

  private fitExtent(): void {
    this.extent =
      this.armed && !this.weapon?.bare ? this.radius + this.stats.now.reach : this.radius;
  }
}
