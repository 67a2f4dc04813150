/** The queues to take part: `ring` is for a fight, `paddles` for a rally, and the rest for their games. */
export const LINES = ['ring', 'paddles', 'hero', 'targets'] as const;
export type Line = (typeof LINES)[number];
