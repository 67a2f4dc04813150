import type { FighterSpec } from '../../../shared/engine/fighter.ts';
import { fighterKit } from '../../../shared/engine/kit.ts';
import { MOST_FIGHTERS } from '../../../shared/engine/limits.ts';
import type { Content } from '../../../shared/engine/rules/content.ts';
import type { World } from '../../../shared/engine/world.ts';
import { toss } from '../../../shared/modes/box.ts';
import { plainKit } from '../../../shared/modes/sandbox/sandbox.ts';
import { houseFighters } from '../../../shared/modes/spec.ts';
import { toTicks } from '../../../shared/track/ticks.ts';
import type { Transport } from '../../show/transport.ts';
import { LocalMatch } from '../demonstration/local-match.ts';

/** Besides a weapon's id. Neither can be one, since ids start with a letter. */
export const UNARMED = '';
export const ANY_WEAPON = '*';

/** Its track is all kept, so a sandbox left open starts afresh after this long. */
const LIFETIME_SECONDS = 900;
export const PLOT = { seconds: 30, samplesPerSecond: 10 };
const TICKS_PER_SAMPLE = toTicks(1 / PLOT.samplesPerSecond);

interface Setup {
  catalog: Content;
  balls: number;
  weapon: string;
  seed: string;
}

/** The real sim, with a hand in it. Nobody dies. */
export class Sandbox {
  readonly local: LocalMatch;
  readonly world: World;
  /** The sum of all speeds, oldest first. */
  readonly energies: number[] = [];
  private readonly catalog: Content;
  private sides: number;
  private samples = 0;

  constructor({ catalog, balls, weapon, seed }: Setup, transport: Transport) {
    this.catalog = catalog;
    this.sides = balls;
    const fighters = Array.from(
      { length: balls },
      (_, side) => this.armed(weapon, side) ?? [],
    ).flat();
    // It holds the whole catalog, since any weapon may join later.
    const options = { balls, seconds: LIFETIME_SECONDS };
    this.local = new LocalMatch(
      { mode: 'sandbox', fighters, options, content: catalog },
      seed,
      transport,
    );
    this.world = this.local.match.world;
  }

  /** Not counting what they have summoned. */
  get balls() {
    return this.world.balls.filter(({ summoner }) => !summoner);
  }

  /** Drops a ball in, if there is room for one. */
  add(weapon: string): boolean {
    if (this.balls.length >= MOST_FIGHTERS) return false;
    const { world } = this;
    const side = this.sides++;
    const fighter = this.armed(weapon, side);
    const kit = fighter ? fighterKit(this.catalog, fighter) : plainKit(side);
    const reach = world.arena.radius * 0.75;
    toss(world, { kit, side }, world.random.between(-reach, reach), -reach);
    return true;
  }

  keepOne(): void {
    for (const ball of this.balls.slice(1)) this.world.remove(ball, 'pop');
  }

  /** Brings the plot up to the present. */
  sample(): void {
    const { world, energies } = this;
    for (; this.samples * TICKS_PER_SAMPLE <= world.tick; this.samples++) {
      energies.push(world.energy?.total ?? 0);
    }
    energies.splice(0, energies.length - PLOT.seconds * PLOT.samplesPerSecond - 1);
  }

  private armed(weapon: string, side: number): FighterSpec | undefined {
    if (weapon === UNARMED) return undefined;
    const { weapons } = this.catalog;
    const any = weapons[Math.floor(Math.random() * weapons.length)]?.id ?? weapon;
    const [fighter] = houseFighters(this.catalog, [weapon === ANY_WEAPON ? any : weapon]);
    return fighter && { ...fighter, side };
  }
}
