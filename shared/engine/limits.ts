/** In one match. */
export const MOST_FIGHTERS = 64;
export const MOST_MARBLES = 256;
/** On one fighter. */
export const MOST_ITEMS = 4;
