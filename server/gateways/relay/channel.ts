import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { Presence } from '@colyseus/core';
import { pack, unpack } from 'msgpackr';

const KEEP_ALIVE_MS = 2000;
const MAX_SILENCE_MS = 10_000;
/** In place of a packet's number, this says that the channel has ended. */
const GOODBYE = -1;
/** Cheap, and yet it stores once the greeting that a crowd of newcomers is sent alike. */
const COMPRESSION = { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } };

/** Presence carries JSON, so the body is text. */
export interface Packet {
  from: string;
  number: number;
  body?: string;
}

export interface Ends<In> {
  presence: Presence;
  /** The topics that this end and the other listen on. */
  from: string;
  to: string;
  hear(message: In): void;
  ended(): void;
}

/**
 * Messages in order between two processes. Redis loses what is published while a connection is down,
 * so a channel ends at the first gap or long silence, and nobody ever sees half of a fight.
 */
export class RelayChannel<Out, In> {
  private readonly ends: Ends<In>;
  private readonly keepAlive = setInterval(() => this.flush(), KEEP_ALIVE_MS);
  private readonly silence = setTimeout(() => this.end(), MAX_SILENCE_MS);
  private unsent: Out[] = [];
  private sent = 0;
  private received = 0;
  private open = true;

  constructor(ends: Ends<In>) {
    this.ends = ends;
  }

  send(message: Out): void {
    if (this.open && this.unsent.push(message) === 1) setImmediate(() => this.flush());
  }

  receive({ number, body }: Packet): void {
    if (!this.open) return;
    if (number !== this.received++) return this.end();
    this.silence.refresh();
    if (body === undefined) return;
    const messages = unpack(brotliDecompressSync(Buffer.from(body, 'base64'))) as In[];
    for (const message of messages) this.ends.hear(message);
  }

  end(): void {
    if (!this.open) return;
    this.open = false;
    this.flush();
    clearInterval(this.keepAlive);
    clearTimeout(this.silence);
    this.publish({ number: GOODBYE });
    this.ends.ended();
  }

  private flush(): void {
    const messages = this.unsent.splice(0);
    if (!this.open && messages.length === 0) return;
    try {
      const body =
        messages.length > 0 ? brotliCompressSync(pack(messages), COMPRESSION) : undefined;
      this.keepAlive.refresh();
      this.publish({ number: this.sent++, body: body?.toString('base64') });
    } catch {
      // What cannot be sent is a gap like any other. Thrown from a timer, it would end the process.
      this.end();
    }
  }

  private publish(packet: Omit<Packet, 'from'>): void {
    const { presence, from, to } = this.ends;
    // The other end notices whatever is lost.
    Promise.resolve(presence.publish(to, { from, ...packet })).catch(() => {});
  }
}
