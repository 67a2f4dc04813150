import { InputError } from '../../shared/input-error.ts';
import type { Reply } from '../../shared/room/refusals.ts';

/** How long a request waits for a connection. One that was never sent has surely done nothing. */
export const UNSENT_PATIENCE_MS = 10_000;
/** One that was sent may have been carried out, and only the room can say. */
export const SENT_PATIENCE_MS = 120_000;

const NOT_SENT = 'The arena is not answering. Check your connection.';
const NOT_ANSWERED = 'The arena never answered, so this may or may not have gone through.';

/** The room gives these without looking for an earlier copy, or after it has forgotten that. */
const TOO_LATE_TO_TELL = new Set<Reply>(['late', 'betting-off']);

/** Sends one request over one connection. It rejects if that connection gives no answer. */
export type Send = (type: string, payload: object) => Promise<Reply>;

/** Requests that have no answer yet. Each new connection is sent them all again, in order. */
export class PendingRequests {
  private readonly attempts = new Set<(send: Send) => void>();
  private send: Send | undefined;

  connect(send: Send): void {
    this.send = send;
    for (const attempt of this.attempts) attempt(send);
  }

  disconnect(): void {
    this.send = undefined;
  }

  add(type: string, payload: object): Promise<Reply> {
    const { promise, resolve, reject } = Promise.withResolvers<Reply>();
    const giveUpAfter = (ms: number, why: string) =>
      setTimeout(() => reject(new InputError(why)), ms);
    let timer = giveUpAfter(UNSENT_PATIENCE_MS, NOT_SENT);
    let sent = false;

    function attempt(send: Send): void {
      const retry = sent;
      if (!sent) {
        clearTimeout(timer);
        timer = giveUpAfter(SENT_PATIENCE_MS, NOT_ANSWERED);
      }
      sent = true;
      send(type, payload).then(
        (reply) => {
          if (retry && TOO_LATE_TO_TELL.has(reply)) reject(new InputError(NOT_ANSWERED));
          else resolve(retry && reply === 'repeated' ? 'ok' : reply);
        },
        // The next connection is asked.
        () => {},
      );
    }

    this.attempts.add(attempt);
    if (this.send) attempt(this.send);
    return promise.finally(() => {
      clearTimeout(timer);
      this.attempts.delete(attempt);
    });
  }
}
