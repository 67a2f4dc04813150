// Where things are on a course: the starting pen above y = 0, and the tray below the finish.
import type { Point } from '../../engine/arena.ts';
import { COURSE_WIDTH_PX, LARGEST_MARBLE_PX } from '../../engine/layout/layout-schema.ts';
import { type PartPlan, plansOf, sizeOf } from '../../engine/layout/plans.ts';
import type { CourseLayout } from '../../engine/rules/content.ts';
import type { ArenaLook } from '../../track/look.ts';
import { decorOf } from '../layouts.ts';

/** A larger field has smaller marbles, or it would take minutes to get through a funnel. */
const FULL_SIZED_FIELD = 32;
const GAP_PX = 3;
/** Clear space above the pen, for the title, and between the finish and the tray. */
const MARGIN_PX = { top: 90, tray: 44, bottom: 60 };

export const marbleRadius = (field: number): number =>
  Math.round(4 * LARGEST_MARBLE_PX * Math.sqrt(Math.sqrt(Math.min(1, FULL_SIZED_FIELD / field)))) /
  4;

export class Course {
  readonly plans: PartPlan[];
  readonly finish: number;
  readonly look: ArenaLook;
  /** The y half-way down the whole picture. */
  readonly middle: number;
  private readonly pitch: number;
  private readonly columns: number;
  private readonly rows: number;

  /** A heat stops at the end of the stretch that passes half-way. */
  constructor(layout: CourseLayout, field: number, heat: boolean) {
    const all = layout.stretches;
    const half = sizeOf(all).height / 2;
    const isRun = (_: unknown, i: number) => !heat || sizeOf(all.slice(0, i)).height < half;
    const stretches = all.filter(isRun);
    this.plans = plansOf(stretches);
    this.finish = sizeOf(stretches).height;
    this.pitch = 2 * marbleRadius(field) + GAP_PX;
    this.columns = Math.floor(COURSE_WIDTH_PX / this.pitch) - 1;
    this.rows = Math.ceil(field / this.columns);

    const top = -this.rows * this.pitch - MARGIN_PX.top;
    const bottom = this.finish + MARGIN_PX.tray + this.rows * this.pitch + MARGIN_PX.bottom;
    const radius = Math.ceil((bottom - top) / 2);
    const aspect = COURSE_WIDTH_PX / 2 / radius;
    this.middle = Math.round(top + radius);
    this.look = {
      kind: 'arena',
      sides: 4,
      radius,
      aspect,
      decor: decorOf(layout),
      finish: this.finish,
    };
  }

  /** Whole rows of them, so there may be more than marbles. */
  get startingPlaces(): Point[] {
    return Array.from({ length: this.rows * this.columns }, (_, i) => {
      const { x, y } = this.inRows(i);
      return { x, y: -y - this.pitch / 2 };
    });
  }

  /** Where the marble that finishes in a place is put on show. */
  inTray(place: number): Point {
    const { x, y } = this.inRows(place - 1);
    return { x, y: this.finish + MARGIN_PX.tray + y };
  }

  private inRows(index: number): Point {
    const { pitch, columns } = this;
    return {
      x: ((index % columns) - (columns - 1) / 2) * pitch,
      y: Math.floor(index / columns) * pitch,
    };
  }
}
