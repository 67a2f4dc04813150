import type { Marble, Marbles } from '../../engine/parts/marbles.ts';
import type { Filming } from '../../engine/recorder.ts';
import type { World } from '../../engine/world.ts';
import { clamp } from '../../math/easing.ts';
import { atan2, length } from '../../math/trig.ts';
import type { BallLook } from '../../track/look.ts';
import { toSeconds, toTicks } from '../../track/ticks.ts';
import type { Referee, Verdict } from '../mode.ts';
import type { Course } from './course.ts';

/** Marbles need half the steps that blades do. */
const STEP_TICKS = 2;
const STEP_SECONDS = toSeconds(STEP_TICKS);
/** When time is up, and how long the field has once the winners are known. The rest are placed as they stand. */
const LONGEST_TICKS = { race: toTicks(118), afterWinners: toTicks(12) };
const START = { holdTicks: toTicks(1), sideways: 30 };
/** A marble that has got no `gainPx` further for so long is thrown up and aside. */
const SHAKE = { gainPx: 12, afterTicks: toTicks(3), sideways: 170, upwards: 150 };
const SLOW_FINISH = { withinPx: 70, rate: 0.3, longestTicks: toTicks(2.5) };
const TO_TRAY_SECONDS = 0.7;
/** Viewers hear only hard knocks near the marble that the camera follows, and few of those. */
const KNOCKS = { leastSpeed: 110, withinPx: 260, everyTicks: 12 };
/** Times the usual tolerance, for a field of so many marbles. It keeps a large one's track small. */
const slackFor = (field: number): number => clamp(field / 64, 1, 4);

export interface RaceRules {
  wins: 'first' | 'last';
  winners: number;
  heat: boolean;
}

interface Racer {
  marble: Marble;
  /** Its furthest so far, and the tick at which it is shaken unless it gets further. */
  mark: number;
  shakeAt: number;
}

export class RaceReferee implements Referee {
  private readonly world: World;
  private readonly course: Course;
  private readonly rules: RaceRules;
  private readonly marbles: Marbles;
  private readonly filming: Filming;
  private readonly finished: Marble[] = [];
  private readonly namesHome = new Set<string | undefined>();
  /** Those on their way to the tray, and the seconds that each has left. */
  private readonly gliding = new Map<Marble, number>();
  private racing: Racer[];
  private lastTick = LONGEST_TICKS.race;
  private slowTicks = 0;
  private nextKnockAt = 0;

  constructor(world: World, course: Course, looks: readonly BallLook[], rules: RaceRules) {
    const { random, track } = world;
    this.world = world;
    this.course = course;
    this.rules = rules;
    world.arena.y = course.middle;
    world.filming = this.filming = {
      everyTicks: STEP_TICKS,
      rate: 0,
      slack: slackFor(looks.length),
    };
    this.marbles = world.addCourse(course.plans);

    // Nothing below depends on a side, so each has exactly the same chance.
    const places = random.shuffled(course.startingPlaces);
    this.racing = random.shuffled([...looks.entries()]).map(([side, look], i) => {
      const { x = 0, y = 0 } = places[i] ?? {};
      const vx = random.between(-START.sideways, START.sideways);
      const marble = this.marbles.add(look, { side, x, y, vx });
      return { marble, mark: y, shakeAt: START.holdTicks + SHAKE.afterTicks };
    });
    track?.gauge('board', 'course');
    track?.gauge('wins', rules.wins);
    track?.gauge('winners', rules.winners);
    if (rules.heat) track?.gauge('round', 'heat');
  }

  step(): Verdict | undefined {
    const { tick } = this.world;
    if (tick % STEP_TICKS !== 0 || tick < START.holdTicks) return undefined;
    this.filming.rate = this.isPhotoFinish() ? SLOW_FINISH.rate : 1;
    this.roll();
    this.shakeTheStuck();
    this.tellOfKnocks();
    const over = this.byDistance(
      this.racing.filter(({ marble }) => marble.y >= this.course.finish),
    );
    for (const marble of over) this.finish(marble);
    return this.racing.length > 1 && tick < this.lastTick ? undefined : this.decide();
  }

  afterwards(): void {
    if (this.world.tick % STEP_TICKS === 0) this.roll();
  }

  private roll(): void {
    const seconds = STEP_SECONDS * this.filming.rate;
    this.marbles.step(seconds);
    for (const [marble, left] of this.gliding) {
      marble.x += marble.vx * Math.min(seconds, left);
      marble.y += marble.vy * Math.min(seconds, left);
      this.gliding.set(marble, left - seconds);
      if (left > seconds) continue;
      marble.vx = marble.vy = 0;
      this.gliding.delete(marble);
    }
  }

  /** The furthest first. */
  private byDistance(racers: readonly Racer[]): Marble[] {
    return racers.map(({ marble }) => marble).sort((a, b) => b.y - a.y);
  }

  /** Whether the next marble over the line is about to decide the race. */
  private isPhotoFinish(): boolean {
    const { racing, finished, course } = this;
    const decides = this.rules.wins === 'first' ? finished.length === 0 : racing.length === 2;
    const near =
      decides && racing.some(({ marble }) => marble.y > course.finish - SLOW_FINISH.withinPx);
    return near && (this.slowTicks += STEP_TICKS) <= SLOW_FINISH.longestTicks;
  }

  private shakeTheStuck(): void {
    const { tick, random } = this.world;
    for (const racer of this.racing) {
      const { marble } = racer;
      // A portal or a lift may have set it back, and it is then measured from there.
      if (Math.abs(marble.y - racer.mark) < SHAKE.gainPx) {
        if (tick < racer.shakeAt) continue;
        marble.vx += random.between(-SHAKE.sideways, SHAKE.sideways);
        marble.vy -= random.between(0, SHAKE.upwards);
      }
      racer.mark = marble.y;
      racer.shakeAt = tick + SHAKE.afterTicks;
    }
  }

  private tellOfKnocks(): void {
    const { track, tick } = this.world;
    if (!track || tick < this.nextKnockAt) return;
    const heights = this.racing.map(({ marble }) => marble.y);
    const followed = this.rules.wins === 'first' ? Math.max(...heights) : Math.min(...heights);
    const { marble } =
      this.racing.find(
        ({ marble: { y, knockX, knockY } }) =>
          Math.abs(y - followed) < KNOCKS.withinPx && length(knockX, knockY) > KNOCKS.leastSpeed,
      ) ?? {};
    if (!marble) return;
    track.emit({ kind: 'wall', id: marble.id, normal: atan2(marble.knockY, marble.knockX) });
    this.nextKnockAt = tick + KNOCKS.everyTicks;
  }

  private finish(marble: Marble): void {
    const { wins, winners } = this.rules;
    marble.place = this.finished.push(marble);
    this.racing = this.racing.filter((racer) => racer.marble !== marble);
    this.marbles.release(marble);
    const { x, y } = this.course.inTray(marble.place);
    const [vx, vy] = [(x - marble.x) / TO_TRAY_SECONDS, (y - marble.y) / TO_TRAY_SECONDS];
    Object.assign(marble, { vx, vy, ax: 0, ay: 0 });
    this.gliding.set(marble, TO_TRAY_SECONDS);

    if (wins === 'first' && this.namesHome.add(marble.look.name).size >= winners)
      this.lastTick = Math.min(this.lastTick, this.world.tick + LONGEST_TICKS.afterWinners);
  }

  private decide(): Verdict {
    for (const marble of this.byDistance(this.racing)) marble.place = this.finished.push(marble);
    const order = this.finished.map(({ side }) => side);
    const placings = this.rules.wins === 'first' ? order : order.toReversed();
    return { winner: placings[0] ?? null, placings };
  }
}
