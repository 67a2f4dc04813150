/** In one match. */
export const MOST_FIGHTERS = 64;
/** On one fighter. */
export const MOST_ITEMS = 4;
