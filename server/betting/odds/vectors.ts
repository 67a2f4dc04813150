// The little arithmetic that the model needs.
export type Vector = number[];

export const zeros = (length: number): Vector => Array<number>(length).fill(0);

/** Adds `scale` times `from` to `to`, which it gives back. */
export function addTo(to: Vector, from: Readonly<Vector>, scale = 1): Vector {
  for (let i = 0; i < to.length; i++) to[i] = (to[i] ?? 0) + scale * (from[i] ?? 0);
  return to;
}

/** The same with the product of `a` and `b`, element by element. */
export function addProductTo(
  to: Vector,
  a: Readonly<Vector>,
  b: Readonly<Vector>,
  scale = 1,
): Vector {
  for (let i = 0; i < to.length; i++) to[i] = (to[i] ?? 0) + scale * (a[i] ?? 0) * (b[i] ?? 0);
  return to;
}

export function dot(a: Readonly<Vector>, b: Readonly<Vector>): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += (a[i] ?? 0) * (b[i] ?? 0);
  return total;
}
