// A binary arithmetic coder: a bit costs less the better it was foreseen.

/** Chances count up to this. */
export const CERTAIN = 1 << 16;

/** Writing and reading are the same calls in the same order, so that one model serves both. */
export interface BitCoder {
  /** Gives the bit. A reader ignores the one that it is handed. `chance` is that of a 1. */
  code(bit: number, chance: number): number;
}

const TOP = 24;
const STATE_BYTES = 4;

/** The numbers that the bits so far could stand for. Each bit keeps a part as large as its chance. */
abstract class Interval implements BitCoder {
  /** Both ends are 32 bits without a sign, kept as signed numbers since those are faster. */
  protected low = 0;
  private high = ~0;

  code(given: number, chance: number): number {
    const part = (((this.high - this.low) >>> 0) * (chance / CERTAIN)) >>> 0;
    const bit = this.choose(given, part);
    if (bit === 1) this.high = (this.low + part) | 0;
    else this.low = (this.low + part + 1) | 0;
    while ((this.low ^ this.high) >>> TOP === 0) {
      this.shift();
      this.low <<= 8;
      this.high = (this.high << 8) | 0xff;
    }
    return bit;
  }

  protected abstract choose(given: number, part: number): number;
  /** Both ends have the same first byte, which is about to be dropped. */
  protected abstract shift(): void;
}

export class Encoder extends Interval {
  private readonly bytes: number[] = [];

  /** A reader takes what follows the last byte for zeros. */
  finish(): Uint8Array {
    this.bytes.push((this.low >>> TOP) + 1);
    return Uint8Array.from(this.bytes);
  }

  protected choose(given: number): number {
    return given;
  }

  protected shift(): void {
    this.bytes.push(this.low >>> TOP);
  }
}

export class Decoder extends Interval {
  private readonly bytes: Uint8Array;
  private at = 0;
  private value = 0;

  constructor(bytes: Uint8Array) {
    super();
    this.bytes = bytes;
    while (this.at < STATE_BYTES) this.shift();
  }

  protected choose(_: number, part: number): number {
    return (this.value - this.low) >>> 0 <= part ? 1 : 0;
  }

  protected shift(): void {
    if (this.at >= this.bytes.length + STATE_BYTES - 1)
      throw new RangeError('The track stops in the middle of a record');
    this.value = (this.value << 8) | (this.bytes[this.at++] ?? 0);
  }
}
