import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { MOST_ITEMS } from '../engine/limits.ts';
import type { Rule } from '../engine/rules/content.ts';
import { World } from '../engine/world.ts';
import { InputError } from '../input-error.ts';
import { Random } from '../math/random.ts';
import { TrackBudget } from '../track/budget.ts';
import { NOBODY } from '../track/events.ts';
import { TICKS_PER_SECOND, toSeconds, toTicks } from '../track/ticks.ts';
import { TrackWriter } from '../track/writer.ts';
import { coloursOf } from './colours.ts';
import type { Referee, Verdict } from './mode.ts';
import { modeOf } from './modes.ts';
import type { MatchSpec } from './spec.ts';

/** The winner bounces on for this long, for the final blow's slow motion to play out in. */
const OUTRO_TICKS = toTicks(2);

/** Of a match whose track can hold no more. */
const STOPPED: Verdict = { winner: null };

export interface MatchResult extends Verdict {
  seconds: number;
  /** Of the world's exact state when it was decided. */
  hash: string;
}

/** Something a player did, which takes effect just before the step that leaves `tick`. */
export type Input = [tick: number, seat: number, ...values: number[]];

interface Watching {
  /** Unrecorded, a match has no track and no outro, and runs faster. A sketch is nearly as fast. */
  record?: boolean | 'sketch';
  onRule?: (rule: Rule) => void;
}

/**
 * The latest match of each mode, which nothing reads. V8 forgets the layout of a class that has no
 * object left, and with it all the code that it compiled, so the sim would start cold again and again.
 */
const keptWarm = new Map<string, Match>();

/** A match being played, a step at a time: a pure function of its spec, seed and inputs. */
export class Match {
  readonly spec: MatchSpec;
  readonly seed: string;
  readonly world: World;
  readonly track: TrackWriter;
  readonly inputs: Input[] = [];
  result: MatchResult | undefined;
  private readonly referee: Referee;
  private lastTick = Infinity;

  /** Throws an InputError if the spec does not suit its mode. */
  constructor(spec: MatchSpec, seed: string, { record = true, onRule }: Watching = {}) {
    this.spec = spec;
    this.seed = seed;
    const laidOut = layOut(spec);
    const firstEdition = spec.edition === undefined;
    this.track = new TrackWriter(firstEdition ? undefined : new TrackBudget(), {
      sketch: record === 'sketch',
    });
    const track = record ? this.track : undefined;
    this.world = new World(
      { ...laidOut.plan, firstEdition },
      spec.content,
      new Random(seed),
      track,
    );
    const sides = track && modeOf(spec.mode).sides?.(spec);
    if (sides)
      track.gauge(
        'sides',
        sides.map(({ name }) => name),
      );
    const colours = coloursOf(spec);
    if (colours) track?.gauge('colours', colours);
    this.world.rules.onRun = onRule;
    this.referee = laidOut.begin(this.world);
    this.world.rules.settle();
    this.world.record();
    keptWarm.set(spec.mode, this);
  }

  get tick(): number {
    return this.world.tick;
  }

  /** Decided, and the outro has been played too. */
  get over(): boolean {
    return this.tick >= this.lastTick;
  }

  input(seat: number, ...values: number[]): void {
    const isSound = values.length > 0 && values.every((value) => Number.isFinite(value));
    if (this.result || !Number.isSafeInteger(seat) || !isSound) return;
    this.inputs.push([this.tick, seat, ...values]);
    this.referee.input?.(seat, values);
  }

  step(): void {
    const { world } = this;
    world.step();
    if (this.result) this.referee.afterwards?.();
    const verdict = this.result
      ? undefined
      : (this.referee.step() ?? (this.track.full ? STOPPED : undefined));
    if (verdict) this.decide(verdict);
    world.record();
  }

  private decide(verdict: Verdict): void {
    const { world } = this;
    for (const ball of world.balls) world.rules.fire('round-end', ball);
    world.rules.settle();
    world.fighting = false;
    world.track?.emit({ kind: 'end', winner: verdict.winner ?? NOBODY });
    this.result = { ...verdict, seconds: toSeconds(world.tick), hash: hashOf(world) };
    const hasOutro =
      world.track && (!this.track.sketch || world.filming) && this.referee.outro !== false;
    this.lastTick = world.tick + (hasOutro ? OUTRO_TICKS : 0);
  }
}

interface Playing extends Pick<Watching, 'record'> {
  inputs?: readonly Input[];
  /** Called after each step. It may throw, to cut the match short. */
  watch?: (match: Match) => void;
}

/** Plays a match to its end. */
export function playMatch(
  spec: MatchSpec,
  seed: string,
  { record = true, inputs = [], watch }: Playing = {},
): Match & { result: MatchResult } {
  const match = new Match(spec, seed, { record });
  function playUntil(tick: number): void {
    while (match.tick < tick && !match.over) {
      match.step();
      watch?.(match);
      // Packed, records take far less memory.
      if (match.tick % TICKS_PER_SECOND === 0) match.track.skipBatch();
    }
  }
  for (const [tick, seat, ...values] of inputs) {
    playUntil(tick);
    match.input(seat, ...values);
  }
  playUntil(Infinity);
  return match as Match & { result: MatchResult };
}

function layOut(spec: MatchSpec) {
  const mode = modeOf(spec.mode);
  const { least, most } = mode.fighters;
  const { length } = spec.fighters;
  if (length < least || length > most) {
    const range = least === most ? least || 'no' : `${least} to ${most}`;
    throw new InputError(`mode ${spec.mode} takes ${range} fighters, not ${length}`);
  }
  if (spec.fighters.some(({ items = [] }) => items.length > MOST_ITEMS)) {
    throw new InputError(`a fighter carries ${MOST_ITEMS} items at most`);
  }
  return mode.layOut(spec);
}

function hashOf(world: World): string {
  const numbers = [...world.balls, ...world.shots, ...world.zones]
    .flatMap((body) => [body.id, body.x, body.y, body.vx, body.vy, body.angle, body.holder.hp])
    .concat(world.scenery.flatMap(({ x, y, angle }) => [x, y, angle]))
    .concat(world.tick, world.random.next());
  const bytes = new DataView(new ArrayBuffer(numbers.length * 8));
  numbers.forEach((number, i) => bytes.setFloat64(i * 8, number));
  return bytesToHex(sha256(new Uint8Array(bytes.buffer))).slice(0, 16);
}
