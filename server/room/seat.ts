import { aboutMode } from '../../shared/modes/about.ts';
import { BOT_TAKES_OVER, type Controls, InputQueue } from '../../shared/modes/controls.ts';

/** A guest's place in a steered match. */
export class Seat {
  readonly guest: string;
  readonly inputs: InputQueue;
  private played = '';

  constructor(guest: string, controls: Controls) {
    this.guest = guest;
    this.inputs = new InputQueue(controls);
  }

  /** The values of its next input, unless they would only repeat the last. */
  take(isPresent: boolean): number[] | undefined {
    if (!isPresent) this.inputs.clear();
    const values = isPresent ? this.inputs.take()?.values : [BOT_TAKES_OVER];
    if (!values || String(values) === this.played) return undefined;
    this.played = String(values);
    return values;
  }
}

export function seatsOf(mode: string, players: readonly string[]): Seat[] {
  const { controls } = aboutMode(mode);
  return controls ? players.map((guest) => new Seat(guest, controls)) : [];
}
