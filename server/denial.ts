import { InputError } from '../shared/input-error.ts';

/** Thrown anywhere under a route, it is answered with this status and its own sentence. */
export class Denial extends InputError {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}
