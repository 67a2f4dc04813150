import { createHmac, timingSafeEqual } from 'node:crypto';

const TICKET_SECONDS = 60;
const SIGNATURE_DIGITS = 32;
const TICKET = new RegExp(`^(\\w+)\\.(\\d+)\\.([0-9a-f]{${SIGNATURE_DIGITS}})$`);

/**
 * Lets a page tell its open socket which guest it has become, without ever seeing the cookie.
 * A ticket is signed and not stored, so every process that has the key can read it.
 */
export class Tickets {
  private readonly key: string;
  private readonly now: () => number;

  /** `now` is in seconds. */
  constructor(key: string, now = () => Date.now() / 1000) {
    this.key = key;
    this.now = now;
  }

  issue(guest: string): string {
    const claim = `${guest}.${Math.floor(this.now()) + TICKET_SECONDS}`;
    return `${claim}.${this.sign(claim)}`;
  }

  /** The guest's id, if the ticket is good. */
  holderOf(ticket: string): string | undefined {
    const [, guest, expires, signature] = TICKET.exec(ticket) ?? [];
    if (signature === undefined || Number(expires) <= this.now()) return undefined;
    const genuine = Buffer.from(this.sign(`${guest}.${expires}`));
    return timingSafeEqual(Buffer.from(signature), genuine) ? guest : undefined;
  }

  private sign(claim: string): string {
    return createHmac('sha256', this.key).update(claim).digest('hex').slice(0, SIGNATURE_DIGITS);
  }
}
