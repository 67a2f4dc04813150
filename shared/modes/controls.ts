// The one way in for all that a player does in a steered match.

export const STEER_FIELDS = [
  'x',
  'y',
  'click',
  'cashOut',
  'move',
  'way',
  'jump',
  'fire',
  'aim',
  'take',
  'visit',
] as const;

/** What a page sends: a few named numbers. */
export type Steer = Partial<Record<(typeof STEER_FIELDS)[number], number>>;

/** How a mode takes its players' messages. A message becomes the values of one input. */
export interface Controls {
  /** Gives nothing for a message that means nothing in this mode. */
  read(steer: Steer): number[] | undefined;
  /** Whether a newer input leaves one that is still waiting with nothing to add. */
  replaces(waiting: readonly number[], next: readonly number[]): boolean;
  /** The input that takes the seat back from the bot as soon as its player is back. Without one, their next does. */
  onReturn?: number[];
}

/** The input that hands a seat to the bot, until its player's next. No `read` gives it. */
export const BOT_TAKES_OVER = -9999;

/** A seat makes one input in this long at most. That bounds a replay, and what a page need send. */
export const INPUT_SECONDS = 1 / 30;

/** More than a player does while a connection stalls for a few seconds. */
const MOST_WAITING = 64;

interface Waiting {
  steer: Steer;
  values: number[];
}

/** One player's inputs, waiting their turn. A page has one before its socket, and the room one behind it. */
export class InputQueue {
  private readonly waiting: Waiting[] = [];
  private readonly controls: Controls;

  constructor(controls: Controls) {
    this.controls = controls;
  }

  /** Says whether the message means anything. When the queue is full, the oldest goes. */
  add(steer: Steer): boolean {
    const { waiting, controls } = this;
    const values = controls.read(steer);
    if (!values) return false;
    const last = waiting.at(-1);
    if (last && controls.replaces(last.values, values)) waiting.pop();
    if (waiting.push({ steer, values }) > MOST_WAITING) waiting.shift();
    return true;
  }

  take(): Waiting | undefined {
    return this.waiting.shift();
  }

  clear(): void {
    this.waiting.length = 0;
  }
}
