import { Entity } from './entity.ts';
import { type GaugeValue, PROPS } from './events.ts';
import type { Look } from './look.ts';
import { pack, unpack } from './packing.ts';
import { type Ending, isEntityLook, Scene } from './scene.ts';

/** A scene at one moment: where a late joiner starts, and where a seek starts over. */
export interface Keyframe {
  scene: Scene;
  tick: number;
  /** The tick of the last record before it, which the next batch counts on from. */
  cursor: number;
}

type PackedEntity = [id: number, look: number, statuses: number[], props: number[], ...number[][]];

interface Packed extends Omit<Keyframe, 'scene'> {
  looks: Look[];
  entities: PackedEntity[];
  fallen: PackedEntity[];
  gauges: [string, GaugeValue][];
  overtime: boolean;
  outcome?: Ending;
}

export function writeKeyframe({ scene, tick, cursor }: Keyframe): Uint8Array {
  const { looks, overtime, outcome } = scene;
  const packEntity = (entity: Entity): PackedEntity => [
    entity.id,
    looks.indexOf(entity.look),
    entity.statuses.map((status) => looks.indexOf(status)),
    PROPS.map((prop) => entity[prop]),
    ...entity.segments.map((s) => [s.tick, s.position, s.velocity, s.acceleration]),
  ];
  const entities = [...scene.entities.values()].map(packEntity);
  const fallen = scene.fallen.map(packEntity);
  const gauges = [...scene.gauges];
  return pack({
    tick,
    cursor,
    looks,
    entities,
    fallen,
    gauges,
    overtime,
    outcome,
  } satisfies Packed);
}

export function readKeyframe(bytes: Uint8Array): Keyframe {
  const { tick, cursor, looks, entities, fallen, gauges, ...rest } = unpack(bytes) as Packed;
  const scene = new Scene();
  for (const look of looks) scene.looks.push(look);
  for (const packed of entities) scene.entities.set(packed[0], unpackEntity(packed, scene));
  for (const packed of fallen) scene.fallen.push(unpackEntity(packed, scene));
  for (const [name, value] of gauges) scene.gauges.set(name, value);
  scene.overtime = rest.overtime;
  scene.outcome = rest.outcome;
  return { scene, tick, cursor };
}

function unpackEntity(packed: PackedEntity, { looks, gauges }: Scene): Entity {
  const [id, lookIndex, statuses, props, ...segments] = packed;
  const look = looks[lookIndex];
  if (!look || !isEntityLook(look)) throw new RangeError('The keyframe names an unknown look');
  const entity = new Entity(id, look, gauges);
  entity.statuses = statuses.map((i) => looks[i]).filter((status) => status?.kind === 'status');
  PROPS.forEach((prop, i) => (entity[prop] = props[i] ?? 0));
  entity.segments.forEach((segment, axis) => {
    const [tick = 0, position = 0, velocity = 0, acceleration = 0] = segments[axis] ?? [];
    Object.assign(segment, { tick, position, velocity, acceleration });
  });
  return entity;
}
