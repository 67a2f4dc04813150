import { sum } from '../../betting/pool.ts';
import type { FighterSpec } from '../../engine/fighter.ts';
import { itemsFor } from '../../engine/rules/content.ts';
import { totalOf } from '../../engine/score.ts';
import type { World } from '../../engine/world.ts';
import { toSeconds, toTicks } from '../../track/ticks.ts';
import { BOT_TAKES_OVER } from '../controls.ts';
import { itemsOf } from '../games/cast.ts';
import { Coins } from '../games/coins.ts';
import { Counter, type Customer } from '../games/counter.ts';
import { TAKE } from '../games/wares.ts';
import type { Referee, Verdict } from '../mode.ts';
import { payFor } from '../run/economy.ts';
import { Scorekeeper } from '../run/scorekeeper.ts';
import { CLEARED, FELL_SHORT } from '../run/terms.ts';
import { Bot } from './bot.ts';
import { CASH_OUT, CLICK, onField, POINT } from './controls.ts';
import { CLICKS, Round } from './round.ts';

export const TARGETS = [10, 20, 60, 80, 120];
const COIN_REACH_PX = 110;
/** Long enough for a player to stop clicking before there is anything to buy under their finger. */
const BREATHER_TICKS = toTicks(1.5);

export class TargetsGame implements Referee {
  round: Round;
  readonly player: Customer;
  private readonly world: World;
  private readonly badge: string | undefined;
  private readonly counter: Counter;
  private readonly coins: Coins;
  private readonly scorekeeper: Scorekeeper;
  private readonly bot = new Bot();
  private stage: 'round' | 'breather' | 'shop' = 'round';
  private endedAt = 0;
  private cashingOut = false;

  constructor(world: World, fighter: FighterSpec) {
    const { badge } = fighter;
    this.world = world;
    this.badge = badge;
    this.player = { gold: 0, items: itemsOf(world.content, fighter), isBot: badge === undefined };
    world.track?.gauge('board', 'run');
    this.scorekeeper = new Scorekeeper(world.track);
    this.counter = new Counter(world, [this.player], [badge ?? '']);
    this.coins = new Coins(world);
    this.round = this.startRound(1, { x: 0, y: 0 });
  }

  input(seat: number, [kind, ...values]: readonly number[]): void {
    if (seat !== 0) return;
    const { round } = this;
    const [x = 0, y = 0, seen = 0] = values;
    const at = { x: onField(x), y: onField(y) };
    this.player.isBot = kind === BOT_TAKES_OVER;
    if (kind === TAKE) this.counter.take(seat, values);
    else if (kind === CASH_OUT) this.cashingOut ||= x === round.scoring.round && this.isPastTarget;
    else if (kind === CLICK && this.stage === 'round') round.click(at, seen);
    else if (kind === CLICK || kind === POINT) round.hand = at;
  }

  step(): Verdict | undefined {
    const { world, round, coins, counter, stage } = this;
    round.movePointer();
    coins.step([round.pointer], stage === 'round' ? COIN_REACH_PX : Infinity, (_, gold) => {
      this.player.gold += gold;
      counter.showPurses();
    });
    if (stage === 'round') return this.play();

    counter.step();
    if (counter.isOpen || coins.anyLeft || world.tick < this.endedAt + BREATHER_TICKS)
      return undefined;
    if (stage === 'breather') {
      this.stage = 'shop';
      counter.open('shop', itemsFor(world.content, 'targets'));
    } else {
      world.remove(round.pointer, 'fade');
      this.round = this.startRound(round.scoring.round + 1, round.hand);
    }
    return undefined;
  }

  afterwards(): void {
    this.round.movePointer();
  }

  private get target(): number {
    return TARGETS[this.round.scoring.round - 1] ?? 0;
  }

  private get isPastTarget(): boolean {
    return this.round.score >= this.target;
  }

  private play(): Verdict | undefined {
    const { world, round, player } = this;
    const wish = player.isBot ? this.bot.step(world, round.pointer) : undefined;
    if (wish?.clicks) round.click({ x: onField(wish.x), y: onField(wish.y) }, world.tick);
    else if (wish) round.hand = { x: wish.x, y: wish.y };
    round.step();
    this.scorekeeper.update(round.scoring);

    const { round: number, gold, lines } = round.scoring;
    const seconds = toSeconds(world.tick) - round.startSeconds;
    const isLast = number === TARGETS.length;
    const stops = this.cashingOut || ((isLast || player.isBot) && this.isPastTarget);
    if (!stops && seconds < round.seconds) return undefined;
    round.end();
    if (!this.isPastTarget) return { winner: FELL_SHORT, points: [number - 1, 1] };
    if (isLast) return { winner: CLEARED, points: [number, 0] };

    const terms = { seconds: round.seconds, target: this.target, bounty: 0 };
    const pay = payFor(terms, Math.min(seconds, round.seconds), gold, totalOf(lines));
    player.gold += sum(pay.map((line) => line.gold));
    world.track?.gauge(
      'pay',
      pay.flatMap((line) => [line.label, String(line.gold)]),
    );
    this.scorekeeper.show('stopped', toSeconds(world.tick));
    this.counter.showPurses();
    this.stage = 'breather';
    this.endedAt = world.tick;
    return undefined;
  }

  private startRound(number: number, from: { x: number; y: number }): Round {
    const { world, coins, badge } = this;
    const { gold, items } = this.player;
    const round = new Round(world, coins, { round: number, gold, items, badge, from });
    const seconds = round.startSeconds + round.seconds;
    this.scorekeeper.begin({ target: TARGETS[number - 1] ?? 0, seconds, round: number }, [
      CLICKS,
      ...new Set(items),
    ]);
    this.scorekeeper.show('stopped', 0);
    this.stage = 'round';
    this.cashingOut = false;
    return round;
  }
}
