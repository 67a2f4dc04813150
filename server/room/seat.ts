import { aboutMode } from '../../shared/modes/about.ts';
import { BOT_TAKES_OVER, type Controls, InputQueue } from '../../shared/modes/controls.ts';

/** A guest's place in a steered match. */
export class Seat {
  readonly guest: string;
  readonly inputs: InputQueue;
  private readonly controls: Controls;
  private played: number[] = [];

  constructor(guest: string, controls: Controls) {
    this.guest = guest;
    this.controls = controls;
    this.inputs = new InputQueue(controls);
  }

  /** The values of its next input, if it has one that says anything new. */
  take(isPresent: boolean): number[] | undefined {
    const { inputs, controls, played } = this;
    const wasAway = played[0] === BOT_TAKES_OVER;
    if (!isPresent) {
      inputs.clear();
      return wasAway ? undefined : (this.played = [BOT_TAKES_OVER]);
    }
    const values = (wasAway && controls.onReturn) || inputs.take()?.values;
    if (!values || (String(values) === String(played) && controls.replaces(played, values)))
      return undefined;
    return (this.played = values);
  }
}

export function seatsOf(mode: string, players: readonly string[]): Seat[] {
  const { controls } = aboutMode(mode);
  return controls ? players.map((guest) => new Seat(guest, controls)) : [];
}
