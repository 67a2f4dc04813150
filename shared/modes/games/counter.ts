import type { Item } from '../../engine/rules/content.ts';
import type { World } from '../../engine/world.ts';
import { toSeconds, toTicks } from '../../track/ticks.ts';
import { LEAVE, writeWares } from './wares.ts';

const VISIT_SECONDS = { prizes: 12, shop: 20 };
const WARES = { prizes: 3, shop: 4 };
/** Long enough for a watcher to see what is on offer. */
const BOT_THINKS_TICKS = toTicks(1.5);
/** A player who is away may only be reloading, so their bot leaves their gold alone until the end. */
const STAND_IN_TICKS = 2 * BOT_THINKS_TICKS;

/** What one seat has won and bought. */
export interface Customer {
  gold: number;
  items: Item[];
  isBot: boolean;
}

interface Offer {
  item: Item;
  sold: boolean;
}

/** Where players pick a prize, or shop, between rounds. It closes when all have done, or time is up. */
export class Counter {
  private readonly world: World;
  private readonly customers: readonly Customer[];
  private readonly badges: string[];
  private visit = 0;
  private openedAt = 0;
  private closesAt = 0;
  /** By seat. Whoever has done has none. */
  private offers: Offer[][] = [];
  private pursesShown = '';

  constructor(world: World, customers: readonly Customer[], badges: string[]) {
    this.world = world;
    this.customers = customers;
    this.badges = badges;
    world.track?.gauge('seats', badges);
    this.showPurses();
  }

  get isOpen(): boolean {
    return this.offers.some(({ length }) => length > 0);
  }

  /** Each seat is dealt its own few from the stock. */
  open(kind: 'prizes' | 'shop', stock: readonly Item[]): void {
    const { world } = this;
    const suits = stock.filter(({ price }) => (price === undefined) === (kind === 'prizes'));
    if (suits.length === 0) return;
    this.visit++;
    this.openedAt = world.tick;
    this.closesAt = world.tick + toTicks(VISIT_SECONDS[kind]);
    this.offers = this.customers.map(() =>
      world.random
        .shuffled(suits)
        .slice(0, WARES[kind])
        .map((item) => ({ item, sold: false })),
    );
    this.offers.forEach((_, seat) => this.showWares(seat));
    world.track?.gauge('counter', [this.visit, toSeconds(this.closesAt)]);
  }

  take(seat: number, [visit, index = LEAVE]: readonly number[]): void {
    const [customer, offers] = [this.customers[seat], this.offers[seat]];
    if (visit !== this.visit || !customer || !offers?.length) return;
    // Nobody leaves without their prize.
    const isPrize = offers[0]?.item.price === undefined;
    const offer = offers[index === LEAVE && isPrize ? 0 : index];
    if (offer) {
      const { price = 0 } = offer.item;
      if (offer.sold || price > customer.gold) return;
      offer.sold = true;
      customer.gold -= price;
      customer.items.push(offer.item);
    } else if (index !== LEAVE) return;
    if (isPrize || !offer) offers.length = 0;
    this.showWares(seat);
    this.showPurses();
    if (!this.isOpen) this.world.track?.gauge('counter', []);
  }

  /** Lets the bots choose, and closes when time is up. */
  step(): void {
    const { tick } = this.world;
    this.customers.forEach(({ isBot, gold }, seat) => {
      if (tick >= this.closesAt) this.take(seat, [this.visit, LEAVE]);
      if (this.badges[seat] && tick < this.closesAt - STAND_IN_TICKS) return;
      if (!isBot || (tick - this.openedAt) % BOT_THINKS_TICKS !== 0) return;
      const canHave = ({ item: { price = 0 }, sold }: Offer) => !sold && price <= gold;
      this.take(seat, [this.visit, this.offers[seat]?.findIndex(canHave) ?? LEAVE]);
    });
  }

  /** Call it whenever anyone's gold may have changed. */
  showPurses(): void {
    const purses = this.customers.map(({ gold }) => gold);
    if (String(purses) !== this.pursesShown) this.world.track?.gauge('purses', purses);
    this.pursesShown = String(purses);
  }

  private showWares(seat: number): void {
    const wares = (this.offers[seat] ?? []).map(
      ({ item: { name, emoji, says = '', price }, sold }) => ({
        name,
        emoji,
        text: says,
        price,
        sold,
      }),
    );
    this.world.track?.gauge(`wares${seat}`, writeWares(wares));
  }
}
