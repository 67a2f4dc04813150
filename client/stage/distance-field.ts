/** Texels from a picture's edge to where its field ends. */
export const SPREAD = 10;

/**
 * Rewrites a square picture's alpha as nearness to its edge, and carries its colours outwards.
 * One look-up then gives a shader the picture with a hard edge, or an outline of any width.
 */
export function toDistanceField(rgba: Uint8ClampedArray, side: number): void {
  const texels = new Uint32Array(rgba.buffer, rgba.byteOffset, side * side);
  const distances = Float32Array.from(texels, (_, i) => {
    const alpha = (rgba[i * 4 + 3] ?? 0) / 255;
    return alpha > 0.1 ? 1 - alpha : SPREAD;
  });
  const reach = (i: number, from: number, step: number): void => {
    const distance = (distances[from] ?? SPREAD) + step;
    if (distance >= (distances[i] ?? 0)) return;
    distances[i] = distance;
    texels[i] = texels[from] ?? 0;
  };

  // A chamfer transform: one sweep down and one back up. The empty margin keeps rows apart.
  for (const way of [1, -1]) {
    for (let n = 0; n < texels.length; n++) {
      const i = way > 0 ? n : texels.length - 1 - n;
      reach(i, i - way, 1);
      reach(i, i - way * side, 1);
      reach(i, i - way * (side + 1), Math.SQRT2);
      reach(i, i - way * (side - 1), Math.SQRT2);
    }
  }
  distances.forEach((distance, i) => (rgba[i * 4 + 3] = 255 * (1 - distance / SPREAD)));
}
