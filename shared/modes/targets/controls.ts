import { clamp } from '../../math/easing.ts';
import type { Controls } from '../controls.ts';
import { readTake } from '../games/wares.ts';

/** From the centre of the field to a wall, in pixels. */
export const FIELD_RADIUS = 120;

/** The first value of each input. */
export const POINT = 0;
export const CLICK = 1;
export const CASH_OUT = 2;

/** Clicks closer together than this count once. */
export const CLICK_GAP_SECONDS = 0.08;

export const onField = (value: number): number =>
  clamp(Math.round(value), -FIELD_RADIUS, FIELD_RADIUS) + 0;

/** A click names the tick that its player was seeing. */
export const controls: Controls = {
  read(steer) {
    const { x, y, click, cashOut } = steer;
    if (cashOut !== undefined) return [CASH_OUT, Math.trunc(cashOut) + 0];
    if (x === undefined || y === undefined) return readTake(steer);
    const place = [onField(x), onField(y)];
    return click === undefined ? [POINT, ...place] : [CLICK, ...place, Math.trunc(click) + 0];
  },
  onReturn: [POINT, 0, 0],
  replaces: ([waiting], [next]) => waiting === POINT && (next === POINT || next === CLICK),
};
