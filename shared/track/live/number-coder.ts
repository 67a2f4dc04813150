import { type BitCoder, CERTAIN } from './bit-coders.ts';

/** Every bit of every context has its chance in one of these. Two that share a slot only cost a little. */
export const SLOTS = 1 << 16;
export const EVEN = CERTAIN / 2;
/** A chance moves a sixteenth of the way towards each bit that it sees. */
const LEARNING_SHIFT = 4;
/** No chance comes nearer than this to 0 or to `CERTAIN`. */
const MARGIN = 64;

const SIZE_BITS = 4;
/** From this many digits on, a number is too rare to be worth learning. */
const HUGE = 2 ** SIZE_BITS - 1;
const HUGE_BITS = 6;

/** Narrows a context by one more fact. */
export const within = (context: number, fact: number): number =>
  Math.imul(context + fact + 1, 0x2c1b3c6d) >>> 8;

/** How many binary digits follow the leading 1 of `value + 1`. */
export const sizeOf = (value: number): number =>
  value < 2 ** 30 ? 31 - Math.clz32(value + 1) : (value + 1).toString(2).length - 1;

/** Codes whole numbers by what has come before in the same context. Like a `BitCoder`, it also reads. */
export class NumberCoder {
  private readonly bits: BitCoder;
  private readonly chances: Uint16Array;

  /** It changes `chances` as it learns. */
  constructor(bits: BitCoder, chances: Uint16Array) {
    this.bits = bits;
    this.chances = chances;
  }

  /** The lowest `width` bits of a value, each in the light of those above it. */
  symbol(context: number, value: number, width: number): number {
    let path = 1;
    for (let place = width - 1; place >= 0; place--)
      path = 2 * path + this.bit(((context >>> 8) + path) % SLOTS, (value >> place) & 1);
    return path - (1 << width);
  }

  /** Any number from 0 up: its size, then `learned` digits by their context, and the rest as they are. */
  number(context: number, value: number, learned = 2): number {
    const given = sizeOf(value);
    let size = this.symbol(context, Math.min(given, HUGE), SIZE_BITS);
    if (size === HUGE) return this.plain(1, value + 1, this.plain(0, given, HUGE_BITS)) - 1;
    const width = Math.min(size, learned);
    size -= width;
    const top =
      (1 << width) + this.symbol(within(context, size + width), (value + 1) >> size, width);
    return this.plain(top, value + 1, size) - 1;
  }

  protected bit(slot: number, given: number): number {
    const chance = this.chances[slot] as number;
    const bit = this.bits.code(given, chance);
    const aim = bit === 1 ? CERTAIN - MARGIN : MARGIN;
    this.chances[slot] = chance + ((aim - chance) >> LEARNING_SHIFT);
    return bit;
  }

  /** Adds the lowest `width` digits of `value` to those of `leading`. */
  private plain(leading: number, value: number, width: number): number {
    let number = leading;
    for (let place = width - 1; place >= 0; place--) {
      const digit = (place < 31 ? value >> place : value / 2 ** place) & 1;
      number = 2 * number + this.bits.code(digit, EVEN);
    }
    return number;
  }
}
