import type { Clock } from '../rooms/clock.ts';
import { newSecret } from '../ids.ts';

const TICKET_SECONDS = 60;

/** Lets a page tell its open socket which guest it has become, without ever seeing the cookie. */
export class Tickets {
  /** Oldest first. */
  private readonly issued = new Map<string, { guest: string; expires: number }>();
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  issue(guest: string): string {
    const now = this.clock.now();
    for (const [ticket, { expires }] of this.issued) {
      if (expires > now) break;
      this.issued.delete(ticket);
    }
    const ticket = newSecret();
    this.issued.set(ticket, { guest, expires: now + TICKET_SECONDS });
    return ticket;
  }

  /** The guest's id, if the ticket is good. */
  holderOf(ticket: string): string | undefined {
    const found = this.issued.get(ticket);
    return found && found.expires > this.clock.now() ? found.guest : undefined;
  }
}
