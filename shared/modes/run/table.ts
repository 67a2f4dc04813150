import type { Wall } from '../../engine/arena.ts';
import { Ball, type Kit } from '../../engine/ball.ts';
import { addBall } from '../../engine/equip.ts';
import { weaponLook } from '../../engine/kit.ts';
import { lookUp } from '../../engine/rules/catalog.ts';
import type { Content } from '../../engine/rules/content.ts';
import type { Charm } from '../../engine/scoring.ts';
import { BUILT_IN_STATS } from '../../engine/stats.ts';
import type { World } from '../../engine/world.ts';
import { Zone } from '../../engine/zone.ts';
import { InputError } from '../../input-error.ts';
import { cos, TAU } from '../../math/trig.ts';
import { toss } from '../box.ts';
import type { Placed } from '../spec.ts';
import { launchAt } from './launch.ts';
import type { Laid } from './linked-table.ts';
import { BOX_RADIUS, isUpright, type PlacedShape, type SpotName, SPOTS, whyNot } from './spots.ts';

const CHAMBER_CORNER_PX = 52;
const EMBLEM_RADIUS_PX = 8;
const PAD = { radius: 5, length: 88 };
/** The verdict's two sides come first. Each card then has its own, so that any ball hits any other. */
const FIRST_SIDE = 2;

/** A card on the table. `index` is its place in the order of play. */
export interface Played extends PlacedShape, Laid {
  index: number;
  aim?: number;
}

/** Throws an InputError if no player could have laid this table. */
export function readTable(table: readonly Placed[], content: Content): Played[] {
  const played: Played[] = [];
  for (const { card: id, at, ...rest } of table) {
    const card = lookUp(content, 'cards', id);
    const shape = { kind: card.kind, armed: card.weapon !== undefined };
    const problem = whyNot(shape, at, played);
    if (problem) throw new InputError(`${card.name}: ${problem}`);
    played.push({ ...shape, ...rest, card, at, index: played.length });
  }
  return played;
}

const charmOf = ({ card: { tags, stats, grants, rules }, level, index }: Played): Charm => ({
  card: index,
  level,
  tags,
  stats,
  grants,
  rules,
});

/** Brings the cards into the world. Gives the way to tell them that a ball has met a wall. */
export function layTable(world: World, table: readonly Played[]): (ball: Ball, wall: Wall) => void {
  const pads = new Map<SpotName, Zone>();
  let chamber: Zone | undefined;
  for (const played of table) {
    const { card, at } = played;
    if (card.kind === 'item') continue;
    if (card.kind === 'ball' || card.kind === 'unit') {
      addPiece(
        world,
        played,
        table.filter((other) => other.at === at),
      );
      continue;
    }
    const fixture = addFixture(world, played);
    if (card.kind === 'improvement') pads.set(at, fixture);
    if (card.chamber) {
      const { sides, spin, gate } = card.chamber;
      const radius = CHAMBER_CORNER_PX * cos(Math.PI / sides);
      world.addChamber({ sides, radius, spin: spin * TAU, gate, x: 0, y: 0 });
      chamber = fixture;
    }
  }

  return (ball, wall) => {
    if (wall.of !== world.arena) {
      if (chamber) world.rules.fire('touch', chamber, ball);
      return;
    }
    for (const [at, pad] of pads) if (isOnPad(ball, wall, at)) world.rules.fire('touch', pad, ball);
  };
}

/** Each wall has two zones, which meet at its middle. */
function isOnPad(ball: Ball, { nx, ny }: Wall, at: SpotName): boolean {
  const spot = SPOTS[at];
  const isThatWall = spot.x * nx + spot.y * ny < -0.9 * BOX_RADIUS;
  return isThatWall && (isUpright(spot) ? ball.y * spot.y : ball.x * spot.x) > 0;
}

/** `pile` is the ball or unit, then the items on it. */
function addPiece(world: World, { card, at, index, aim }: Played, pile: Played[]): void {
  const { id, name, emoji, moves = 'bounce' } = card;
  const weaponId = pile.find((each) => each.card.weapon)?.card.weapon;
  const weapon = weaponId === undefined ? undefined : lookUp(world.content, 'weapons', weaponId);
  const worn = pile.slice(1).filter(({ armed }) => !armed);
  // Only a card that says how much health it has can be seen to lose it.
  const mortal = card.stats?.maxHealth !== undefined;
  const kit: Kit = {
    look: {
      kind: 'ball',
      role: mortal ? 'summon' : 'plain',
      radius: card.stats?.size ?? BUILT_IN_STATS.size.start,
      emoji,
      name,
      weapon: weapon && weaponLook(world.content, weapon),
      items: worn.map((item) => item.card.emoji),
    },
    unit: { id, name, emoji, moves, stats: { maxHealth: BUILT_IN_STATS.maxHealth.high } },
    weapon,
    card: index,
    charms: pile.map(charmOf),
  };
  const { x, y } = SPOTS[at];
  const side = FIRST_SIDE + index;
  if (aim !== undefined) addBall(world, kit, { side, x, y, ...launchAt(aim) });
  else if (moves === 'bounce') toss(world, { kit, side }, x, y);
  else addBall(world, kit, { side, x, y });
}

/** A card that is no ball is a zone. A keeper, who is never in the arena, holds its stats. */
function addFixture(world: World, { card, at, level, index }: Played): Zone {
  const { emoji, tint = 'yellow', stats = {} } = card;
  const spot = SPOTS[at];
  const place = { x: spot.x, y: spot.y, side: FIRST_SIDE + index };
  const look = { kind: 'ball', role: 'plain', radius: 0, emoji } as const;
  const keeper = Object.assign(new Ball({ look, card: index }), place);
  keeper.stats.setBases(stats);

  const shape = card.kind === 'improvement' ? PAD : { radius: card.radius ?? EMBLEM_RADIUS_PX };
  const zone = Object.assign(
    new Zone({
      look: { kind: 'zone', tint, emoji, ...shape },
      owner: keeper,
      maker: keeper,
      endsAt: Infinity,
    }),
    place,
  );
  zone.angle = isUpright(spot) ? TAU / 4 : 0;
  world.rules.bind(zone, { kind: 'carried', stacks: level, card: index }, card.rules);
  // What its shots and blasts bring about is told to the keeper.
  keeper.bindings = zone.bindings;
  world.add(zone);
  return zone;
}
