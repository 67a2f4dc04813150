/** In the smallest box: pixels a second, each second. */
export const GRAVITY = 384;
