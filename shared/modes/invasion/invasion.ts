import { z } from 'zod';
import { sideOf } from '../../content/introduce.ts';
import type { Ball, Kit } from '../../engine/ball.ts';
import { addBall, multiplyStats } from '../../engine/equip.ts';
import type { FighterSpec } from '../../engine/fighter.ts';
import { fighterKit } from '../../engine/kit.ts';
import { wearDown } from '../../engine/overtime.ts';
import { contentUsedBy } from '../../engine/rules/catalog.ts';
import { type Content, SECTIONS, itemsFor } from '../../engine/rules/content.ts';
import type { World } from '../../engine/world.ts';
import { toTicks } from '../../track/ticks.ts';
import { boxFor, toss } from '../box.ts';
import { healthOption } from '../health-option.ts';
import { furnished, layoutOption } from '../layouts.ts';
import { type Mode, optionsOf, type Referee, type Verdict } from '../mode.ts';
import type { MatchSpec } from '../spec.ts';
import { about, DEFENDERS, INVADERS } from './about.ts';
import { invadersIn, itemsOffered, waveOf, WAVES } from './waves.ts';

/** The box is sized for this many balls to each defender. */
const BALLS_PER_DEFENDER = 4;
/** Shares of the way from the centre to the ceiling and to the floor. */
const START_HEIGHT = { invaders: -0.7, defenders: 0.3 };
/** From the start of a wave: when the defenders start to wear down, and when they have lost. */
const WAVE_TICKS = { drain: toTicks(45), longest: toTicks(70) };
const BREATHER_TICKS = toTicks(1.5);

const waveError = `must be a whole number from 1 to ${WAVES.length}`;
const options = z.object({
  /** Plays this wave alone. Without it the match is all of them, and luck picks the items. */
  wave: z.int(waveError).min(1, waveError).max(WAVES.length, waveError).optional(),
  health: healthOption,
  arena: layoutOption,
});

const teamOf = ({ content, fighters }: MatchSpec): Kit[] =>
  fighters.map((fighter) => fighterKit(content, fighter));

/** A house defender whose usual face is an invader's wears its weapon's emoji instead. */
function faceOf({ face, weapon: id, badge }: FighterSpec, catalog: Content): string {
  const weapon = catalog.weapons.find((each) => each.id === id);
  const isUsual = !badge && face === weapon?.face;
  return isUsual && invadersIn(catalog).some(({ emoji }) => emoji === face) ? weapon.emoji : face;
}

/** A team against growing waves. It starts each one afresh, with one more item than the last. */
export const invasion: Mode = {
  fighters: about.fighters,
  options,
  cast(spec, catalog) {
    const prizes = optionsOf(spec, options).wave === undefined ? itemsFor(catalog) : [];
    const carried = SECTIONS.flatMap((section) => [...spec.content[section]]);
    return {
      ...spec,
      fighters: spec.fighters.map((fighter) => ({
        ...fighter,
        face: faceOf(fighter, catalog),
        side: DEFENDERS,
      })),
      content: contentUsedBy(catalog, [...carried, ...prizes, ...invadersIn(catalog)]),
    };
  },
  sides(spec) {
    const { content, fighters } = spec;
    const { wave } = optionsOf(spec, options);
    const kinds = [...new Set(waveOf(content, wave ?? WAVES.length, fighters.length))];
    return [
      sideOf(content, teamOf(spec), 'Home team'),
      sideOf(content, kinds, wave === undefined ? 'The invasion' : `Wave ${wave}`),
    ];
  },
  layOut(spec) {
    const { wave, health } = optionsOf(spec, options);
    return {
      plan: {
        ...furnished(boxFor(spec.fighters.length * BALLS_PER_DEFENDER), spec),
        overtime: false,
        health,
      },
      begin: (world) => new Siege(world, teamOf(spec), wave ?? 1, wave ?? WAVES.length),
    };
  },
};

const isAlive = ({ alive }: Ball): boolean => alive;

class Siege implements Referee {
  private readonly world: World;
  private readonly lastWave: number;
  private team: Kit[];
  private wave: number;
  private startedAt = 0;
  private clearedAt: number | undefined;
  private defenders: Ball[] = [];
  private invaders: Ball[] = [];

  constructor(world: World, team: Kit[], firstWave: number, lastWave: number) {
    this.world = world;
    this.team = team;
    this.wave = firstWave;
    this.lastWave = lastWave;
    world.track?.gauge('board', 'invasion');
    this.startWave();
  }

  step(): Verdict | undefined {
    const { tick } = this.world;
    if (this.clearedAt !== undefined) {
      if (tick >= this.clearedAt + BREATHER_TICKS) this.nextWave();
      return undefined;
    }
    const age = tick - this.startedAt;
    // A wave that takes the last defender with it has still been beaten.
    if (!this.invaders.some(isAlive)) {
      if (this.wave === this.lastWave) return { winner: DEFENDERS, points: [this.wave, 0] };
      this.clearedAt = tick;
      this.world.fighting = false;
    } else if (!this.defenders.some(isAlive) || age >= WAVE_TICKS.longest) {
      return { winner: INVADERS, points: [this.wave - 1, 1] };
    }
    wearDown(this.world, this.defenders.filter(isAlive), age - WAVE_TICKS.drain);
    return undefined;
  }

  private nextWave(): void {
    const { world } = this;
    for (const body of [...world.shots, ...world.zones, ...world.balls]) world.remove(body, 'fade');
    world.rules.dropWaiting();
    const prize = itemsOffered(world.content, world.random).slice(0, 1);
    this.team = this.team.map((kit) => {
      const items = [...(kit.items ?? []), ...prize];
      return { ...kit, items, look: { ...kit.look, items: items.map(({ emoji }) => emoji) } };
    });
    this.wave++;
    this.clearedAt = undefined;
    world.fighting = true;
    this.startWave();
  }

  private startWave(): void {
    const { world, team, wave } = this;
    const { radius } = world.arena;
    const across = (i: number, count: number) => ((2 * i + 1) / count - 1) * radius;
    this.startedAt = world.tick;
    world.track?.gauge('wave', [wave, WAVES.length]);

    this.defenders = team.map((kit, i) =>
      toss(
        world,
        { kit, side: DEFENDERS },
        across(i, team.length),
        radius * START_HEIGHT.defenders,
      ),
    );
    const kits = world.random.shuffled(waveOf(world.content, wave, team.length));
    this.invaders = kits.map((kit, i) => {
      const place = { x: across(i, kits.length), y: radius * START_HEIGHT.invaders };
      const ball = addBall(world, kit, { side: INVADERS, ...place });
      const strength = WAVES[wave - 1]?.strength ?? 1;
      multiplyStats(ball, { maxHealth: strength, power: strength });
      // Or all of a kind would attack in step.
      for (const timer of ball.timers) timer.waited = -world.random.next();
      return ball;
    });
    world.track?.gauge(
      'roster',
      world.balls.map(({ id }) => id),
    );
  }
}
