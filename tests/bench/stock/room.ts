import { Room } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { PROPS } from '../../../shared/track/events.ts';
import type { Cue, Pose } from './script.ts';

export const PATCHES_PER_SECOND = 20;

const Thing = schema(
  {
    x: t.float32(),
    y: t.float32(),
    angle: t.float32(),
    look: t.uint8(),
    ...Object.fromEntries(PROPS.map((prop) => [prop, t.number()])),
  },
  'Thing',
);
const Fight = schema({ things: t.map(Thing) }, 'Fight');

/** A fight as Colyseus's guide would send it: schema state in patches, events as messages. */
export class StockRoom extends Room {
  override state = new Fight();
  override autoDispose = false;
  override patchRate: number | null = 1000 / PATCHES_PER_SECOND;
  /** Read only when a patch is due, not on every step. */
  poses: () => Iterable<Pose> = () => [];

  play({ removals, spawns, changes, events }: Cue) {
    const { things } = this.state;
    for (const id of removals) things.delete(String(id));
    for (const { id, x, y, angle, lookIndex } of spawns) {
      things.set(String(id), new Thing({ x, y, angle, look: lookIndex }));
    }
    for (const { id, prop, value } of changes)
      Object.assign(things.get(String(id))!, { [prop]: value });
    for (const { kind, ...fields } of events) this.broadcast(kind, fields);
  }

  clear() {
    this.poses = () => [];
    this.state.things.clear();
  }

  override onBeforePatch() {
    for (const { id, x, y, angle } of this.poses()) {
      const thing = this.state.things.get(String(id))!;
      thing.x = x;
      thing.y = y;
      thing.angle = angle;
    }
  }
}
