/** An exponent's fraction is followed to this many binary places. */
const FRACTION_BITS = 40;

/**
 * `base ** exponent` from multiplications and square roots alone, which every JavaScript engine
 * rounds alike. It is 0 where there is no real answer.
 */
export function power(base: number, exponent: number): number {
  if (base === 0) return Number(exponent === 0);
  if (exponent < 0) return power(1 / base, -exponent);
  const whole = Math.floor(exponent);
  let fraction = exponent - whole;
  if (base < 0 && fraction > 0) return 0;

  let result = 1;
  for (let bits = whole, square = base; bits > 0; bits = Math.floor(bits / 2), square *= square) {
    if (bits % 2 === 1) result *= square;
  }
  for (let bit = 0, root = base; bit < FRACTION_BITS && fraction > 0; bit++) {
    root = Math.sqrt(root);
    fraction *= 2;
    if (fraction < 1) continue;
    result *= root;
    fraction--;
  }
  return result;
}
