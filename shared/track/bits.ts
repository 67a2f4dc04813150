// Numbers in as few bits as their size allows: the exponential Golomb code, as in H.264. One of
// order k spends k + 1 bits on the smallest numbers, and two more each time that they double.

/** Reading and writing go by 32-bit arithmetic up to this many bits. */
const CHUNK_BITS = 24;
const CHUNK = 1 << CHUNK_BITS;
/** Keeps a number and its offset exact. */
const LARGEST = 2 ** 50;

export const isCodable = (n: number): boolean => Number.isInteger(n) && n >= 0 && n <= LARGEST;

export class BitWriter {
  /** How many whole bytes it has written. */
  length = 0;
  private bytes = new Uint8Array(256);
  /** The last `spare` bits of this are still to go into a byte. */
  private pending = 0;
  private spare = 0;

  fixed(value: number, bits: number): void {
    if (bits > CHUNK_BITS) {
      this.fixed(Math.floor(value / CHUNK), bits - CHUNK_BITS);
      this.fixed(value % CHUNK, CHUNK_BITS);
      return;
    }
    this.pending = (this.pending << bits) | value;
    if (this.length + CHUNK_BITS / 8 > this.bytes.length) this.bytes = this.copy(2 * this.length);
    for (this.spare += bits; this.spare >= 8;)
      this.bytes[this.length++] = this.pending >>> (this.spare -= 8);
  }

  number(value: number, order: number): void {
    if (!isCodable(value)) throw new RangeError(`A track cannot hold the number ${value}`);
    const offset = value + (1 << order);
    const digits = offset < CHUNK ? 32 - Math.clz32(offset) : offset.toString(2).length;
    this.fixed(offset, 2 * digits - 1 - order);
  }

  /** All that is written so far. The last byte is filled up with zeros. */
  written(): Uint8Array {
    const bytes = this.copy(this.length + Math.sign(this.spare));
    if (this.spare > 0) bytes[this.length] = this.pending << (8 - this.spare);
    return bytes;
  }

  private copy(size: number) {
    const bytes = new Uint8Array(size);
    bytes.set(this.bytes.subarray(0, this.length));
    return bytes;
  }
}

export class BitReader {
  private readonly bytes: Uint8Array;
  private at = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** Nothing is left but the zeros that fill up the last byte. */
  get done(): boolean {
    const left = this.bytes.length * 8 - this.at;
    return left < 8 && ((this.bytes.at(-1) ?? 0) & ((1 << left) - 1)) === 0;
  }

  fixed(bits: number, leading = 0): number {
    let value = leading;
    for (let i = 0; i < bits; i++) value = value * 2 + this.bit();
    return value;
  }

  number(order: number): number {
    let digits = order;
    while (this.bit() === 0) digits++;
    const value = this.fixed(digits, 1) - (1 << order);
    if (value > LARGEST) throw new RangeError('A number in the track is too large');
    return value;
  }

  private bit(): number {
    const byte = this.bytes[this.at >>> 3];
    if (byte === undefined) throw new RangeError('The track stops in the middle of a record');
    return (byte >> (7 - (this.at++ & 7))) & 1;
  }
}
