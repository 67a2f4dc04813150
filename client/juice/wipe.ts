import { cubicIn, cubicOut, progress } from '../../shared/math/easing.ts';

const IN_SECONDS = 0.5;
const HOLD_SECONDS = 0.25;
const OUT_SECONDS = 0.5;

/** A disc that grows from a point until it hides the stage, then opens from the middle. */
export class Wipe {
  /** Where the disc starts, in the arena. */
  readonly from: { x: number; y: number };
  private age = 0;

  constructor(from: { x: number; y: number }) {
    this.from = from;
  }

  get covered(): number {
    return cubicIn(progress(this.age, 0, IN_SECONDS));
  }

  get opened(): number {
    const start = IN_SECONDS + HOLD_SECONDS;
    return cubicOut(progress(this.age, start, start + OUT_SECONDS) ** 2);
  }

  advance(seconds: number): void {
    this.age += seconds;
  }
}
