// A stored track may come from anyone. These are far above what any match needs, and they keep the
// cost of playing a file in proportion to its size.
import type { TrackEvent } from './events.ts';
import type { Scene } from './scene.ts';

export const LONGEST_TRACK_SECONDS = 2 * 60 * 60;
export const MOST_BOOKMARK_BYTES = 64_000_000;
export const MOST_NUMBERS = 32_000_000;
const MOST_IN_A_SCENE = 4096;
const LONGEST_LIST = 1024;
const LONGEST_TEXT = 1000;
const LARGEST_MEASURE = 10_000;
const DEEPEST_LOOK = 4;

function isModest(value: unknown, depth: number, largest: number): boolean {
  if (typeof value === 'string') return value.length <= LONGEST_TEXT;
  if (typeof value === 'number') return !(Math.abs(value) > largest);
  if (typeof value !== 'object' || value === null) return typeof value !== 'bigint';
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  if (!isPlain || depth === 0) return false;
  const parts = Object.values(value);
  return parts.length <= LONGEST_LIST && parts.every((part) => isModest(part, depth - 1, largest));
}

/** The other kinds hold only numbers, which are read as such. */
export function isSound(event: TrackEvent): boolean {
  if (event.kind === 'look') {
    return (
      isModest(event.look, DEEPEST_LOOK, LARGEST_MEASURE) && typeof event.look.kind === 'string'
    );
  }
  if (event.kind === 'statuses') return isModest(event.looks, 1, MOST_IN_A_SCENE);
  if (event.kind !== 'gauge') return true;
  return typeof event.name === 'string' && isModest(event.value, 1, Infinity);
}

export const isCrowded = ({ looks, entities, fallen, gauges }: Scene): boolean =>
  Math.max(looks.length, entities.size + fallen.length, gauges.size) > MOST_IN_A_SCENE;

/** Only looks can pile up, and no step adds as many as this leaves room for. */
export const isNearlyCrowded = ({ looks }: Scene): boolean => looks.length > MOST_IN_A_SCENE * 0.75;
