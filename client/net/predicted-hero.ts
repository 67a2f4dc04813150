import { clamp } from '../../shared/math/easing.ts';
import { DEGREE } from '../../shared/math/trig.ts';
import type { Steer } from '../../shared/modes/controls.ts';
import { AT_REST, type Intent, MOVE_NUMBERS, NEAREST } from '../../shared/modes/hero/controls.ts';
import { moveHero, type Mover } from '../../shared/modes/hero/ground.ts';
import type { Entity } from '../../shared/track/entity.ts';
import { TICKS_PER_SECOND, toTicks } from '../../shared/track/ticks.ts';

/** It runs no further ahead of the track than this, however long the connection stalls. */
const FURTHEST_TICKS = toTicks(3);
/** A move that is held is sent again this often, which measures the delay afresh. */
const REPEAT_TICKS = toTicks(0.5);
/** What the prediction turns out to have had wrong fades out with this time constant. */
const MENDS_IN_TICKS = toTicks(0.1);

/** `tick` is by this page's own clock. */
interface Move {
  number: number;
  tick: number;
  intent: Intent;
}

/**
 * A player's own hero, moved at once by the rule that the server will apply. On each frame it starts
 * from where the track has the hero, and plays again the moves that the track has yet to show.
 */
export class PredictedHero {
  private readonly send: (steer: Steer) => void;
  private readonly moves: Move[] = [];
  private lastNumber = 0;
  private last: { tick: number; hero?: Entity; at?: Mover } = { tick: 0 };
  private readonly error = { x: 0, y: 0 };

  constructor(send: (steer: Steer) => void) {
    this.send = send;
  }

  get intent(): Intent {
    return this.moves.at(-1)?.intent ?? AT_REST;
  }

  /** It counts from the last frame, so that the next one shows it. */
  hold(change: Partial<Intent>): void {
    const intent = { ...this.intent, ...change };
    if (this.moves.length === 0 || JSON.stringify(intent) !== JSON.stringify(this.intent))
      this.make(intent);
  }

  /** Puts the hero where its player should see it. The track is at `trackTime`, and the page at `now`. */
  frame(hero: Entity, trackTime: number, now: number): void {
    const { moves, last, error } = this;
    const tick = toTicks(now);
    this.last = { tick };
    const latest = moves.at(-1);
    // After a reload, it numbers on from the page before.
    if (!latest) return void (this.lastNumber = hero.heard);

    // Between two ticks, the track may have it a little inside the ledge that it is landing on.
    const trackTick = Math.floor(trackTime * TICKS_PER_SECOND);
    hero.poseAt(trackTick);
    const heard = moves.findLastIndex(({ number }) => number === hero.heard);
    const shown = (moves[heard]?.tick ?? Infinity) + trackTick - hero.heardAt;
    const from = clamp(
      Math.min(shown, moves[heard + 1]?.tick ?? tick),
      tick - FURTHEST_TICKS,
      tick,
    );
    const at = this.play(hero, from, tick);

    const expected = last.hero === hero && last.at && this.play(last.at, last.tick, tick);
    const left = Math.exp((last.tick - tick) / MENDS_IN_TICKS);
    error.x = expected ? error.x * left + expected.x - at.x : 0;
    error.y = expected ? error.y * left + expected.y - at.y : 0;
    this.last = { tick, hero, at };
    Object.assign(hero, at, { x: at.x + error.x, y: at.y + error.y });
    if (latest.intent.aim !== NEAREST) hero.angle = latest.intent.aim * DEGREE;

    moves.splice(0, Math.max(0, heard));
    const isMoving = latest.intent.way !== 0 || latest.intent.jump !== 0;
    if (isMoving && tick >= latest.tick + REPEAT_TICKS) this.make(latest.intent);
  }

  private make(intent: Intent): void {
    const number = (this.lastNumber = (this.lastNumber + 1) % MOVE_NUMBERS);
    this.moves.push({ number, tick: this.last.tick, intent });
    this.send({ ...intent, move: number });
  }

  private play({ x, y, vx, vy }: Mover, from: number, to: number): Mover {
    const { moves } = this;
    const hero = { x, y, vx, vy };
    for (let tick = Math.max(from, to - FURTHEST_TICKS), next = 0; tick < to; tick++) {
      while ((moves[next]?.tick ?? Infinity) <= tick) next++;
      moveHero(hero, moves[next - 1]?.intent ?? AT_REST);
    }
    return hero;
  }
}
