export const WHITE = 0xffffff;

/** Blends two 0xRRGGBB colours. */
export function mix(from: number, to: number, share: number): number {
  const channel = (shift: number): number => {
    const start = (from >> shift) & 0xff;
    return Math.round(start + (((to >> shift) & 0xff) - start) * share) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}

/** Red, green and blue from 0 to 1, as shaders take them. */
export const channels = (colour: number): [number, number, number] => [
  (colour >> 16) / 255,
  ((colour >> 8) & 0xff) / 255,
  (colour & 0xff) / 255,
];
