/** So few are quicker to go through than to index. */
const FEW = 16;
const STRIPS = 32;
const NUMBERS_EACH = 3;
/** There is a table for each of a circle's edges: left, top, right and bottom. */
const TABLES = 4;

/**
 * A list of circles that can tell, 32 at a time, which of them may overlap a box. The arena is cut
 * into strips each way. For each strip, a circle has a bit that says whether it starts in or before
 * the strip, and one that says whether it ends in or after it.
 */
export class Circles {
  /** How many 32-bit words hold a bit for each circle. */
  words = 0;
  private count = 0;
  private numbers = new Float64Array(0);
  /** By table, then by strip, then by word. It is filled in when it is first needed. */
  private bits = new Int32Array(0);
  private indexed = false;
  private stripsPerPixel = NaN;
  /** Where in `bits` the strips at the sides of the picked box are. */
  private left = 0;
  private right = 0;
  private top = 0;
  private bottom = 0;

  /** Whatever lies further than `halfWidth` from the centre counts as in the outermost strip. */
  reset(count: number, halfWidth: number): void {
    this.count = count;
    this.indexed = false;
    this.words = (count + 31) >> 5;
    this.stripsPerPixel = STRIPS / (2 * halfWidth);
    if (this.numbers.length >= NUMBERS_EACH * count) return;
    this.numbers = new Float64Array(NUMBERS_EACH * 32 * this.words);
    this.bits = new Int32Array(TABLES * STRIPS * this.words);
  }

  set(i: number, x: number, y: number, radius: number): void {
    const { numbers } = this;
    numbers[NUMBERS_EACH * i] = x;
    numbers[NUMBERS_EACH * i + 1] = y;
    numbers[NUMBERS_EACH * i + 2] = radius;
    if (this.indexed) this.markEverywhere(i);
  }

  x(i: number): number {
    return this.numbers[NUMBERS_EACH * i] as number;
  }

  y(i: number): number {
    return this.numbers[NUMBERS_EACH * i + 1] as number;
  }

  radius(i: number): number {
    return this.numbers[NUMBERS_EACH * i + 2] as number;
  }

  meets(i: number, x: number, y: number, radius: number): boolean {
    const dx = this.x(i) - x;
    const dy = this.y(i) - y;
    const range = this.radius(i) + radius;
    return dx * dx + dy * dy <= range * range;
  }

  /** The first circle past `after` in the list that overlaps circle `i`, or −1. */
  nextToMeet(i: number, after: number): number {
    const x = this.x(i);
    const y = this.y(i);
    const radius = this.radius(i);
    for (let j = after + 1; j < this.count; j++) if (this.meets(j, x, y, radius)) return j;
    return -1;
  }

  /** Chooses the box that `word` tells of, by its middle. */
  pick(x: number, y: number, halfWidth: number, halfHeight: number): void {
    if (this.count <= FEW) return;
    if (!this.indexed) this.index();
    this.right = this.rowOf(0, x + halfWidth);
    this.bottom = this.rowOf(1, y + halfHeight);
    this.left = this.rowOf(2, x - halfWidth);
    this.top = this.rowOf(3, y - halfHeight);
  }

  /** A bit for each of 32 circles, which is set if it may overlap the picked box. */
  word(word: number): number {
    if (this.count <= FEW) return (1 << this.count) - 1;
    const { bits } = this;
    const across = (bits[this.left + word] as number) & (bits[this.right + word] as number);
    return across & (bits[this.top + word] as number) & (bits[this.bottom + word] as number);
  }

  private index(): void {
    this.indexed = true;
    this.bits.fill(0);
    this.indexAxis(0);
    this.indexAxis(1);
  }

  private indexAxis(axis: number): void {
    const { bits, numbers, words } = this;
    for (let i = 0; i < this.count; i++) {
      const middle = numbers[NUMBERS_EACH * i + axis] as number;
      const radius = numbers[NUMBERS_EACH * i + 2] as number;
      (bits[this.rowOf(axis, middle - radius) + (i >> 5)] as number) |= 1 << i;
      (bits[this.rowOf(axis + 2, middle + radius) + (i >> 5)] as number) |= 1 << i;
    }
    // Starts carry forwards through the strips, and ends backwards.
    const table = STRIPS * words;
    const [first, last] = [axis * table, (axis + 3) * table - 1];
    for (let at = words; at < table; at++) {
      (bits[first + at] as number) |= bits[first + at - words] as number;
      (bits[last - at] as number) |= bits[last - at + words] as number;
    }
  }

  /** For a circle that has moved: it is quicker than indexing them all again. */
  private markEverywhere(i: number): void {
    const { words } = this;
    for (let at = i >> 5; at < TABLES * STRIPS * words; at += words)
      (this.bits[at] as number) |= 1 << i;
  }

  private rowOf(table: number, place: number): number {
    const strip = Math.max(0, Math.min(STRIPS - 1, place * this.stripsPerPixel + STRIPS / 2)) | 0;
    return (table * STRIPS + strip) * this.words;
  }
}

/** Which circle the lowest bit that is set in a word stands for. */
export const firstIn = (word: number, bits: number): number =>
  32 * word + 31 - Math.clz32(bits & -bits);
