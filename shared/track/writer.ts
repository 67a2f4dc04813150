import { EVENT_COST, PASSING_EVENTS, THINNED_TICKS, type TrackBudget } from './budget.ts';
import type { Entity } from './entity.ts';
import { type EventOf, type Prop, PROP_STEPS, type TrackEvent, writeEvent } from './events.ts';
import type { Gauges } from './gauges.ts';
import { writeKeyframe } from './keyframe.ts';
import { isNearlyCrowded } from './limits.ts';
import { writeLiveBatch } from './live/live-batch.ts';
import type { EntityLook, Look } from './look.ts';
import { RecordWriter, type TrackRecord } from './records.ts';
import { Scene } from './scene.ts';
import { Change, type Segment, zigzag, nearestWhole } from './segment.ts';
import { TICK_SECONDS } from './ticks.ts';

/** Where something really is. Its acceleration is a hint that lets segments last longer. */
export interface Motion {
  x: number;
  y: number;
  angle: number;
  vx: number;
  vy: number;
  spin: number;
  ax: number;
  ay: number;
  spinUp: number;
}

/** An axis that would stray this soon joins a record that is being written anyway. */
const LOOKAHEAD_SECONDS = 0.4;

/** Turns what the sim does into a track. Call `endTick` once all of a tick has been told. */
export class TrackWriter {
  /** It is only to be charted, so it leaves out passing events, shots, and how balls move. */
  readonly sketch: boolean;
  private readonly scene = new Scene();
  /** Those since the last batch. All before them are in `stored`. */
  private records: TrackRecord[] = [];
  private readonly stored = new RecordWriter();
  private readonly lookIndexes = new WeakMap<Look, number>();
  private readonly lookIndexesByText = new Map<string, number>();
  private readonly removals: EventOf<'remove'>[] = [];
  private readonly budget: TrackBudget | undefined;
  private tick = 0;
  private cursor = 0;

  constructor(budget?: TrackBudget, { sketch = false } = {}) {
    this.sketch = sketch;
    this.budget = budget;
  }

  /** Much more, and its replay would not open. */
  get full(): boolean {
    return this.budget !== undefined && (this.budget.exhausted || isNearlyCrowded(this.scene));
  }

  emit(event: TrackEvent): void {
    if ((this.sketch || this.budget?.thinned) && PASSING_EVENTS.has(event.kind)) return;
    this.catchUp();
    const record = writeEvent(event);
    this.records.push(record);
    this.budget?.spend(record.length + EVENT_COST);
    this.scene.note(this.tick, event);
    if (event.kind === 'remove') this.removals.push(event);
  }

  gauge<Name extends keyof Gauges>(name: Name, value: Gauges[Name]): void {
    this.emit({ kind: 'gauge', name, value });
  }

  /** The index of a look, which is sent the first time that it is asked for. */
  look(look: Look): number {
    let index = this.lookIndexes.get(look);
    if (index !== undefined) return index;
    const text = JSON.stringify(look);
    index = this.lookIndexesByText.get(text) ?? this.scene.looks.length;
    if (index === this.scene.looks.length) this.emit({ kind: 'look', look });
    this.lookIndexes.set(look, index);
    this.lookIndexesByText.set(text, index);
    return index;
  }

  /** Gives the entity as viewers see it, to pass to `follow` and `show`. */
  spawn(id: number, look: EntityLook, parent: number): Entity {
    this.emit({ kind: 'spawn', id, look: this.look(look), parent });
    return this.scene.entities.get(id) as Entity;
  }

  /** Sends a prop if viewers have it wrong. */
  show(seen: Entity, prop: Prop, actual: number): void {
    const value = nearestWhole(actual / PROP_STEPS[prop]);
    if (value * PROP_STEPS[prop] !== seen[prop])
      this.emit({ kind: 'set', id: seen.id, prop, value });
  }

  /** Sends new segments if viewers' extrapolation has strayed from the real motion, by `slack` times the usual. */
  follow(seen: Entity, real: Motion, slack = 1): void {
    if (this.strays(seen, real.x, real.y, real.angle, slack)) this.move(seen, real);
  }

  /** Whether viewers have something too far from where it is, and it is time to `move` it. */
  strays(seen: Entity, x: number, y: number, angle: number, slack = 1): boolean {
    const { tick } = this;
    const { 0: alongX, 1: alongY, 2: turning } = seen.segments;
    // One that has just been spawned is always put in its place.
    if (this.budget?.thinned && alongX.tick < tick && !hasTurn(seen, tick)) return false;
    const moved = isOff(alongX, tick, x, slack) || isOff(alongY, tick, y, slack);
    return moved || isOff(turning, tick, angle);
  }

  /** For something whose coming step is known: viewers then have it right between ticks too. */
  foresee(seen: Entity, real: Motion): void {
    const next = this.tick + 1;
    const { 0: x, 1: y } = seen.segments;
    const wrong =
      isOff(x, next, real.x + real.vx * TICK_SECONDS) ||
      isOff(y, next, real.y + real.vy * TICK_SECONDS);
    if (wrong) this.move(seen, real);
    else this.follow(seen, real);
  }

  endTick(): void {
    if (this.removals.length > 0) {
      for (const removal of this.removals.splice(0)) this.scene.remove(removal);
    }
    this.budget?.endTick();
    this.tick++;
  }

  /** All that is new since the last batch. */
  takeBatch(): Uint8Array {
    const { records } = this;
    this.skipBatch();
    return writeLiveBatch({ endTick: this.tick - 1, records });
  }

  /** Viewers already have all that is written so far. */
  skipBatch(): void {
    this.stored.add(this.records);
    this.records = [];
  }

  /** Where a late joiner can start. Take it right after a batch: the next batch continues it. */
  keyframe(): Uint8Array {
    return writeKeyframe({ scene: this.scene, tick: this.tick - 1, cursor: this.cursor });
  }

  /** The whole track as it is stored: the same bytes however it was cut up for viewers. It ends the batch. */
  whole(): Uint8Array {
    this.skipBatch();
    return this.stored.written(this.tick - 1);
  }

  /** The whole track takes at least this many bytes, since no record takes less than two bits. */
  get leastBytes(): number {
    return this.stored.leastBytes + this.records.length / 4;
  }

  move(seen: Entity, real: Motion): void {
    const { tick } = this;
    const [x, y, angle] = seen.segments;
    this.catchUp();
    const start = this.records.push(0, seen.id) - 2;
    this.records[start] =
      this.correct(x, real.x, real.vx, real.ax) |
      (this.correct(y, real.y, real.vy, real.ay) << 2) |
      (this.correct(angle, real.angle, real.spin, real.spinUp) << 4);
    this.budget?.spend(this.records.length - start);
    this.scene.move(tick, this.records as number[], start);
  }

  private catchUp(): void {
    if (this.cursor < this.tick) this.records.push(this.cursor - this.tick);
    this.cursor = this.tick;
  }

  /** Writes the numbers that put one axis right, if it needs them, and names the change. */
  private correct(seen: Segment, position: number, velocity: number, acceleration: number): number {
    const { tick, records } = this;
    const { scale } = seen;
    const seenPosition = seen.positionAt(tick);
    const seenVelocity = seen.velocityAt(tick);
    const error = position - seenPosition;
    const errorSoon = error + (velocity - seenVelocity) * LOOKAHEAD_SECONDS;
    if (Math.max(Math.abs(error), Math.abs(errorSoon)) <= scale.tolerance) return Change.none;

    const wanted = nearestWhole(velocity / scale.velocity);
    const predicted = nearestWhole(seenVelocity / scale.velocity);
    const push = nearestWhole(acceleration / scale.acceleration) - seen.acceleration;
    const bounced = push === 0 && wanted * predicted < 0;
    records.push(
      zigzag(nearestWhole(position / scale.position) - nearestWhole(seenPosition / scale.position)),
      zigzag(bounced ? wanted + predicted : wanted - predicted),
    );
    if (push === 0) return bounced ? Change.bounce : Change.steer;
    records.push(zigzag(push));
    return Change.accelerate;
  }
}

const isOff = (seen: Segment, tick: number, position: number, slack = 1): boolean =>
  Math.abs(seen.positionAt(tick) - position) > seen.scale.tolerance * slack;

const hasTurn = ({ id, look }: Entity, tick: number): boolean =>
  (tick + id) % (look.kind === 'ball' ? THINNED_TICKS.ball : THINNED_TICKS.other) === 0;
