// The baseline has no rules of its own. It is told, for free, what happened in one of our fights,
// and pays only for what any Colyseus and planck game must: moving those bodies and sending them.
import type { Entity } from '../../../shared/track/entity.ts';
import { type Prop, PROPS, type TrackEvent } from '../../../shared/track/events.ts';
import type { Playhead } from '../../../shared/track/playhead.ts';
import { TICKS_PER_SECOND, toSeconds, toTicks } from '../../../shared/track/ticks.ts';

export type Pose = Pick<Entity, 'id' | 'x' | 'y' | 'angle'>;
export type Moment = ReturnType<typeof momentOf>;

/** What happens on one tick, besides motion. */
export interface Cue {
  spawns: (Moment & { lookIndex: number })[];
  changes: { id: number; prop: Prop; value: number }[];
  events: TrackEvent[];
  removals: number[];
  /** Puts bodies back on the fight's course, so that they stay as lively and meet as often. */
  corrections: Moment[];
}

/** These travel as schema state, so they are not sent as messages too. */
const STATE_EVENTS = new Set(['spawn', 'remove', 'set']);

const emptyCue = (): Cue => ({
  spawns: [],
  changes: [],
  events: [],
  removals: [],
  corrections: [],
});
/** Shared by most ticks, so that the baseline's garbage collector is not slowed by its script. */
const NOTHING = emptyCue();

function momentOf({ id, look, x, y, angle, vx, vy, spin, radius, reach, segments }: Entity) {
  const fall = segments[1].velocityAt(TICKS_PER_SECOND) - segments[1].velocityAt(0);
  return { id, kind: look.kind, x, y, angle, vx, vy, spin, radius, reach, fall };
}

/** A cue for each tick of a track that is yet to be played. */
export function scriptOf(playhead: Playhead): Cue[] {
  const script: Cue[] = [];
  const known = new Map<Entity, Partial<Record<Prop, number>>>();

  for (let tick = 0; tick <= toTicks(playhead.end); tick++) {
    const cue = emptyCue();
    playhead.advance(toSeconds(tick), (event) => {
      if (!STATE_EVENTS.has(event.kind)) cue.events.push(event);
    });
    const { entities, looks } = playhead.scene;
    for (const entity of known.keys()) {
      if (entities.get(entity.id) === entity) continue;
      known.delete(entity);
      cue.removals.push(entity.id);
    }
    for (const entity of entities.values()) {
      const props = known.get(entity) ?? {};
      if (!known.has(entity))
        cue.spawns.push({ ...momentOf(entity), lookIndex: looks.indexOf(entity.look) });
      else if (tick % TICKS_PER_SECOND === 0) cue.corrections.push(momentOf(entity));
      known.set(entity, props);
      for (const prop of PROPS) {
        if (entity[prop] === (props[prop] ?? 0)) continue;
        props[prop] = entity[prop];
        cue.changes.push({ id: entity.id, prop, value: entity[prop] });
      }
    }
    script.push(Object.values(cue).some((list) => list.length > 0) ? cue : NOTHING);
  }
  return script;
}
