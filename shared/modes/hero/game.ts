import type { Ball, Kit } from '../../engine/ball.ts';
import { addBall, multiplyStats } from '../../engine/equip.ts';
import type { FighterSpec } from '../../engine/fighter.ts';
import { itemsFor } from '../../engine/rules/content.ts';
import { Scenery } from '../../engine/scenery.ts';
import type { World } from '../../engine/world.ts';
import { toTicks, toSeconds } from '../../track/ticks.ts';
import { Coins } from '../games/coins.ts';
import { Counter } from '../games/counter.ts';
import { TAKE } from '../games/wares.ts';
import { DEFENDERS, INVADERS } from '../invasion/about.ts';
import { waveOf } from '../invasion/waves.ts';
import type { Referee, Verdict } from '../mode.ts';
import { GROUND, LEDGES } from './ground.ts';
import { isStartingWeapon, Player } from './player.ts';
import { SlowMotion } from './slow-motion.ts';

/** How many come against a lone hero, how many of those at once, and what their health is multiplied by. */
export const WAVES = [
  { invaders: 6, atOnce: 3, health: 1.1 },
  { invaders: 7, atOnce: 3, health: 1.3 },
  { invaders: 8, atOnce: 4, health: 1.7 },
  { invaders: 10, atOnce: 5, health: 2.3 },
  { invaders: 12, atOnce: 6, health: 3 },
];
/** Each further hero adds these shares. A hero who falls is back for the next wave, so a team faces more than its due. */
const PER_HERO = { invaders: 0.6, health: 0.3 };
/** A hero takes five blows and a fighter dozens, so here the invaders come and fire more slowly. */
const INVADER = { cruise: 0.6, haste: 0.6 };
const ARRIVAL = { everyTicks: toTicks(0.8), height: -0.75, spread: 0.85 };
const COIN = { chance: 0.25, reachPx: 30 };
const WAVE_PAY = 4;
/** A wave that lasts this long has won. */
const LONGEST_WAVE_TICKS = toTicks(90);
const BREATHER_TICKS = toTicks(1.5);
const SLOW_SECONDS = 0.6;
const HERO_GAP_PX = 40;
const LEDGE_RADIUS_PX = 3;

const isAlive = ({ alive }: Ball): boolean => alive;

export class HeroGame implements Referee {
  readonly players: Player[];
  private readonly world: World;
  private readonly counter: Counter;
  private readonly coins: Coins;
  private readonly slowMotion: SlowMotion;
  private stage: 'fight' | 'breather' | 'prizes' | 'shop' = 'fight';
  private since = 0;
  private wave = 0;
  private toCome: Kit[] = [];
  private invaders: Ball[] = [];
  private arrivedAt = 0;
  private hearts = 0;

  constructor(world: World, fighters: readonly FighterSpec[]) {
    this.world = world;
    world.track?.gauge('board', 'hero');
    this.players = fighters.map(
      (fighter, seat) =>
        new Player(world, fighter, (seat - (fighters.length - 1) / 2) * HERO_GAP_PX),
    );
    this.counter = new Counter(
      world,
      this.players,
      fighters.map(({ badge = '' }) => badge),
    );
    this.coins = new Coins(world);
    this.slowMotion = new SlowMotion(world);
    for (const { left, right, top } of LEDGES) {
      const y = top + LEDGE_RADIUS_PX;
      const bars = [left, y, right, y];
      world.scenery.push(
        new Scenery({ kind: 'part', style: 'wall', radius: LEDGE_RADIUS_PX, bars }),
      );
    }
    this.startWave();
  }

  input(seat: number, values: readonly number[]): void {
    this.players[seat]?.hear(values);
    if (values[0] === TAKE) this.counter.take(seat, values.slice(1));
  }

  step(): Verdict | undefined {
    const { world, counter, coins, stage } = this;
    for (const player of this.players) player.step();
    this.slowMotion.step();
    coins.step(this.heroes, stage === 'fight' ? COIN.reachPx : Infinity, (by, gold) => {
      for (const player of this.players) if (player.ball === by) player.gold += gold;
      counter.showPurses();
    });
    if (stage === 'fight') return this.fight();

    counter.step();
    const stock = () => itemsFor(world.content, 'hero').filter((item) => !isStartingWeapon(item));
    if (counter.isOpen || coins.anyLeft || world.tick < this.since + BREATHER_TICKS)
      return undefined;
    if (stage === 'shop') {
      world.fighting = true;
      for (const player of this.players) player.rearm();
      this.startWave();
    } else {
      this.stage = stage === 'breather' ? 'prizes' : 'shop';
      counter.open(this.stage, stock());
    }
    return undefined;
  }

  afterwards(): void {
    for (const player of this.players) player.step();
  }

  private get heroes(): Ball[] {
    return this.players.map(({ ball }) => ball).filter(isAlive);
  }

  private get terms() {
    const { invaders = 1, atOnce = 1, health = 1 } = WAVES[this.wave - 1] ?? {};
    const more = (share: number) => 1 + share * (this.players.length - 1);
    return {
      invaders: Math.round(invaders * more(PER_HERO.invaders)),
      atOnce: Math.round(atOnce * more(PER_HERO.invaders)),
      health: health * more(PER_HERO.health),
    };
  }

  private fight(): Verdict | undefined {
    const { world, heroes, wave } = this;
    const hearts = heroes.reduce((sum, { hp }) => sum + hp, 0);
    if (hearts < this.hearts) this.slowMotion.start(SLOW_SECONDS);
    this.hearts = hearts;
    if (!this.invaders.every(isAlive)) this.clearTheFallen();

    if (this.invaders.length + this.toCome.length === 0) {
      if (wave === WAVES.length) return { winner: DEFENDERS, points: [wave, 0] };
      this.endWave();
    } else if (heroes.length === 0 || world.tick >= this.since + LONGEST_WAVE_TICKS) {
      return { winner: INVADERS, points: [wave - 1, 1] };
    } else if (world.tick >= this.arrivedAt + ARRIVAL.everyTicks) this.letOneIn();
    return undefined;
  }

  private clearTheFallen(): void {
    for (const invader of this.invaders)
      if (!invader.alive && this.world.random.chance(COIN.chance)) this.coins.drop(invader);
    this.invaders = this.invaders.filter(isAlive);
    this.showLeft();
  }

  private letOneIn(): void {
    const { world, terms } = this;
    const kit = this.invaders.length < terms.atOnce ? this.toCome.shift() : undefined;
    this.arrivedAt = world.tick;
    if (!kit) return;
    // Nameless, so that the only names on the stage are the players'.
    const { name: _, ...look } = kit.look;
    const x = world.random.between(-1, 1) * ARRIVAL.spread * GROUND.halfWidth;
    const place = { side: INVADERS, x, y: ARRIVAL.height * GROUND.halfHeight };
    const invader = addBall(world, { ...kit, look }, place);
    multiplyStats(invader, { ...INVADER, maxHealth: terms.health });
    this.invaders.push(invader);
  }

  private startWave(): void {
    const { world } = this;
    this.wave++;
    this.stage = 'fight';
    this.since = world.tick;
    const kinds = [...new Set(waveOf(world.content, this.wave, this.terms.invaders))];
    this.toCome = Array.from(
      { length: this.terms.invaders },
      (_, i) => kinds[i % kinds.length] as Kit,
    );
    world.track?.gauge('endsAt', toSeconds(world.tick + LONGEST_WAVE_TICKS));
    world.track?.gauge('wave', [this.wave, WAVES.length]);
    world.track?.gauge(
      'roster',
      this.players.map(({ ball }) => ball.id),
    );
    this.letOneIn();
    this.showLeft();
  }

  private endWave(): void {
    const { world } = this;
    this.stage = 'breather';
    this.since = world.tick;
    world.fighting = false;
    world.rules.dropWaiting();
    for (const body of [...world.shots, ...world.zones]) world.remove(body, 'fade');
    world.track?.emit({ kind: 'cleared' });
    for (const player of this.players) player.gold += WAVE_PAY;
    this.counter.showPurses();
    // Nobody is left to pick the coins up.
    if (this.heroes.length === 0) for (const player of this.players) player.rearm();
  }

  private showLeft(): void {
    this.world.track?.gauge('left', [
      this.invaders.length + this.toCome.length,
      this.terms.invaders,
    ]);
  }
}
