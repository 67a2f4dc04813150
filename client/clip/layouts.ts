// Where the parts of a clip stand, measured for one with 720 pixels on its short side.
import type { ClipPlan } from '../../shared/api/clip.ts';
import type { ArenaLook } from '../../shared/track/look.ts';
import type { Box } from './brush.ts';

export const LAYOUT_SIZE = 720;
const CLOCK_WIDTH = 96;
const PADDING = 14;

const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

export interface BoardPlaces {
  /** All that it draws on. */
  panels: Box[];
  /** Of two sides that face each other, with any room for a large face. */
  corners: [Box, Box];
  portraits?: [Box, Box];
  /** Where a larger field is listed. */
  lists: Box[];
  clock: { between: Box; beside: Box };
}

export interface Layout {
  frame: Box;
  stage: Box;
  title: Box;
  board: BoardPlaces;
  signature: Box;
}

function strip(panel: Box): BoardPlaces {
  const { x, y, width, height } = panel;
  const half = (width - CLOCK_WIDTH) / 2 - PADDING;
  const clockAt = (left: number) => box(left, y, CLOCK_WIDTH, height);
  return {
    panels: [panel],
    corners: [box(x + PADDING, y, half, height), box(x + width - PADDING - half, y, half, height)],
    lists: [box(x + PADDING, y + 8, width - 2 * PADDING - CLOCK_WIDTH, height - 16)],
    clock: {
      between: clockAt(x + (width - CLOCK_WIDTH) / 2),
      beside: clockAt(x + width - CLOCK_WIDTH - PADDING / 2),
    },
  };
}

/** Phone apps put their own buttons over the top tenth, the bottom fifth and the right-hand edge. */
const UPRIGHT: Layout = {
  frame: box(0, 0, 720, 1280),
  title: box(36, 118, 648, 104),
  board: strip(box(36, 226, 648, 120)),
  stage: box(36, 352, 648, 648),
  signature: box(120, 1004, 480, 72),
};

/** The arena has the whole height, and all else stands beside it. */
const WIDE: Layout = {
  frame: box(0, 0, 1280, 720),
  stage: box(280, 0, 720, 720),
  title: box(14, 14, 252, 190),
  board: {
    panels: [box(8, 214, 264, 400), box(1008, 214, 264, 400), box(1072, 52, 136, 110)],
    portraits: [box(40, 248, 200, 200), box(1040, 248, 200, 200)],
    corners: [box(20, 470, 240, 124), box(1020, 470, 240, 124)],
    lists: [box(20, 226, 240, 376), box(1020, 226, 240, 376)],
    clock: { between: box(1072, 52, 136, 110), beside: box(1072, 52, 136, 110) },
  },
  signature: box(1008, 630, 264, 72),
};

/** For a court that is much wider than it is high. */
const WIDE_COURT: Layout = {
  frame: WIDE.frame,
  title: box(14, 8, 290, 108),
  board: strip(box(316, 4, 648, 116)),
  stage: box(0, 126, 1280, 594),
  signature: box(976, 26, 290, 72),
};

export function layoutFor(shape: ClipPlan['shape'], arena: ArenaLook | undefined): Layout {
  const isCourt = arena?.finish === undefined && (arena?.aspect ?? 1) > 1.2;
  if (shape === 'wide') return isCourt ? WIDE_COURT : WIDE;
  return UPRIGHT;
}
