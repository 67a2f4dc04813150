import { Entity, isA, isFighter } from './entity.ts';
import { type EventOf, type GaugeValue, NOBODY, PROP_STEPS, type TrackEvent } from './events.ts';
import type { ArenaLook, EntityLook, Look } from './look.ts';
import { nearestWhole } from './segment.ts';
import { toSeconds } from './ticks.ts';

export interface Ending {
  winner: number | null;
  seconds: number;
}

/**
 * All that the track has said so far. The writer keeps one too, fed with the very records that it
 * sends, so it always knows what viewers see.
 */
export class Scene {
  readonly looks: Look[] = [];
  /** In order of appearance. */
  readonly entities = new Map<number, Entity>();
  /** Knocked-out fighters, first out first. */
  readonly fallen: Entity[] = [];
  readonly gauges = new Map<string, GaugeValue>();
  overtime = false;
  outcome: Ending | undefined;

  /** Applies the motion record at `numbers[at]`, and says where the next one starts. */
  move(tick: number, numbers: readonly number[], at: number): number {
    const changes = numbers[at] ?? 0;
    const entity = this.entities.get(numbers[at + 1] ?? NOBODY);
    if (!entity) throw new RangeError('The track moves something that is not there');
    const [x, y, angle] = entity.segments;
    let next = x.apply(tick, changes & 3, numbers, at + 2);
    next = y.apply(tick, (changes >> 2) & 3, numbers, next);
    return angle.apply(tick, changes >> 4, numbers, next);
  }

  /** Takes in whatever lasts of an event. A removal waits for `remove`, after its tick is shown. */
  note(tick: number, event: TrackEvent): void {
    if (event.kind === 'look') this.looks.push(event.look);
    else if (event.kind === 'spawn') this.spawn(tick, event);
    else if (event.kind === 'gauge') this.gauges.set(event.name, event.value);
    else if (event.kind === 'overtime') this.overtime = true;
    else if (event.kind === 'end') {
      const winner = event.winner === NOBODY ? null : event.winner;
      this.outcome = { winner, seconds: toSeconds(tick) };
    } else if ('id' in event) this.update(event);
  }

  remove({ id, how }: EventOf<'remove'>): void {
    const entity = this.entities.get(id);
    this.entities.delete(id);
    if (isFighter(entity) && how === 'knockout') this.fallen.push(entity);
  }

  poseAt(tick: number): void {
    for (const entity of this.entities.values()) entity.poseAt(tick);
  }

  private spawn(tick: number, { id, look: lookIndex, parent: parentId }: EventOf<'spawn'>): void {
    const look = this.looks[lookIndex];
    if (!look || !isEntityLook(look)) throw new RangeError('The track spawns an unknown look');
    const entity = new Entity(id, look, this.gauges);
    const parent = this.entities.get(parentId);
    entity.side = parent?.side ?? NOBODY;
    entity.segments.forEach((segment, axis) => {
      // Starting from the parent keeps the first motion record small.
      const start = axis < 2 ? (parent?.segments[axis]?.positionAt(tick) ?? 0) : 0;
      segment.position = nearestWhole(start / segment.scale.position);
      segment.tick = tick;
    });
    this.entities.set(id, entity);
  }

  private update(event: Extract<TrackEvent, { id: number }>): void {
    const entity = this.entities.get(event.id);
    if (!entity) return;
    if (event.kind === 'set') entity[event.prop] = event.value * PROP_STEPS[event.prop];
    else if (event.kind === 'hit') entity.hp -= event.amount;
    else if (event.kind === 'heal') entity.hp += event.amount;
    else if (event.kind === 'rearm') {
      const look = this.looks[event.look];
      if (look?.kind === 'ball' && entity.look.kind === 'ball') entity.look = look;
    } else if (event.kind === 'statuses') {
      entity.statuses = event.looks
        .map((index) => this.looks[index])
        .filter((look) => look?.kind === 'status');
    }
  }
}

export const isEntityLook = (look: Look): look is EntityLook => 'radius' in look;

export function arenaOf(scene: Scene): Entity<ArenaLook> | undefined {
  for (const entity of scene.entities.values()) if (isA(entity, 'arena')) return entity;
  return undefined;
}
