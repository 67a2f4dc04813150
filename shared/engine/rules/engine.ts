import { TICK_SECONDS, toTicks } from '../../track/ticks.ts';
import { Ball } from '../ball.ts';
import type { Body } from '../body.ts';
import { countFiring } from '../scoring.ts';
import type { World } from '../world.ts';
import { LIMITS } from './allowance.ts';
import { compiler } from './compile.ts';
import type { Gate, Memory } from './conditions.ts';
import type { Rule } from './content.ts';
import { authorOf, type Context, type Credit } from './context.ts';
import type { Evaluator } from './formula.ts';
import type { Trigger } from './triggers.ts';

export interface CompiledRule {
  rule: Rule;
  trigger: Trigger | 'timer';
  /** Of a timer, the seconds between its runs. */
  period: Evaluator | undefined;
  /** Its period changes only when a stat does. */
  steady: boolean;
  /** Viewers are warned before it runs, so that a bow can draw. */
  windsUp: boolean;
  passes: Gate;
  run(context: Context): void;
}

/** Where a rule came from. Shots and zones carry theirs on behalf of the rule that made them. */
export interface Source {
  kind: 'weapon' | 'unit' | 'item' | 'status' | 'carried';
  stacks: number;
  /** In the card run, the card that it is written on. */
  card?: number;
  /** Who put the status there. */
  inflictor?: Ball;
  /** What it makes is an answer to a blow, or the work of a status. */
  secondary?: boolean;
  /** Of a weapon that is one of two: it is on the even arms (0) or the odd ones (1). */
  hand?: number;
  /** What viewers are told dealt its damage, if not the weapon. */
  credit?: Credit;
}

/** One rule on one body. */
export interface Binding extends Memory {
  compiled: CompiledRule;
  source: Source;
  /** Copied from the source, whose many shapes make it slow to read on every step. */
  kind: Source['kind'];
  /** Seconds on its timer. */
  waited: number;
  warned: boolean;
  /** Its period, and the revision of the stats that it was worked out from. */
  period: number;
  periodRevision: number;
}

interface Pending {
  tick: number;
  context: Context;
  run: () => void;
}

const WINDUP = { share: 0.25, longestSeconds: 0.6, shortestSeconds: 0.1 };

/**
 * Runs the rules. Events queue up as the step finds them and run first in, first out, so whatever
 * a rule sets off happens after everything that was already waiting.
 */
export class RuleEngine {
  /** Hears each rule that runs. */
  onRun: ((rule: Rule) => void) | undefined;
  private readonly world: World;
  private queue: { binding: Binding; context: Context }[] = [];
  private pending: Pending[] = [];
  private nextDue = Infinity;
  /** How deep in a cascade the running rule is. */
  private depth = 0;

  constructor(world: World) {
    this.world = world;
  }

  bind(body: Body, source: Source, rules: readonly Rule[] | undefined): void {
    this.attach(body, source, compiler.rules(rules));
  }

  /** Gives a new shot or zone the rules that it carries for the rule that is making it. */
  bindCarried(body: Body, context: Context, rules: CompiledRule[], own?: Credit): void {
    const { source, secondary } = context;
    const { stacks, card } = source;
    const credit = context.credit?.inherited ? context.credit : (own ?? context.credit);
    this.attach(body, { kind: 'carried', stacks, card, secondary, credit }, rules);
  }

  /** Takes a ball's weapon rules off it, and gives the function that puts them back as they were. */
  setAside(ball: Ball): () => void {
    const ofWeapon = ({ source }: Binding) => source.kind === 'weapon';
    const replace = (held: readonly Binding[]) =>
      setBindings(ball, [...held, ...ball.bindings.filter((binding) => !ofWeapon(binding))]);
    const own = ball.bindings.filter(ofWeapon);
    replace([]);
    return () => replace(own);
  }

  unbind(body: Body, source: Source): void {
    setBindings(
      body,
      body.bindings.filter((binding) => binding.source !== source),
    );
  }

  fire(trigger: Trigger, self: Body, other?: Ball, amount = 0): void {
    for (const binding of self.bindings) {
      if (binding.compiled.trigger === trigger) this.enqueue(binding, self, other, amount);
    }
  }

  /** Of two different weapons, only the one on this arm hears it. */
  fireTouch(self: Ball, other: Ball, arm: number): void {
    for (const binding of self.bindings) {
      const hears = (binding.source.hand ?? arm % 2) === arm % 2;
      if (hears && binding.compiled.trigger === 'touch') this.enqueue(binding, self, other, 0);
    }
  }

  /** Tells a ball about one of its statuses, which its other statuses do not hear. */
  fireAbout(status: Source, trigger: Trigger, self: Ball): void {
    for (const binding of self.bindings) {
      const hears = binding.source === status || binding.source.kind !== 'status';
      if (hears && binding.compiled.trigger === trigger)
        this.enqueue(binding, self, status.inflictor, 0);
    }
  }

  /** Runs something on a later step. Says false, and does not, if too much is waiting already. */
  later(context: Context, seconds: number, run: () => void): boolean {
    const { allowance } = authorOf(context);
    if (allowance.waiting >= LIMITS.waiting) return false;
    allowance.waiting++;
    this.wait({ tick: this.world.tick + Math.max(1, toTicks(seconds)), context, run });
    return true;
  }

  /** Forgets all that is waiting, for a fresh start with new balls. */
  dropWaiting(): void {
    this.pending = [];
  }

  /** Lets a tick pass for all that is waiting, and for the timers. */
  step(): void {
    const { world } = this;
    if (world.tick >= this.nextDue) this.runDue();
    for (const ball of world.balls) if (ball.timers.length > 0) this.runTimers(ball);
    for (const shot of world.shots) if (shot.timers.length > 0) this.runTimers(shot);
    for (const zone of world.zones) if (zone.timers.length > 0) this.runTimers(zone);
  }

  /** Runs the queue until it is empty. */
  settle(): void {
    if (this.queue.length === 0) return;
    for (const { binding, context } of this.queue) {
      const { compiled } = binding;
      const gone = context.self instanceof Ball && !context.self.alive;
      if (gone || !compiled.passes(context, binding)) continue;
      this.depth = context.depth;
      this.onRun?.(compiled.rule);
      compiled.run(context);
      const { scoring } = this.world;
      if (!scoring) continue;
      const again = countFiring(scoring, binding.source.card, compiled.rule);
      for (let time = 0; time < again; time++) compiled.run(context);
    }
    this.queue = [];
    this.depth = 0;
  }

  private attach(body: Body, source: Source, rules: CompiledRule[]): void {
    const fresh = rules.map((compiled) => {
      return {
        compiled,
        source,
        kind: source.kind,
        times: 0,
        readyAt: 0,
        waited: 0,
        warned: false,
        period: NaN,
        periodRevision: -1,
      };
    });
    setBindings(body, body.bindings.length > 0 ? [...body.bindings, ...fresh] : fresh);
  }

  private enqueue(binding: Binding, self: Body, other: Ball | undefined, amount: number): void {
    if (!this.world.fighting || this.depth >= LIMITS.cascadeDepth) return;
    this.queue.push({ binding, context: this.contextOf(binding, self, other, amount) });
  }

  private contextOf(binding: Binding, self: Body, other?: Ball, amount = 0): Context {
    const { source, compiled } = binding;
    const { trigger } = compiled;
    const answers = trigger === 'hit' || trigger === 'hurt' || trigger === 'blow';
    const secondary = answers || source.kind === 'status' || source.secondary === true;
    const { world, depth } = this;
    const credit = source.credit ?? (trigger === 'ultimate' ? ultimateOf(self) : undefined);
    return { world, self, other, source, amount, secondary, credit, depth: depth + 1 };
  }

  private wait(task: Pending): void {
    this.pending.push(task);
    this.nextDue = Math.min(this.nextDue, task.tick);
  }

  private runDue(): void {
    const { tick } = this.world;
    const { pending } = this;
    const due: Pending[] = [];
    this.pending = [];
    this.nextDue = Infinity;
    for (const task of pending) {
      if (task.tick <= tick) due.push(task);
      else this.wait(task);
    }
    for (const { context, run } of due) {
      authorOf(context).allowance.waiting--;
      run();
    }
  }

  private runTimers(body: Body): void {
    const { holder } = body;
    const { revision } = body.maker;
    for (const binding of body.timers) {
      const rate = timerRate(holder, binding);
      if (rate === 0) continue;
      const { compiled } = binding;
      if (!compiled.steady || binding.periodRevision !== revision) {
        binding.period = compiled.period?.(this.contextOf(binding, body)) ?? Infinity;
        binding.periodRevision = revision;
      }
      const { period } = binding;
      binding.waited += TICK_SECONDS * rate;
      const left = period - binding.waited;
      if (left < TICK_SECONDS / 2) {
        binding.waited = 0;
        binding.warned = false;
        this.enqueue(binding, body, undefined, 0);
      } else if (
        !binding.warned &&
        left <= Math.min(period * WINDUP.share, WINDUP.longestSeconds)
      ) {
        binding.warned = true;
        const seconds = left / rate;
        if (compiled.windsUp && seconds >= WINDUP.shortestSeconds) {
          this.world.track?.emit({ kind: 'windup', id: body.id, seconds });
        }
      }
    }
  }
}

function ultimateOf({ holder: { weapon } }: Body): Credit | undefined {
  return weapon?.ultimate === undefined
    ? undefined
    : { name: weapon.ultimate, emoji: weapon.emoji, inherited: true };
}

function setBindings(body: Body, bindings: Binding[]): void {
  body.bindings = bindings;
  body.timers = bindings.filter(({ compiled }) => compiled.period);
}

/** A ball's own timers go at its haste, and a weapon's only while it is in hand. */
function timerRate(holder: Ball, { kind }: Binding): number {
  if (kind === 'status' || kind === 'carried') return 1;
  return kind === 'weapon' && !holder.armed ? 0 : holder.stats.now.haste;
}
