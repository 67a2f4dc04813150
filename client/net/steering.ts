import {
  type Controls,
  INPUT_SECONDS,
  InputQueue,
  type Steer,
} from '../../shared/modes/controls.ts';

/** Sends what a player does no faster than the room takes it. The first after a pause goes at once. */
export function pacedSender(
  controls: Controls,
  send: (steer: Steer) => void,
  later: (then: () => void, milliseconds: number) => unknown = setTimeout,
): (steer: Steer) => void {
  const queue = new InputQueue(controls);
  let resting = false;
  function sendNext(): void {
    const next = queue.take();
    resting = next !== undefined;
    if (!next) return;
    send(next.steer);
    later(sendNext, Math.ceil(INPUT_SECONDS * 1000));
  }
  return (steer) => {
    queue.add(steer);
    if (!resting) sendNext();
  };
}
