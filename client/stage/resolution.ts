import { clamp } from '../../shared/math/easing.ts';

export const RESOLUTIONS = ['auto', 'chunky', 'full'] as const;
export type Resolution = (typeof RESOLUTIONS)[number];

/** What the short side of a chunky picture aims for: a pixel to each unit of the arena, within these. */
const CHUNKY_PIXELS = { least: 340, most: 640 };
/** With more units of the arena than this across the picture, faces are too small to be chunky. */
const LARGEST_CHUNKY_SPAN = 300;
/** The most pixels that `auto` asks for. */
const PIXEL_BUDGET = { hardware: 2560 * 1440, software: 960 * 540 };

/** Device pixels across one pixel of a canvas that shows `span` units of the arena on its short side. */
export function pixelSizeFor(
  { resolution, software }: { resolution: Resolution; software: boolean },
  deviceWidth: number,
  deviceHeight: number,
  span: number,
): number {
  if (resolution === 'full') return 1;
  const sizeFor = (pixels: number): number =>
    Math.max(1, Math.round(Math.min(deviceWidth, deviceHeight) / pixels));
  const { least, most } = CHUNKY_PIXELS;
  if (resolution === 'chunky' || span <= LARGEST_CHUNKY_SPAN)
    return sizeFor(clamp(span, least, most));
  const budget = software ? PIXEL_BUDGET.software : PIXEL_BUDGET.hardware;
  return Math.min(sizeFor(least), Math.ceil(Math.sqrt((deviceWidth * deviceHeight) / budget)));
}
