import type { Controls } from '../controls.ts';
import { readTake } from '../games/wares.ts';

/** The first value of an input that says what a player is holding down. */
export const MOVE = 0;
/** In place of a bearing: the weapon follows the nearest invader. */
export const NEAREST = -1;
/** Moves are numbered round and round, up to this. */
export const MOVE_NUMBERS = 1000;

/** What a hero's player is holding down. */
export type Intent = {
  /** Left is −1, and right is 1. */
  way: number;
  /** Each is 1 or 0. */
  jump: number;
  fire: number;
  /** Whole degrees clockwise from the right, or `NEAREST`. */
  aim: number;
};

export const AT_REST: Intent = { way: 0, jump: 0, fire: 0, aim: NEAREST };

const wholeBelow = (value: number, limit: number): number => Math.round(Math.abs(value)) % limit;

/** Whatever the numbers are, it asks for no more than a player can. */
export const intentOf = ([way = 0, jump = 0, fire = 0, aim = NEAREST]: readonly (
  | number
  | undefined
)[]): Intent => ({
  way: Math.sign(way) + 0,
  jump: Number(jump > 0),
  fire: Number(fire > 0),
  aim: aim < 0 ? NEAREST : wholeBelow(aim, 360),
});

export const moveNumberOf = (value = 0): number => wholeBelow(value, MOVE_NUMBERS);

export const controls: Controls = {
  read(steer) {
    if (steer.move === undefined) return readTake(steer);
    const { way, jump, fire, aim } = intentOf([steer.way, steer.jump, steer.fire, steer.aim]);
    return [MOVE, way, jump, fire, aim, moveNumberOf(steer.move)];
  },
  onReturn: [MOVE],
  // A tap, however short, must be played. Only a change of aim can wait for the next.
  replaces: (waiting, next) =>
    next[0] === MOVE && String(waiting.slice(0, 4)) === String(next.slice(0, 4)),
};
